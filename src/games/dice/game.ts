/** Dice. The player rolls five dice, one at a time, and wins with a sum of more than 18. */

import * as v from "valibot";
import { COMPUTER, type Game, PLAYER, type Status } from "../../core/game.ts";
import { sumOf } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import { accept } from "../../core/result.ts";
import { wholeNumber } from "../../core/schema.ts";

export const DICE = 5;
export const FACES = 6;
/** A sum over this wins. */
export const SUM_TO_BEAT = 18;

/** An exact chance: so many of the equally likely ways that the remaining dice can fall. */
export interface Chance {
  readonly wins: number;
  readonly outcomes: number;
}

/** What chance has settled before a game of Dice. */
export interface DiceSetup {
  /** How the dice will fall, in order. */
  readonly rolls: readonly number[];
}

export interface DiceState extends DiceSetup {
  readonly rolled: number;
}

/** What the player knows. It has no trace of the rolls to come. */
export interface DiceView {
  readonly status: Status;
  /** The dice rolled so far. */
  readonly rolls: readonly number[];
  readonly sum: number;
  /** Of winning from here. */
  readonly chance: Chance;
}

/** The types of Dice's setup, state, move and view. */
export interface Dice {
  readonly setup: DiceSetup;
  readonly state: DiceState;
  readonly move: "roll";
  readonly view: DiceView;
}

/** The rules of Dice. */
export const dice: Game<Dice> = {
  id: "dice",
  title: "Dice",
  setupSchema: v.object({ rolls: v.pipe(v.array(wholeNumber(1, FACES)), v.length(DICE)) }),
  moveSchema: v.literal("roll"),
  start: ({ rolls }) => accept({ rolls, rolled: 0 }),
  status: statusOf,
  play: (state) => accept({ ...state, rolled: state.rolled + 1 }),

  view(state) {
    const rolls = state.rolls.slice(0, state.rolled);
    return { status: statusOf(state), rolls, sum: sumOf(rolls), chance: chanceOfWinning(rolls) };
  },
};

/** The five rolls that a seed gives, in every front end. */
export function diceSetup(seed: string): DiceSetup {
  const random = new Random(`${seed}/dice`);
  return { rolls: Array.from({ length: DICE }, () => 1 + random.below(FACES)) };
}

function statusOf({ rolls, rolled }: DiceState): Status {
  if (rolled < DICE) return { over: false, toMove: [PLAYER] };
  return { over: true, winner: sumOf(rolls) > SUM_TO_BEAT ? PLAYER : COMPUTER };
}

/** For each sum that the game can still end on, the number of ways that the remaining dice can make it. */
export function waysToFinish(rolls: readonly number[]): ReadonlyMap<number, number> {
  let ways = new Map([[sumOf(rolls), 1]]);
  for (let die = rolls.length; die < DICE; die++) {
    const extended = new Map<number, number>();
    for (const [sum, count] of ways) {
      for (let face = 1; face <= FACES; face++) {
        extended.set(sum + face, (extended.get(sum + face) ?? 0) + count);
      }
    }
    ways = extended;
  }
  return ways;
}

export function chanceOfWinning(rolls: readonly number[]): Chance {
  const wins = sumOf([...waysToFinish(rolls)].map(([sum, count]) => (sum > SUM_TO_BEAT ? count : 0)));
  return { wins, outcomes: FACES ** (DICE - rolls.length) };
}
