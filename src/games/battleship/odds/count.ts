/** The exact count of layouts. docs/odds.md explains the method. */
import type { Candidate, CandidateBoard, Candidates, PerCandidate } from "./candidates.ts";
import { countClusters, MOST_CLUSTERED } from "./clusters.ts";
import { LARGEST_COUNTED_SIZE } from "./points.ts";
import { countRings } from "./rings.ts";

/** What was found out about the layouts of a board. A layout counts as the product of its candidates' weights. */
export interface LayoutCounts {
  /** All the layouts. */
  total: number;
  /** For each candidate, the layouts that have a ship in it. */
  readonly layouts: PerCandidate;
}

export const NO_LAYOUT = "There is no layout of the ships afloat that fits this position.";

/** Each ship makes the cluster expansion several times slower, so one with so few candidates is quicker tried in each. */
const FEW_CANDIDATES = 3;

export function canCount({ size, ships }: CandidateBoard): boolean {
  return size <= LARGEST_COUNTED_SIZE && ships.length <= MOST_CLUSTERED + 1;
}

/** Counts the layouts of a board for which `canCount` holds. With whole weights the count is exact. */
export function countLayouts(board: CandidateBoard, weights: PerCandidate): LayoutCounts {
  const counts = { total: 0, layouts: board.perCandidate(0) };
  shareOutHits(board, (ships, ways) => {
    counts.total += countApart(ships, weights, ways, counts.layouts);
  });
  return counts;
}

/** Counts, so many times over, the ways to give each ship one of its candidates with no clash. */
function countApart(
  ships: readonly Candidates[],
  weights: PerCandidate,
  times: number,
  layouts: PerCandidate,
): number {
  let fewest = 0;
  for (let ship = 1; ship < ships.length; ship++)
    if (ships[ship]!.length < ships[fewest]!.length) fewest = ship;
  if (ships.length > MOST_CLUSTERED || (ships.length > 1 && ships[fewest]!.length <= FEW_CANDIDATES))
    return tryEach(ships[fewest]!, ships.toSpliced(fewest, 1), weights, times, layouts);
  const clustered = countClusters(ships, weights, times, layouts);
  return ships.length === MOST_CLUSTERED ? clustered + countRings(ships, weights, times, layouts) : clustered;
}

/** Puts one ship in each of its candidates in turn, and counts the others around it. */
function tryEach(
  candidates: Candidates,
  others: readonly Candidates[],
  weights: PerCandidate,
  times: number,
  layouts: PerCandidate,
): number {
  let total = 0;
  for (const candidate of candidates) {
    const clear = others.map((open) => open.filter((other) => !other.clashesWith(candidate)));
    const found = countApart(clear, weights, times * weights[candidate.id]!, layouts);
    layouts[candidate.id]! += found;
    total += found;
  }
  return total;
}

/**
 * Visits every way to share the hits out among the ships. Each visit has, for every ship, the candidates
 * that cover its share and no other hit. Ways that differ only by swapping ships of one length are
 * visited once, with their number.
 */
function shareOutHits(
  board: CandidateBoard,
  visit: (ships: readonly Candidates[], ways: number) => void,
): void {
  const groups = new Map([...new Set(board.ships)].map((ship) => [ship, groupByHits(ship)]));

  function share(
    hits: readonly number[],
    waiting: readonly Candidates[],
    served: Candidates[],
    ways: number,
  ): void {
    const [first] = hits;
    if (first === undefined) {
      visit([...served, ...waiting.map((ship) => groups.get(ship)!.clear)], ways);
      return;
    }
    for (const ship of new Set(waiting)) {
      const twins = waiting.filter((other) => other === ship).length;
      const others = waiting.toSpliced(waiting.indexOf(ship), 1);
      for (const group of groups.get(ship)!.struck) {
        const covered = group[0]!.hits;
        if (covered[0] !== first || !covered.every((hit) => hits.includes(hit))) continue;
        const left = hits.filter((hit) => !covered.includes(hit));
        share(left, others, [...served, group], ways * twins);
      }
    }
  }

  share(board.hits, board.ships, [], 1);
}

/** A ship's candidates that are clear of hits, and the rest in groups that cover the same hits. */
function groupByHits(ship: Candidates): { clear: Candidates; struck: Candidates[] } {
  const clear: Candidate[] = [];
  const struck = new Map<string, Candidate[]>();
  for (const candidate of ship) {
    if (candidate.hits.length === 0) clear.push(candidate);
    else struck.set(candidate.hits.join(), [...(struck.get(candidate.hits.join()) ?? []), candidate]);
  }
  return { clear, struck: [...struck.values()] };
}
