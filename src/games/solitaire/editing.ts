/** The changes by which a puzzle from elsewhere is entered. */

import type { Grid } from "../../core/grid.ts";
import { FLEETS, SIZES, USUAL_KIND } from "./kinds.ts";
import { EMPTY, numbersOf, type Puzzle, rowsOf } from "./puzzle.ts";

export function blankPuzzle(): Puzzle {
  const { size } = USUAL_KIND;
  return resized({ fleet: FLEETS[size], rows: [], columns: [], given: "" }, { rows: size, columns: size });
}

/** What still fits is kept. A usual fleet gives way to that of the new size. */
export function resized(puzzle: Puzzle, { rows, columns }: Pick<Grid, "rows" | "columns">): Puzzle {
  const fitted = (numbers: Puzzle["rows"], length: number, most: number): Puzzle["rows"] =>
    Array.from({ length }, (_, line) =>
      (numbers[line] ?? Infinity) <= most ? (numbers[line] ?? null) : null,
    );
  const before = rowsOf(puzzle, puzzle.given);
  const isUsual = SIZES.some((size) => String(FLEETS[size]) === String(puzzle.fleet));
  const usual = FLEETS[SIZES.findLast((size) => size <= Math.max(rows, columns)) ?? SIZES[0]];
  return {
    fleet: isUsual ? usual : puzzle.fleet,
    rows: fitted(puzzle.rows, rows, columns),
    columns: fitted(puzzle.columns, columns, rows),
    given: Array.from({ length: rows }, (_, row) =>
      (before[row] ?? "").slice(0, columns).padEnd(columns, EMPTY),
    ).join(""),
  };
}

export function withNumber(puzzle: Puzzle, line: number, number: number | null): Puzzle {
  const numbers = numbersOf(puzzle).with(line, number);
  return {
    ...puzzle,
    rows: numbers.slice(0, puzzle.rows.length),
    columns: numbers.slice(puzzle.rows.length),
  };
}
