/**
 * Counts the layouts of up to four ships without listing any, by a cluster expansion.
 *
 * The room that other ships leave for a candidate is the product, over the points of its box, of the share of
 * layouts that leave the point clear, raised to the point's sign. Every quantity here is kept as one term for
 * each subset of the ships, written as bits. A subset's terms need only those of smaller subsets.
 * This is exact but for rings of four ships, which rings.ts adds.
 */
import type { Candidates, PerCandidate } from "./candidates.ts";
import { fillBoxes, LARGEST_COUNTED_SIZE, markBoxes, POINTS, sumBoxes, sumSigned } from "./points.ts";

export const MOST_CLUSTERED = 4;

const SUBSETS = 1 << MOST_CLUSTERED;
const MOST_CANDIDATES = 2 * LARGEST_COUNTED_SIZE ** 2;

const termsOf = (length: number): Float64Array[] =>
  Array.from({ length: SUBSETS }, () => new Float64Array(length));
const forEachShip = <Value>(make: () => Value): Value[] => Array.from({ length: MOST_CLUSTERED }, make);

// Working space, made once because a count of five ships comes here a hundred times.
/** For each point, the share of layouts that cover it. */
const cover = termsOf(POINTS);
/** For each point, the logarithm of the share that leave it clear. */
const logClear = termsOf(POINTS);
/** For each ship's candidates, the weight times the share of layouts that leave room for it. */
const room = forEachShip(() => termsOf(MOST_CANDIDATES));
/** For each ship's candidates, the logarithm of that share. */
const logRoom = forEachShip(() => termsOf(MOST_CANDIDATES));
/** The layouts of each subset by itself. */
const totals = new Float64Array(SUBSETS);
const found = new Float64Array(MOST_CANDIDATES);

/** For each subset, its parts that hold its lowest ship, the whole subset first. */
const LEADING_PARTS = Array.from({ length: SUBSETS }, (_, subset) =>
  partsOf(subset).filter((part) => part & subset & -subset),
);
const PARTS = Array.from({ length: SUBSETS }, (_, subset) => partsOf(subset));

/** Adds each candidate's layouts, so many times over, to `layouts`, and returns their total. */
export function countClusters(
  ships: readonly Candidates[],
  weights: PerCandidate,
  times: number,
  layouts: PerCandidate,
): number {
  const everyone = (1 << ships.length) - 1;
  totals[0] = 1;
  for (let ship = 0; ship < ships.length; ship++) {
    const candidates = ships[ship]!;
    const alone = room[ship]![0]!;
    for (let index = 0; index < candidates.length; index++) alone[index] = weights[candidates[index]!.id]!;
  }
  for (let subset = 1; subset < everyone; subset++) {
    findCover(ships, subset);
    findLogClear(subset);
    findRoom(ships, subset);
    const lowest = Math.log2(subset & -subset);
    totals[subset] = findLayouts(lowest, ships[lowest]!.length, subset);
  }
  let total = 1;
  for (let ship = 0; ship < ships.length; ship++) {
    const candidates = ships[ship]!;
    total = findLayouts(ship, candidates.length, everyone);
    for (let index = 0; index < candidates.length; index++)
      layouts[candidates[index]!.id]! += times * found[index]!;
  }
  return times * total;
}

/** A point is covered by one ship of the subset, in the room that the rest of the subset leave it. */
function findCover(ships: readonly Candidates[], subset: number): void {
  const points = cover[subset]!.fill(0);
  for (let ship = 0; ship < ships.length; ship++) {
    if (subset & (1 << ship)) markBoxes(points, ships[ship]!, room[ship]![subset ^ (1 << ship)]!);
  }
  fillBoxes(points);
}

/** logClear = log(1 − cover), a term at a time. */
function findLogClear(subset: number): void {
  const [covered, term] = [cover[subset]!, logClear[subset]!];
  for (let point = 0; point < POINTS; point++) term[point] = -covered[point]!;
  for (const part of LEADING_PARTS[subset]!) {
    if (part !== subset) addProducts(term, logClear[part]!, cover[subset ^ part]!, POINTS);
  }
}

/** room = weight × exp(logRoom), a term at a time, for each ship outside the subset. */
function findRoom(ships: readonly Candidates[], subset: number): void {
  const sums = sumSigned(logClear[subset]!);
  for (let ship = 0; ship < ships.length; ship++) {
    if (subset & (1 << ship)) continue;
    const candidates = ships[ship]!;
    sumBoxes(sums, candidates, logRoom[ship]![subset]!);
    const term = room[ship]![subset]!.fill(0, 0, candidates.length);
    for (const part of LEADING_PARTS[subset]!) {
      addProducts(term, logRoom[ship]![part]!, room[ship]![subset ^ part]!, candidates.length);
    }
  }
}

/** Puts in `found` the subset's layouts with one of its ships in each candidate, and returns their sum. */
function findLayouts(ship: number, candidateCount: number, subset: number): number {
  const others = subset ^ (1 << ship);
  found.fill(0, 0, candidateCount);
  let sum = 0;
  for (const part of PARTS[others]!) {
    const term = room[ship]![part]!;
    const rest = totals[others ^ part]!;
    for (let index = 0; index < candidateCount; index++) found[index]! += term[index]! * rest;
  }
  for (let index = 0; index < candidateCount; index++) sum += found[index]!;
  return sum;
}

function addProducts(sums: Float64Array, one: Float64Array, other: Float64Array, length: number): void {
  for (let index = 0; index < length; index++) sums[index]! += one[index]! * other[index]!;
}

/** Every part of a subset, from the whole to the empty one. */
function partsOf(subset: number): number[] {
  return Array.from({ length: subset + 1 }, (_, less) => subset - less).filter(
    (part) => (part & subset) === part,
  );
}
