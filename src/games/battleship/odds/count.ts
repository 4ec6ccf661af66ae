/** The exact count of layouts. docs/odds.md explains the method. */
import type { Candidate, CandidateBoard, Candidates, PerCandidate } from "./candidates.ts";
import { countClusters, MOST_CLUSTERED } from "./clusters.ts";
import { countRings, workOfRings } from "./rings.ts";

/** What was found out about the layouts of a board. A layout counts as the product of its candidates' weights. */
export interface LayoutCounts {
  /** All the layouts. */
  total: number;
  /** For each candidate, the layouts that have a ship in it. */
  readonly layouts: PerCandidate;
}

/** The steps that it takes to give one ship its share of the hits, for each hit that is left and each ship. */
const WORK_OF_A_SHARE = 10;

/** The ships' candidates after one way to share out the hits, and how many ways are like it. */
interface Sharing {
  readonly ships: readonly Candidates[];
  readonly ways: number;
}

/** The counts of a board; undefined if it has more than five ships, or would take more than so much work. */
export function countLayouts(
  board: CandidateBoard,
  weights: PerCandidate,
  mostWork: number,
): LayoutCounts | undefined {
  if (board.ships.length > MOST_CLUSTERED + 1) return undefined;
  const sharings = shareOutHits(board, mostWork);
  if (!sharings) return undefined;
  const { size } = board;
  const layouts = board.perCandidate(0);

  /** Counts, so many times over, the ways to give each ship one of its candidates with no clash. */
  function countApart(ships: readonly Candidates[], times: number): number {
    const { tried } = planFor(ships, size);
    if (tried === undefined) {
      const rings = ships.length === MOST_CLUSTERED ? countRings(size, ships, weights, times, layouts) : 0;
      return countClusters(size, ships, weights, times, layouts) + rings;
    }
    const others = ships.toSpliced(tried, 1);
    let total = 0;
    for (const candidate of ships[tried]!) {
      const found = countApart(clearOf(candidate, others), times * weights[candidate.id]!);
      layouts[candidate.id]! += found;
      total += found;
    }
    return total;
  }

  return { total: sharings.reduce((total, { ships, ways }) => total + countApart(ships, ways), 0), layouts };
}

/**
 * The quickest way to count some ships, and about how many steps it takes. Either the cluster expansion takes
 * them all, or the ship with the fewest candidates is tried in each. Every ship makes the expansion several times slower.
 */
function planFor(ships: readonly Candidates[], size: number): { work: number; tried?: number } {
  const counts = ships.map(({ length }) => length);
  const [fewest, candidates] = [Math.min(...counts), counts.reduce((sum, count) => sum + count, 0)];
  const tables = 4 * (2 ** ships.length - 1) * (4 * size * size + candidates);
  if (ships.length < 2) return { work: tables };
  const tried = counts.indexOf(fewest);
  const ifTried = fewest * (candidates + planFor(ships.toSpliced(tried, 1), size).work);
  const rings = ships.length === MOST_CLUSTERED ? workOfRings(size, ships) : 0;
  return ships.length > MOST_CLUSTERED || ifTried < tables + rings
    ? { work: ifTried, tried }
    : { work: tables + rings };
}

/** Each ship's candidates that do not clash with one that is taken. Ships that shared a list still do. */
function clearOf(taken: Candidate, ships: readonly Candidates[]): Candidates[] {
  const clear: Candidates[] = [];
  for (const [ship, list] of ships.entries())
    clear.push(
      list === ships[ship - 1] ? clear[ship - 1]! : list.filter((other) => !other.clashesWith(taken)),
    );
  return clear;
}

/**
 * Every way to share the hits out among the ships, unless finding and counting them would take more than so much
 * work. Each gives every ship the candidates that cover its share and no other hit. Ways that differ only by
 * swapping ships of one length come once, with their number.
 */
function shareOutHits(board: CandidateBoard, mostWork: number): Sharing[] | undefined {
  const groups = new Map([...new Set(board.ships)].map((ship) => [ship, groupByHits(ship)]));
  const sharings: Sharing[] = [];
  let work = 0;

  function share(
    hits: readonly number[],
    waiting: readonly Candidates[],
    served: Candidates[],
    ways: number,
  ): void {
    const [first] = hits;
    if (first === undefined) {
      const ships = [...served, ...waiting.map((ship) => groups.get(ship)!.clear)];
      work += planFor(ships, board.size).work;
      sharings.push({ ships, ways });
      return;
    }
    for (const ship of new Set(waiting)) {
      const twins = waiting.filter((other) => other === ship).length;
      const others = waiting.toSpliced(waiting.indexOf(ship), 1);
      for (const group of groups.get(ship)!.byFirstHit.get(first) ?? []) {
        work += WORK_OF_A_SHARE * (hits.length + board.ships.length);
        if (work > mostWork) return;
        const covered = group[0]!.hits;
        const left = hits.filter((hit) => !covered.includes(hit));
        if (left.length + covered.length === hits.length)
          share(left, others, [...served, group], ways * twins);
      }
    }
  }

  share(board.hits, board.ships, [], 1);
  return work > mostWork ? undefined : sharings;
}

/** A ship's candidates that are clear of hits; and the rest in groups that cover the same hits, by the first of these. */
function groupByHits(ship: Candidates): { clear: Candidates; byFirstHit: Map<number, Candidates[]> } {
  const clear: Candidate[] = [];
  const byFirstHit = new Map<number, Candidate[][]>();
  for (const candidate of ship) {
    const [first] = candidate.hits;
    if (first === undefined) {
      clear.push(candidate);
      continue;
    }
    const groups = byFirstHit.get(first) ?? [];
    byFirstHit.set(first, groups);
    // Hits in a line are settled by the first and the last.
    const group = groups.find(([other]) => other!.hits.at(-1) === candidate.hits.at(-1));
    if (group) group.push(candidate);
    else groups.push([candidate]);
  }
  return { clear, byFirstHit };
}
