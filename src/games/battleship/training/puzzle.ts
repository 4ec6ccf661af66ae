/** A puzzle asks for the best shot in a position. Nothing here loads the odds engine. */
import type { Cell } from "../../../core/grid.ts";
import { chanceAt, likeliestFirst, type Position } from "../rules/position.ts";
import { lengthsOf } from "../rules/rules.ts";
import { shipsAfloat, type WatersView } from "../rules/view.ts";

/** A square within this much of the best chance is a right answer. */
export const AS_GOOD = 0.01;
/** In a clear puzzle, every wrong answer falls at least this far short of the best chance. */
export const CLEAR_LEAD = 0.03;
const MOST_ANSWERS = 2;

/** A board as its shooter sees it: with its wrecks, and no trace of a ship afloat. */
export interface Puzzle {
  readonly board: WatersView;
  readonly touching: boolean;
  /** Where the player fired, if the position is from a game of theirs. */
  readonly fired?: Cell;
}

export interface Solution {
  /** The right answers, likeliest first. */
  readonly answers: readonly Cell[];
  /** The likeliest wrong answer, unless every square is right. */
  readonly runnerUp?: Cell;
  readonly bestChance: number;
  /** How far the runner-up falls short of the best chance. */
  readonly lead: number;
}

export function positionIn({ board, touching }: Puzzle): Position {
  return { marks: board.marks, afloat: lengthsOf(shipsAfloat(board)), touching };
}

export function solve({ marks }: Position, chances: readonly (readonly number[])[]): Solution {
  const ranked = likeliestFirst(marks, chances);
  const chanceOf = (cell: Cell | undefined): number => (cell ? chanceAt(chances, cell) : 0);
  const bestChance = chanceOf(ranked[0]);
  const answers = ranked.filter((cell) => bestChance - chanceOf(cell) < AS_GOOD);
  const runnerUp = ranked[answers.length];
  return { answers, runnerUp, bestChance, lead: runnerUp ? bestChance - chanceOf(runnerUp) : 0 };
}

export function isClear({ answers, lead }: Solution): boolean {
  return answers.length <= MOST_ANSWERS && lead >= CLEAR_LEAD;
}
