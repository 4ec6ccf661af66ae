import * as v from "valibot";
import { type Schema, wholeNumber } from "../core/schema.ts";

/** How long a player has to place the fleet, and for each turn after that. */
export interface Clock {
  readonly placingSeconds: number;
  readonly turnSeconds: number;
}

export const CLOCKS = {
  quick: { placingSeconds: 45, turnSeconds: 10 },
  normal: { placingSeconds: 90, turnSeconds: 30 },
  slow: { placingSeconds: 180, turnSeconds: 60 },
} as const satisfies Record<string, Clock>;

/** Missing this many turns in a row loses the game. Placing the fleet counts as a turn. */
export const MISSES_TO_LOSE = 3;

const LONGEST_SECONDS = 600;

const clockEntries = {
  placingSeconds: wholeNumber(1, LONGEST_SECONDS),
  turnSeconds: wholeNumber(1, LONGEST_SECONDS),
};

export const clockSchema: Schema<Clock> = v.object(clockEntries);

/** A game's clock at the moment of a report. It runs for the seats that may move. */
export interface ClockReport extends Clock {
  /** Missing while the clock stands still: before both seats are taken, in a pause, and after the game. */
  readonly msLeft?: number;
  /** How many turns in a row each seat has missed. When it rises, the server has moved for that seat. */
  readonly missed: readonly [number, number];
}

export const clockReportSchema: Schema<ClockReport> = v.object({
  ...clockEntries,
  msLeft: v.optional(wholeNumber(0)),
  missed: v.tuple([wholeNumber(0), wholeNumber(0)]),
});

/** A time left as a moment on this device's `performance.now()`, which no change of the date moves. */
export function deadlineIn(msLeft: number | undefined): number | undefined {
  return msLeft === undefined ? undefined : performance.now() + msLeft;
}
