import type { Cell, Grid } from "./grid.ts";
import { accept, type Refusal, type Result, refuse } from "./result.ts";
import { quoted } from "./text.ts";
import { plainText } from "./typed.ts";

const LONGEST_COORDINATE = 40;
const CODE_OF_A = 65;

export function rowLetter(row: number): string {
  return String.fromCharCode(CODE_OF_A + row);
}

/** `B7` for the second row and the seventh column. */
export function makeCoordinate({ row, column }: Cell): string {
  return `${rowLetter(row)}${column + 1}`;
}

/** Reads a square as people type it: `B7`, `b 7`, `b-7`, `B07` or `7b`. */
export function parseCoordinate(text: string, grid: Grid): Result<Cell> {
  const tidy = text.length > LONGEST_COORDINATE ? "" : plainText(text).toUpperCase();
  // A Cyrillic А looks like the first row's letter, but В is the third of its alphabet, so nothing is guessed.
  const [foreign] = /\d/.test(tidy) ? (/(?!\p{Script=Latin})\p{L}/u.exec(tidy) ?? []) : [];
  if (foreign) {
    const last = rowLetter(grid.rows - 1);
    return refuse(
      "not-latin",
      "{letter} is not a Latin letter. Switch your keyboard, and type a row from A to {last}.",
      { letter: quoted(foreign), last },
    );
  }
  const [, letter, digits] =
    /^([A-Z])[\s,.-]*(\d+)$/.exec(tidy.replace(/^(\d+)[\s,.-]*([A-Z])$/, "$2$1")) ?? [];
  if (letter === undefined || digits === undefined) {
    return refuse(
      "not-a-square",
      "{text} is not a square. Give a row letter and a column number, such as B4.",
      { text: quoted(text) },
    );
  }
  const cell = { row: letter.charCodeAt(0) - CODE_OF_A, column: Number(digits) - 1 };
  return grid.contains(cell) ? accept(cell) : offBoard(`${letter}${digits}`, grid);
}

export function offBoard(square: string, grid: Grid): Refusal {
  const limits = { lastRow: rowLetter(grid.rows - 1), lastColumn: grid.columns };
  return refuse(
    "off-board",
    "{square} is off the board: rows are A to {lastRow} and columns 1 to {lastColumn}.",
    { square, ...limits },
  );
}
