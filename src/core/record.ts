import * as v from "valibot";
import { type Format, JsonFormat } from "./format.ts";
import { SEATS, type Seat } from "./game.ts";
import { boundedList, boundedText } from "./schema.ts";

export const LONGEST_SEED = 200;
/** Well above the 1,200 moves of the longest game that must end. One that need not end joins its moves. */
export const MOST_MOVES = 5000;

/** A move, and the seat that made it. */
export interface PlayedMove<Move = unknown> {
  readonly seat: Seat;
  readonly move: Move;
}

/** What a match is, apart from its rules and moves. */
export interface MatchDetails {
  /** Tells this match from others, and seeds the computer's choices from here on. */
  readonly seed: string;
  /** The player chose the seed, so the match is never saved by itself, tallied or ranked. */
  readonly practice?: boolean;
  /** The player had help from the coach. */
  readonly assisted?: boolean;
}

/**
 * Everything that happened in a match. It holds the layouts, the rolls and the computer's moves
 * themselves, so a better generator or opponent cannot change an old game.
 */
export interface MatchRecord<Setup = unknown, Move = unknown> extends MatchDetails {
  readonly game: string;
  readonly setup: Setup;
  readonly moves: readonly PlayedMove<Move>[];
}

export const seatSchema = v.picklist(SEATS);

export const recordSchema = v.object({
  game: boundedText(40),
  seed: boundedText(LONGEST_SEED),
  practice: v.optional(v.boolean()),
  assisted: v.optional(v.boolean()),
  setup: v.unknown(),
  moves: boundedList(v.object({ seat: seatSchema, move: v.unknown() }), MOST_MOVES),
});

/** The record of any game. `Match.replay` then checks its setup and moves against that game's rules. */
export const recordFormat: Format<MatchRecord> = new JsonFormat(
  "a saved game",
  { format: "flotilla-record", version: 1 },
  recordSchema,
);
