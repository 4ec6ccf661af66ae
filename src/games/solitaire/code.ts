/**
 * A puzzle in a link, as `322111-412201-313012-11b20o3z`: the fleet, the rows and the columns in hexadecimal digits, and
 * then each given square after the count of empty ones before it. The `z` shows that nothing was cut off.
 */

import { type Result, refuse } from "../../core/result.ts";
import { conform } from "../../core/schema.ts";
import { routeIn } from "../../core/typed.ts";
import { EMPTY, type Puzzle, puzzleSchema, SYMBOLS } from "./puzzle.ts";

/** For each of the `SYMBOLS`. */
const LETTERS = ".wxolrtbm";
const HIDDEN = "n";
const CODE = /^([1-9a-f]{1,64})-([\da-fn]{1,15})-([\da-fn]{1,15})-((?:\d{0,3}[wxolrtbm]){0,225}\d{0,3})z$/;

/** Where the page shows a puzzle. */
export function routeOfPuzzle({ fleet, rows, columns, given }: Puzzle): string {
  const digits = [fleet, rows, columns].map((numbers) =>
    numbers.map((number) => number?.toString(16) ?? HIDDEN).join(""),
  );
  const squares = translated(given, SYMBOLS, LETTERS).replace(/\.+/g, ({ length }) => String(length));
  return `#/puzzle/${digits.join("-")}-${squares}z`;
}

/** The code in a link to a puzzle, if the text is such a link. */
export function codeIn(text: string): string | undefined {
  return /^#\/puzzle\/(\S*)$/.exec(routeIn(text.trim()))?.[1];
}

export function parseCode(code: string): Result<Puzzle> {
  const [, fleet = "", rows = "", columns = "", squares = ""] = CODE.exec(code.toLowerCase()) ?? [];
  const numbersOf = (digits: string): (number | null)[] =>
    Array.from(digits, (digit) => (digit === HIDDEN ? null : Number.parseInt(digit, 16)));
  const given = translated(
    squares.replace(/\d+/g, (count) => EMPTY.repeat(Number(count))),
    LETTERS,
    SYMBOLS,
  );
  const puzzle = conform(puzzleSchema, {
    fleet: numbersOf(fleet),
    rows: numbersOf(rows),
    columns: numbersOf(columns),
    given,
  });
  return puzzle.ok
    ? puzzle
    : refuse("bad-puzzle-link", "This link to a puzzle is damaged or cut short. Ask for it again.");
}

function translated(text: string, from: string, to: string): string {
  return Array.from(text, (character) => to.charAt(from.indexOf(character))).join("");
}
