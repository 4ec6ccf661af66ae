/** A puzzle as text: a line for the fleet, a line for each row with its number, and a line of column numbers. */

import { makeCoordinate, rowLetter } from "../../core/coordinates.ts";
import { t } from "../../core/messages.ts";
import { accept, itemAt, type Refusal, type Result, refuse } from "../../core/result.ts";
import { quoted } from "../../core/text.ts";
import { plainText } from "../../core/typed.ts";
import { codeIn, parseCode } from "./code.ts";
import { EMPTY, LONGEST_SIDE, MOST_SHIPS, type Puzzle, rowsOf, SHORTEST_SIDE, SYMBOLS } from "./puzzle.ts";

export const LONGEST_PUZZLE_TEXT = 20_000;

/** A line in lower case, with its number in the text. */
interface Line {
  readonly number: number;
  readonly text: string;
}

interface Row {
  readonly squares: string;
  readonly number: number | null;
}

const FLEET = /^[\s"|,;]*(?:fleet|ships)\b[\s:=]*/;
/** What may stand between squares and numbers. */
const FILLING = /[\s"|,;:│]+/;
const SEPARATORS = /[,;|]/;
/** A row's squares, with a number and its separator before or after them. */
const ROW = /^\|?(?:[ "]*(\d+|\?)"?[,;|]?)?(.*?)(?:[,;|]?[ "]{0,9}(\d{1,9}|\?)[ "|,;]*)?$/s;
/** Code fences and ruled lines. */
const RULE = /^[\s"|,;:+=`─-╿-]*$/;
/** What word processors and other keyboards make of the symbols. The last two are Cyrillic. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  "·": ".",
  "。": ".",
  _: ".",
  "≈": "~",
  "×": "x",
  о: "o",
  х: "x",
};

export function makePuzzleText(puzzle: Puzzle): string {
  const rows = rowsOf(puzzle, puzzle.given).map(
    (row, index) => `${[...row].join(" ")}  ${puzzle.rows[index] ?? "?"}`,
  );
  const columns = puzzle.columns.map((number) => number ?? "?").join(" ");
  return [`fleet: ${puzzle.fleet.join(" ")}`, ...rows, columns, ""].join("\n");
}

/** Reads a puzzle as people type it or save it from a spreadsheet, or from a link to it. */
export function parsePuzzle(text: string): Result<Puzzle> {
  if (text.length > LONGEST_PUZZLE_TEXT)
    return refuse("puzzle-too-long", "A puzzle's text has at most {most} characters.", {
      most: LONGEST_PUZZLE_TEXT,
    });
  const code = codeIn(text);
  if (code !== undefined) return parseCode(code);
  const lines = text
    .split(/\r\n|[\r\n]/)
    // A tab at either end is an empty cell, which trimming would lose.
    .map((line, index) => ({ number: index + 1, text: plainText(line.replaceAll("\t", ",")).toLowerCase() }))
    .filter((line) => !RULE.test(line.text));
  const [fleetLine, second] = lines.filter((line) => FLEET.test(line.text) && /\d/.test(line.text));
  if (!fleetLine)
    return refuse("puzzle-no-fleet", "The fleet is missing. Begin with a line such as fleet: 3 2 2 1 1 1");
  if (second)
    return atLine(
      second,
      refuse("puzzle-two-fleets", "A second fleet begins here. Give one puzzle at a time."),
    );
  const grid = parseGrid(withoutTitles(lines.filter((line) => line !== fleetLine)));
  if (!grid.ok) return grid;
  const fleet = parseFleet(
    fleetLine.text.replace(FLEET, ""),
    Math.max(grid.value.rows.length, grid.value.columns.length),
  );
  return fleet.ok ? accept({ fleet: fleet.value, ...grid.value }) : atLine(fleetLine, fleet);
}

/** Reads the ships' lengths, in any order. */
export function parseFleet(text: string, longest: number): Result<number[]> {
  const words = wordsOf(plainText(text));
  const wrong = words.find((word) => !/^\d+$/.test(word) || Number(word) < 1 || Number(word) > longest);
  if (wrong !== undefined)
    return refuse(
      "puzzle-ship-length",
      "{text} is not a ship's length, which is from 1 to {longest} on this grid.",
      {
        text: quoted(wrong),
        longest,
      },
    );
  if (words.length === 0 || words.length > MOST_SHIPS)
    return refuse("puzzle-ship-count", "A fleet has from 1 to {most} ships.", { most: MOST_SHIPS });
  return accept(words.map(Number).sort((one, other) => other - one));
}

function parseGrid(lines: readonly Line[]): Result<Omit<Puzzle, "fleet">> {
  const numbers = columnNumbersIn(lines);
  if (!numbers)
    return refuse(
      "puzzle-no-columns",
      "The columns' numbers are missing. Give them in a line below the rows.",
    );
  const rowLines = withoutLetters(lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1));
  // They may be typed with no spaces, as the squares may.
  const words = wordsOf(numbers.text);
  const columns = (words.length === 1 ? [...itemAt(words, 0)] : words).map(numberOf);
  const [height, width] = [rowLines.length, columns.length];
  if (Math.min(height, width) < SHORTEST_SIDE || Math.max(height, width) > LONGEST_SIDE)
    return refuse(
      "puzzle-size",
      "This grid is {width} wide and {height} high, but a side has {least} to {most} squares.",
      {
        width,
        height,
        least: SHORTEST_SIDE,
        most: LONGEST_SIDE,
      },
    );
  const rows: Row[] = [];
  for (const line of rowLines) {
    const row = parseRow(line.text, rows.length, width);
    if (!row.ok) return atLine(line, row);
    rows.push(row.value);
  }
  const tooHigh = columns.find((number) => number !== null && number > height);
  if (tooHigh) return atLine(numbers, numberTooHigh(tooHigh, height));
  return accept({
    rows: rows.map(({ number }) => number),
    columns,
    given: rows.map(({ squares }) => squares).join(""),
  });
}

/** The one line of numbers above or below the rows. Another may only count the columns off, as 1 2 3. */
function columnNumbersIn(lines: readonly Line[]): Line | undefined {
  const outside = [...lines.slice(0, lines.findIndex(isRow)), ...lines.slice(lines.findLastIndex(isRow) + 1)];
  const isHeading = ({ text }: Line): boolean =>
    wordsOf(text).every((word, index) => word === String(index + 1));
  const [only, other] = outside.length > 1 ? outside.filter((line) => !isHeading(line)) : outside;
  return other ? undefined : only;
}

function parseRow(text: string, row: number, width: number): Result<Row> {
  const [, before, inside = "", after] = ROW.exec(text) ?? [];
  const word = after ?? before;
  if (word === undefined || (before && after))
    return refuse("puzzle-row-number", "Row {row} needs one number at its end, or ? if that is hidden.", {
      row: rowLetter(row),
    });
  const squares = squaresOf(inside, width).map((symbol) => LOOKALIKES[symbol] ?? symbol);
  const column = squares.findIndex((symbol) => !SYMBOLS.includes(symbol));
  if (column >= 0)
    return refuse("puzzle-symbol", "{text} at {square} is not one of the symbols {symbols}", {
      text: quoted(itemAt(squares, column)),
      square: makeCoordinate({ row, column }),
      symbols: [...SYMBOLS].join(" "),
    });
  if (squares.length !== width)
    return refuse(
      "puzzle-row-width",
      "Row {row} has {count, plural, one {# square} other {# squares}}, but there are numbers for {width} columns.",
      { row: rowLetter(row), count: squares.length, width },
    );
  const number = numberOf(word);
  return number !== null && number > width
    ? numberTooHigh(number, width)
    : accept({ squares: squares.join(""), number });
}

/** A table may leave the cell of an empty square empty. */
function squaresOf(text: string, width: number): string[] {
  const written = [...wordsOf(text).join("")];
  const cells = text.split(SEPARATORS);
  if (written.length >= width || cells.length !== width) return written;
  return [...cells.map((cell) => wordsOf(cell).join("") || EMPTY).join("")];
}

function numberTooHigh(number: number, squares: number): Refusal {
  return refuse("puzzle-number", "The number {number} is too high for a line of {squares} squares.", {
    number,
    squares,
  });
}

/** Drops the lines of words above and below the grid. Among its rows, such a line is a mistake to point out. */
function withoutTitles(lines: readonly Line[]): Line[] {
  const isWords = ({ text }: Line): boolean =>
    (text.replace(/[oxvох]/g, "").match(/\p{L}/gu) ?? []).length > 1;
  const isGrid = (line: Line): boolean => !isWords(line);
  return lines.slice(lines.findIndex(isGrid), lines.findLastIndex(isGrid) + 1);
}

/** Drops the rows' letters, if every row has its own. */
function withoutLetters(lines: readonly Line[]): readonly Line[] {
  const letterOf = (row: number): RegExp =>
    new RegExp(`^[\\s"|]*${rowLetter(row % LONGEST_SIDE)}\\b"?[,;]?`, "i");
  if (!lines.every(({ text }, row) => letterOf(row).test(text))) return lines;
  return lines.map((line, row) => ({ ...line, text: line.text.replace(letterOf(row), "") }));
}

/** A spreadsheet's row with nothing given has only its number. */
function isRow({ text }: Line): boolean {
  const words = wordsOf(text);
  return words.some((word) => !/^[\d?]+$/.test(word)) || (words.length === 1 && words.join().length <= 2);
}

function wordsOf(text: string): string[] {
  return text.split(FILLING).filter(Boolean);
}

function numberOf(word: string): number | null {
  return word.includes("?") ? null : Number(word);
}

function atLine({ number }: Line, refusal: Refusal): Refusal {
  return { ...refusal, reason: t("Line {line}: {reason}", { line: number, reason: refusal.reason }) };
}
