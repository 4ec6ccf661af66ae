// What a board in a text calls its rows and columns.

import { rowLetter } from "../../../core/coordinates.ts";
import type { Cell } from "../../../core/grid.ts";

export interface Labels {
  readonly rows: readonly string[];
  readonly columns: readonly string[];
}

/** The label of a row or column, from its index. */
export type Counting = (index: number) => string;

const fromZero: Counting = String;
const fromOne: Counting = (index) => String(index + 1);

/** A square by its labels: the letter first, or "row,column" where that does not tell them apart. */
export function squareName({ rows, columns }: Labels, cell: Cell): string {
  const [row = "", column = ""] = [rows[cell.row], columns[cell.column]];
  if (isNumber(row) === isNumber(column)) return `${row},${column}`;
  return isNumber(row) ? column + row : row + column;
}

/** The column labels, if these words count up from 0, 1 or the first letter. They may be run together, or follow a corner cell. */
export function columnLabelsIn(words: readonly string[]): string[] | undefined {
  const read = (cells: readonly string[]): string[] | undefined => {
    if (/^(?:abc|абв)\p{L}*$/u.test(cells.join(""))) return [...cells.join("").toUpperCase()];
    const numbers = cells.map(Number);
    const [first = Number.NaN, second] = numbers;
    const countsUp = first <= 1 && second === first + 1 && numbers.every(Number.isInteger);
    return countsUp ? numbers.map((_, index) => String(first + index)) : undefined;
  };
  return words.length === 1 ? read([...words.join("")]) : (read(words) ?? read(words.slice(1)));
}

/** The way of counting that the most rows start with, if the rows are labelled at all. */
export function rowCountingOf(rows: readonly string[]): Counting | undefined {
  const downwards: Counting = (index) => String(rows.length - index);
  const startsRow = (counting: Counting, index: number): boolean =>
    labelPattern(counting(index)).test(rows[index] ?? "");
  const rowsStarted = (counting: Counting): number => rows.filter((_, at) => startsRow(counting, at)).length;
  return (
    [rowLetter, fromOne, downwards, fromZero]
      // A first 0 is a miss, unless a 1 stands below it.
      .filter((counting) => startsRow(counting, 0) && (counting !== fromZero || startsRow(counting, 1)))
      .sort((one, other) => rowsStarted(other) - rowsStarted(one))[0]
  );
}

/** Matches a label at the start of its row, with what sets it apart from the squares. */
export function labelPattern(label: string): RegExp {
  const padding = label === "0" ? "" : "0?";
  return new RegExp(`^[\\s|;,]*${padding}${label}[ :)]*[\\t;,]?`, "i");
}

/** Where only one side is labelled, the other takes numbers for its letters, or letters for its numbers. */
export function labelsOf(size: number, rowCounting?: Counting, header: readonly string[] = []): Labels {
  const all = (counting: Counting): string[] => Array.from({ length: size }, (_, index) => counting(index));
  const [first = "1"] = header;
  const rows = all(rowCounting ?? (isNumber(first) ? rowLetter : fromOne));
  if (header.length === 0) return { rows, columns: all(rows.some(isNumber) ? rowLetter : fromOne) };
  return {
    rows,
    columns: all(
      (index) => header[index] ?? (isNumber(first) ? String(Number(first) + index) : rowLetter(index)),
    ),
  };
}

function isNumber(label: string): boolean {
  return /^\d/.test(label);
}
