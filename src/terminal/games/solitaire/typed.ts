// The squares and lines that a player names in an answer.
import { parseCoordinate, rowLetter } from "../../../core/coordinates.ts";
import { accept, type Result, refuseWith } from "../../../core/result.ts";
import { gridOf, linesOf, type Puzzle } from "../../../games/solitaire/puzzle.ts";

/** Reads `B7`, `B7 C7` or `B2-B5`. */
export function parseSquares(text: string, puzzle: Puzzle): Result<number[]> {
  const grid = gridOf(puzzle);
  const alone = parseCoordinate(text, grid);
  if (alone.ok) return accept([grid.indexOf(alone.value)]);
  const squares: number[] = [];
  for (const word of text.replace(/\s*(?:[-–]|\bto\b)\s*/g, "-").split(/[\s,]+/)) {
    const [from = "", to = from] = word.split(/(?<=\d)-(?=\p{L})/u);
    const [first, last] = [parseCoordinate(from, grid), parseCoordinate(to, grid)];
    if (!first.ok) return first;
    if (!last.ok) return last;
    const ends = [grid.indexOf(first.value), grid.indexOf(last.value)];
    const line = linesOf(grid).find((line) => ends.every((end) => line.includes(end)));
    if (!line)
      return refuseWith(`${from.toUpperCase()} and ${to.toUpperCase()} are not in one row or column.`);
    squares.push(...line.filter((square) => square >= Math.min(...ends) && square <= Math.max(...ends)));
  }
  return accept([...new Set(squares)]);
}

/** Reads a row's letter or a column's number. */
export function parseLine(text: string, { rows, columns }: Puzzle): Result<number> {
  const names = [...rows.map((_, row) => rowLetter(row)), ...columns.map((_, column) => String(column + 1))];
  const line = names.indexOf(text.toUpperCase());
  return line >= 0
    ? accept(line)
    : refuseWith(
        `Give a row from A to ${rowLetter(rows.length - 1)}, or a column from 1 to ${columns.length}.`,
      );
}
