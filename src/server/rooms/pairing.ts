/** Who plays whom. Everyone who is free is paired at once, so at most one player is left over. */
import { itemAt } from "../../core/result.ts";

/** A difference of one win costs 1, so any new opponent is preferred to any old one. */
const COST_OF_A_MEETING = 10_000;
/** Of two old opponents, the one just played is the worse. */
const COST_OF_A_REPEAT = 5000;

export interface Candidate {
  readonly id: number;
  readonly wins: number;
  /** The opponent in each of their games, oldest first. */
  readonly met: readonly number[];
  readonly timesFirst: number;
  readonly timesLeftOver: number;
  /** Whether they were left over the last time that they were there to be paired. */
  readonly isOwedGame: boolean;
  readonly freeSince: number;
}

export interface Pairing {
  /** The player who fires first is first. */
  readonly pairs: [number, number][];
  readonly leftOver?: number;
}

type Pair = readonly [Candidate, Candidate];

export function pair(free: readonly Candidate[]): Pairing {
  const queue = free.toSorted(
    (one, other) =>
      Number(other.isOwedGame) - Number(one.isOwedGame) ||
      other.timesLeftOver - one.timesLeftOver ||
      one.freeSince - other.freeSince,
  );
  const leftOver = queue.length % 2 === 1 ? queue.pop()?.id : undefined;
  const pairs = improved(pairGreedily(queue)).map(([one, other]): [number, number] =>
    other.timesFirst < one.timesFirst ? [other.id, one.id] : [one.id, other.id],
  );
  return { pairs, leftOver };
}

function costOf(one: Candidate, other: Candidate): number {
  let cost = Math.abs(one.wins - other.wins);
  for (const id of one.met) if (id === other.id) cost += COST_OF_A_MEETING;
  return one.met.at(-1) === other.id || other.met.at(-1) === one.id ? cost + COST_OF_A_REPEAT : cost;
}

/** Each in turn takes the best opponent who is left. */
function pairGreedily(queue: readonly Candidate[]): Pair[] {
  const left = [...queue];
  const pairs: Pair[] = [];
  for (let one = left.shift(); one; one = left.shift()) {
    const costs = left.map(costOf.bind(undefined, one));
    pairs.push([one, itemAt(left.splice(costs.indexOf(Math.min(...costs)), 1), 0)]);
  }
  return pairs;
}

/** The last to choose may have been left with old opponents, so two pairs swap partners wherever that costs less. */
function improved(pairs: Pair[]): Pair[] {
  const total = (two: readonly [Pair, Pair]): number => costOf(...two[0]) + costOf(...two[1]);
  for (let late = pairs.length - 1; late > 0; late--) {
    for (let early = 0; early < late; early++) {
      const [[a, b], [c, d]] = [itemAt(pairs, early), itemAt(pairs, late)];
      const ways: [Pair, Pair][] = [
        [
          [a, b],
          [c, d],
        ],
        [
          [a, c],
          [b, d],
        ],
        [
          [a, d],
          [b, c],
        ],
      ];
      [pairs[early], pairs[late]] = ways.reduce((best, way) => (total(way) < total(best) ? way : best));
    }
  }
  return pairs;
}
