import * as v from "valibot";
import { type Cell, Grid, isAmong } from "../../../core/grid.ts";
import { boundedList, wholeNumber } from "../../../core/schema.ts";
import { LARGEST_SIZE, MOST_SHIPS } from "./rules.ts";

/** The state of a square. A hit is on a ship that is still afloat. */
export type Mark = "untouched" | "miss" | "hit" | "sunk";

/** The marks of a board, a row at a time. */
export type Marks = readonly (readonly Mark[])[];

/** All that a shooter knows about the board it fires at. */
export interface Position {
  readonly marks: Marks;
  /** The lengths of the ships still afloat. */
  readonly afloat: readonly number[];
  readonly touching: boolean;
}

/** How each mark is written in a position's text and on a plain board. */
export const MARK_CHARACTERS: Readonly<Record<Mark, string>> = {
  untouched: ".",
  miss: "o",
  hit: "x",
  sunk: "#",
};

/** The mark of a square; undefined off the board. */
export function markAt(marks: Marks, { row, column }: Cell): Mark | undefined {
  return marks[row]?.[column];
}

/** The marks as text, a row at a time. */
export function makeRows(marks: Marks): string[] {
  return marks.map((row) => row.map((mark) => MARK_CHARACTERS[mark]).join(""));
}

/** The squares that have this mark, in reading order. */
export function cellsMarked(marks: Marks, mark: Mark): Cell[] {
  return new Grid(marks.length).cells().filter((cell) => markAt(marks, cell) === mark);
}

/** Whether these squares are untouched or hit, and keep as far from other ships as the rules ask. */
export function hasRoomFor({ marks, touching }: Position, hull: readonly Cell[]): boolean {
  const is = (cell: Cell, ...kinds: Mark[]): boolean => kinds.some((kind) => kind === markAt(marks, cell));
  if (!hull.every((cell) => is(cell, "untouched", "hit"))) return false;
  const grid = new Grid(marks.length);
  const isOtherShip = (near: Cell): boolean => is(near, "hit", "sunk") && !isAmong(near, hull);
  return touching || !hull.some((cell) => grid.around(cell).some(isOtherShip));
}

/** A number for each square, a row at a time: the chance that a shot there hits. */
type Chances = readonly (readonly number[])[];

export function chanceAt(chances: Chances, { row, column }: Cell): number {
  return chances[row]?.[column] ?? 0;
}

/** The untouched squares, likeliest first, and of equals in reading order. */
export function likeliestFirst(marks: Marks, chances: Chances): Cell[] {
  return cellsMarked(marks, "untouched").sort(
    (one, other) => chanceAt(chances, other) - chanceAt(chances, one),
  );
}

/** The marks of a square board. */
export const marksSchema = v.pipe(
  boundedList(v.array(v.picklist(["untouched", "miss", "hit", "sunk"])), LARGEST_SIZE),
  v.check((rows) => rows.length > 0 && rows.every((row) => row.length === rows.length)),
);

/** The shape of a position, which may still be an impossible one. */
export const positionSchema = v.object({
  afloat: boundedList(wholeNumber(1, LARGEST_SIZE), MOST_SHIPS),
  touching: v.boolean(),
  marks: marksSchema,
});
