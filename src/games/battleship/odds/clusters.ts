/**
 * Counts the layouts of up to four ships without listing any, by a cluster expansion.
 *
 * The room that other ships leave for a candidate is the product, over the points of its box, of the share of
 * layouts that leave the point clear, raised to the point's sign. Every quantity here is kept as one term for
 * each subset of the ships, written as bits. A subset's terms need only those of smaller subsets.
 * This is exact but for rings of four ships, which rings.ts adds.
 */
import type { Candidates, PerCandidate } from "./candidates.ts";
import { Boxes, fillBoxes, MOST_BOXES, MOST_POINTS, sumSigned } from "./points.ts";

export const MOST_CLUSTERED = 4;

const SUBSETS = 1 << MOST_CLUSTERED;
/** For each subset, its parts, from the whole to the empty one; and those of them that hold its lowest ship. */
const PARTS = Array.from({ length: SUBSETS }, (_, subset) =>
  Array.from({ length: subset + 1 }, (_, less) => subset - less).filter((part) => (part & subset) === part),
);
const LEADING_PARTS = PARTS.map((parts, subset) => parts.filter((part) => part & subset & -subset));

const termsOf = (length: number): Float64Array[] =>
  Array.from({ length: SUBSETS }, () => new Float64Array(length));

/** The terms of one list of candidates. Twins, which are ships with the same list, share them. */
class ShipTerms {
  /** The ships that have this list, as bits. */
  twins = 0;
  readonly boxes = new Boxes();
  /** For each candidate, its weight times the share of layouts that leave room for it. */
  readonly room = termsOf(MOST_BOXES);
  /** For each candidate, the logarithm of that share. */
  readonly logRoom = termsOf(MOST_BOXES);
}

// Working space, made once because a count of five ships comes here hundreds of times.
const shipTerms = Array.from({ length: MOST_CLUSTERED }, () => new ShipTerms());
/** For each point, the share of layouts that leave it clear, and the logarithm of that share. */
const clear = termsOf(MOST_POINTS);
const logClear = termsOf(MOST_POINTS);
/** The layouts of each subset by itself. */
const totals = new Float64Array(SUBSETS);
/** Subsets that differ only by swapping twins have equal terms. For each subset, the first such, which holds them. */
const first = new Uint8Array(SUBSETS);
const found = new Float64Array(MOST_BOXES);

/** Adds each candidate's layouts, so many times over, to `layouts`, and returns their total. */
export function countClusters(
  size: number,
  ships: readonly Candidates[],
  weights: PerCandidate,
  times: number,
  layouts: PerCandidate,
): number {
  const side = 2 * size;
  const everyone = (1 << ships.length) - 1;
  const lists = [...new Set(ships)];
  const kinds = lists.map((list, kind) => load(shipTerms[kind]!, list, ships, weights, side));
  totals[0] = 1;
  for (let subset = 1; subset < everyone; subset++) {
    first[subset] = firstLike(subset, kinds);
    if (first[subset] !== subset) continue;
    findClear(kinds, subset, side);
    findLogClear(subset, side * side);
    findRoom(kinds, subset, everyone, side);
    totals[subset] = findLayouts(kinds.find(({ twins }) => twins & subset)!, subset);
  }
  let total = 1;
  for (const [kind, list] of lists.entries()) {
    total = findLayouts(kinds[kind]!, everyone);
    const scale = times * sizeOf(kinds[kind]!.twins);
    for (let box = 0; box < list.length; box++) layouts[list[box]!.id]! += scale * found[box]!;
  }
  return times * total;
}

function load(
  terms: ShipTerms,
  list: Candidates,
  ships: readonly Candidates[],
  weights: PerCandidate,
  side: number,
): ShipTerms {
  terms.twins = ships.reduce((bits, other, ship) => (other === list ? bits | (1 << ship) : bits), 0);
  terms.boxes.load(list, side);
  const alone = terms.room[0]!;
  for (let box = 0; box < list.length; box++) alone[box] = weights[list[box]!.id]!;
  return terms;
}

/** The subset with as many ships of each kind, in which they are the lowest of their twins. */
function firstLike(subset: number, kinds: readonly ShipTerms[]): number {
  let like = 0;
  for (const { twins } of kinds) {
    let higher = twins;
    for (let left = sizeOf(twins & subset); left > 0; left--) higher &= higher - 1;
    like |= twins ^ higher;
  }
  return like;
}

/** A point is clear unless one ship of the subset covers it, in the room that the rest leave that ship. */
function findClear(kinds: readonly ShipTerms[], subset: number, side: number): void {
  const points = clear[subset]!.fill(0, 0, side * side);
  for (const { twins, boxes, room } of kinds) {
    if (twins & subset) boxes.mark(points, room[first[withoutOne(twins, subset)]!]!, -sizeOf(twins & subset));
  }
  fillBoxes(points, side);
}

/** logClear = log(clear), a term at a time. */
function findLogClear(subset: number, points: number): void {
  const term = logClear[subset]!;
  term.set(clear[subset]!.subarray(0, points));
  for (const part of LEADING_PARTS[subset]!) {
    if (part !== subset)
      addProducts(term, -1, logClear[first[part]!]!, clear[first[subset ^ part]!]!, points);
  }
}

/** room = weight × exp(logRoom), a term at a time, for each ship outside the subset. */
function findRoom(kinds: readonly ShipTerms[], subset: number, everyone: number, side: number): void {
  const sums = sumSigned(logClear[subset]!, side);
  for (const { twins, boxes, room, logRoom } of kinds) {
    if ((twins & (everyone ^ subset)) === 0) continue;
    boxes.sum(sums, logRoom[subset]!);
    const term = room[subset]!.fill(0, 0, boxes.count);
    for (const part of LEADING_PARTS[subset]!)
      addProducts(term, 1, logRoom[first[part]!]!, room[first[subset ^ part]!]!, boxes.count);
  }
}

/** Puts in `found` the subset's layouts with one ship of a kind in each candidate, and returns their sum. */
function findLayouts({ twins, boxes: { count }, room }: ShipTerms, subset: number): number {
  const others = withoutOne(twins, subset);
  found.fill(0, 0, count);
  for (const part of PARTS[others]!) {
    const term = room[first[part]!]!;
    const rest = totals[first[others ^ part]!]!;
    for (let box = 0; box < count; box++) found[box]! += term[box]! * rest;
  }
  let sum = 0;
  for (let box = 0; box < count; box++) sum += found[box]!;
  return sum;
}

function addProducts(
  sums: Float64Array,
  sign: number,
  one: Float64Array,
  other: Float64Array,
  length: number,
): void {
  for (let index = 0; index < length; index++) sums[index]! += sign * one[index]! * other[index]!;
}

/** A subset less one of some twins. */
function withoutOne(twins: number, subset: number): number {
  const present = twins & subset;
  return subset ^ (present & -present);
}

function sizeOf(subset: number): number {
  return subset === 0 ? 0 : 1 + sizeOf(subset & (subset - 1));
}
