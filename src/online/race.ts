// What only a race has: its rounds, and the host's question to the class.

import * as v from "valibot";
import { type Cell, sameCell } from "../core/grid.ts";
import { boundedList, cellSchema, type Schema, wholeNumber } from "../core/schema.ts";
import { layoutSchema } from "../games/battleship/rules/state.ts";
import type { Puzzle } from "../games/battleship/training/puzzle.ts";
import { boardSchema } from "./match-report.ts";
import { tokenSchema } from "./tokens.ts";

const MOST_SQUARES_LISTED = 10_000;
const squaresSchema = boundedList(cellSchema, MOST_SQUARES_LISTED);

/** The latest round. */
export const roundSchema = v.object({
  /** Counted from 0. */
  id: wholeNumber(0),
  isOver: v.boolean(),
  /** Until it ends, or once it is over until the next begins. Missing if none is due. */
  msLeft: v.optional(wholeNumber(0)),
});

/** What is secret about a round until its last game has ended. */
export const pastRoundSchema = v.object({
  id: wholeNumber(0),
  layout: layoutSchema,
  /** Opens this round's games to spectators. */
  watchToken: tokenSchema,
  /** Where each player fired first, in no player's order. */
  firstShots: squaresSchema,
});

export type PastRound = v.InferOutput<typeof pastRoundSchema>;

/** How far a player has come in the round under way. */
export const progressSchema = v.object({
  player: wholeNumber(0),
  shots: wholeNumber(0),
  hits: wholeNumber(0),
});

export type Progress = v.InferOutput<typeof progressSchema>;

export const puzzleSchema: Schema<Puzzle> = v.pipe(
  v.object({ board: boardSchema, touching: v.boolean() }),
  v.check(({ board: { marks } }) => marks.every((row) => row.length === marks.length)),
);

/** In order: the class picks in secret, the picks are shown, the best square is explained, and the race goes on. */
export const QUESTION_STAGES = ["picking", "picks", "why", "closed"] as const;

export const questionSchema = v.object({
  /** Counted from 0. */
  id: wholeNumber(0),
  puzzle: puzzleSchema,
  stage: v.picklist(QUESTION_STAGES),
  answered: wholeNumber(0),
  ownPick: v.optional(cellSchema),
  /** Missing while the class is still picking. */
  picks: v.optional(squaresSchema),
});

export type Question = v.InferOutput<typeof questionSchema>;

export function countOf(cell: Cell, choices: readonly Cell[]): number {
  return choices.filter((other) => sameCell(other, cell)).length;
}

/** The square that was chosen most often, and by how many. */
export function favouriteOf(choices: readonly Cell[]): { cell: Cell; count: number } | undefined {
  const counted = choices.map((cell) => ({ cell, count: countOf(cell, choices) }));
  return counted.sort((one, other) => other.count - one.count)[0];
}
