/** A puzzle of Battleship Solitaire: a hidden fleet, the number of ship squares in each line, and a few given squares. */

import * as v from "valibot";
import { makeCoordinate } from "../../core/coordinates.ts";
import { Grid } from "../../core/grid.ts";
import { boundedList, type Schema, wholeNumber } from "../../core/schema.ts";

export const SHORTEST_SIDE = 4;
export const LONGEST_SIDE = 15;
/** No more fit on the largest grid. */
export const MOST_SHIPS = 64;

/** By the hardest reasoning that a puzzle needs, easiest first. */
export const GRADES = ["easy", "medium", "hard", "fiendish"] as const;
export type Grade = (typeof GRADES)[number];

export const EMPTY = ".";
export const WATER = "~";
export const SHIP = "x";
/** What a player can make of a square. */
export type Mark = typeof EMPTY | typeof WATER | typeof SHIP;

/** New marks for some squares. */
export interface Marking {
  readonly ships?: readonly number[];
  readonly water?: readonly number[];
  readonly empty?: readonly number[];
}

/** The marks, a ship of one square, the four ends and a middle. */
export const SYMBOLS = ".~xo<>^v#";

/**
 * A *square* is an index in reading order. A *line* is a row or a column: the rows are counted first, and then the
 * columns. The *marks* of a grid are a text with a `Mark` for each square.
 */
export interface Puzzle {
  /** The ships' lengths, longest first. */
  readonly fleet: readonly number[];
  /** How many squares of each row hold a ship, or null where that is hidden. */
  readonly rows: readonly (number | null)[];
  readonly columns: readonly (number | null)[];
  /** One of the `SYMBOLS` for each square. */
  readonly given: string;
}

const numbersSchema = v.pipe(
  boundedList(v.nullable(wholeNumber(0, LONGEST_SIDE)), LONGEST_SIDE),
  v.minLength(SHORTEST_SIDE),
);

export const puzzleSchema: Schema<Puzzle> = v.pipe(
  v.object({
    fleet: v.pipe(
      boundedList(wholeNumber(1, LONGEST_SIDE), MOST_SHIPS),
      v.minLength(1),
      v.sortItems((one, other) => other - one),
    ),
    rows: numbersSchema,
    columns: numbersSchema,
    given: v.pipe(v.string(), v.regex(/^[.~xo<>^v#]+$/)),
  }),
  v.check(({ rows, columns, given }) => given.length === rows.length * columns.length),
);

export function gridOf({ rows, columns }: Puzzle): Grid {
  return new Grid(rows.length, columns.length);
}

/** Each line's number. */
export function numbersOf({ rows, columns }: Puzzle): (number | null)[] {
  return [...rows, ...columns];
}

/** Each line's squares. */
export function linesOf(grid: Grid): number[][] {
  const rows = grid.map((cell) => grid.indexOf(cell));
  return [
    ...rows,
    ...new Grid(grid.columns, grid.rows).map(({ row, column }) => column * grid.columns + row),
  ];
}

/** A text with a character for each square, cut into its rows. */
export function rowsOf({ rows, columns: { length } }: Puzzle, squares: string): string[] {
  return rows.map((_, row) => squares.slice(row * length, (row + 1) * length));
}

export function squareName(puzzle: Puzzle, square: number): string {
  return makeCoordinate(gridOf(puzzle).cellAt(square));
}

/** The marks that a puzzle begins with. */
export function givenMarks({ given }: Puzzle): string {
  return given.replace(/[^.~]/g, SHIP);
}

/** The symbol of a ship's square, counted from its left or top end. */
export function pieceOf(index: number, length: number, isDown: boolean): string {
  if (length === 1) return "o";
  if (index === 0) return isDown ? "^" : "<";
  if (index === length - 1) return isDown ? "v" : ">";
  return "#";
}

/** A text with other characters at some squares. */
export function replacedAt(text: string, squares: readonly number[], character: string): string {
  return Array.from(text, (old, square) => (squares.includes(square) ? character : old)).join("");
}

/** The squares whose marks go against the solution. */
export function wrongSquaresOf(marks: string, solution: string): number[] {
  return [...marks].flatMap((mark, square) => (mark === EMPTY || mark === solution[square] ? [] : square));
}

export function squaresWith(text: string, character: string): number[] {
  return [...text].flatMap((found, square) => (found === character ? square : []));
}

export function withMarking(marks: string, { ships = [], water = [], empty = [] }: Marking): string {
  const changed = [...marks];
  for (const square of ships) changed[square] = SHIP;
  for (const square of water) changed[square] = WATER;
  for (const square of empty) changed[square] = EMPTY;
  return changed.join("");
}
