/** Who plays whom. Everyone who is free is paired at once, so at most one player is left over. */

import { itemAt } from "../../../core/result.ts";
import type { Due, Member } from "../room-state.ts";

/** A difference of one win costs 1, so any new opponent is preferred to any old one. */
const COST_OF_A_MEETING = 10_000;
/** Of two old opponents, the one just played is the worse. */
const COST_OF_A_REPEAT = 5000;

type Pairable = Pick<
  Member,
  "id" | "wins" | "met" | "timesFirst" | "timesLeftOver" | "isOwedGame" | "freeSince"
>;

export interface Pairing {
  /** The player who fires first is first. */
  readonly pairs: [number, number][];
  readonly leftOver?: number;
}

type Pair = readonly [Pairable, Pairable];

/** Pairs those who have rested since their last game, once it is time, or else says when to look again. */
export function nextPairing(
  waiting: readonly Member[],
  now: number,
  restMs = 0,
  whenToPair = (_free: readonly Member[]): number => now,
): Due {
  const free = waiting.filter(({ freeSince }) => freeSince + restMs <= now);
  const pairingAt = free.length < 2 ? Number.POSITIVE_INFINITY : whenToPair(free);
  if (pairingAt <= now) return { event: { type: "pair", ...pair(free) } };
  const restsEnd = waiting.map(({ freeSince }) => freeSince + restMs).filter((at) => at > now);
  return { at: Math.min(pairingAt, ...restsEnd) };
}

export function pair(free: readonly Pairable[]): Pairing {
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

function costOf(one: Pairable, other: Pairable): number {
  let cost = Math.abs(one.wins - other.wins);
  for (const id of one.met) if (id === other.id) cost += COST_OF_A_MEETING;
  return one.met.at(-1) === other.id || other.met.at(-1) === one.id ? cost + COST_OF_A_REPEAT : cost;
}

/** Each in turn takes the best opponent who is left. */
function pairGreedily(queue: readonly Pairable[]): Pair[] {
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
  const two = (a: Pairable, b: Pairable, c: Pairable, d: Pairable): [Pair, Pair] => [
    [a, b],
    [c, d],
  ];
  const total = ([one, other]: [Pair, Pair]): number => costOf(...one) + costOf(...other);
  for (let late = pairs.length - 1; late > 0; late--) {
    for (let early = 0; early < late; early++) {
      const [[a, b], [c, d]] = [itemAt(pairs, early), itemAt(pairs, late)];
      let best = two(a, b, c, d);
      for (const way of [two(a, c, b, d), two(a, d, b, c)]) if (total(way) < total(best)) best = way;
      [pairs[early], pairs[late]] = best;
    }
  }
  return pairs;
}
