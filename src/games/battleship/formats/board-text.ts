// A board as people type it, draw it or save it from a spreadsheet. Lines that are no rows are set
// aside, each row loses its label and is divided into squares, and each square is read as a mark.

import { t } from "../../../core/messages.ts";
import { accept, type Refusal, type Result, refuse } from "../../../core/result.ts";
import { quoted } from "../../../core/text.ts";
import type { Mark, Marks } from "../rules/position.ts";
import { LARGEST_SIZE } from "../rules/rules.ts";
import {
  columnLabelsIn,
  type Labels,
  labelPattern,
  labelsOf,
  rowCountingOf,
  squareName,
} from "./board-labels.ts";
import {
  findDoubt,
  findUnreadKey,
  type Key,
  keyEntriesIn,
  MARKS,
  marksBy,
  tellReadings,
} from "./board-marks.ts";

/** A line in lower case, with its number in the text. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

interface Row extends Line {
  /** A character for each square, and a space for an empty cell of a table. */
  readonly squares: readonly string[];
}

export interface Board {
  readonly marks: Marks;
  readonly labels: Labels;
  /** The line of each row. */
  readonly lines: readonly Line[];
  /** How each unusual mark was read, in sentences. */
  readonly readings: readonly string[];
}

const MARK_WORDS = /\b(?:miss|hit|sunk)\b/g;
const SEPARATORS = ["|", "\t", ";", ","];
/** What may stand between squares and round labels. */
const FILLING = /[\s|;,:)]+/g;
/** Only dashes and separators: a rule, or else a row that nobody has fired at. */
const BARE = /^[-_–\s|;,:]*$/;
const NO_ROWS = {
  rule: /^[-_–\s|:]*[+=─-╿][-_–\s|:+=─-╿]*$/,
  codeFence: /^`{3}/,
  tensAboveColumnNumbers: /^[0 ]*1[ 1]*2?$/,
};

export function atLine(line: Line | undefined, refusal: Refusal): Refusal {
  if (!line) return refusal;
  return { ...refusal, reason: t("Line {line}: {reason}", { line: line.number, reason: refusal.reason }) };
}

/** Reads the lines of a position that are not settings. */
export function parseBoard(text: readonly Line[]): Result<Board> {
  const key = keyIn(text);
  if (!key.ok) return key;
  const headerIn = (line: Line): string[] | undefined =>
    columnLabelsIn(line.text.split(FILLING).filter(Boolean));
  const header = text.map(headerIn).find(Boolean);
  const others = text.filter((line) => !headerIn(line) && !keyEntriesIn(line.text));
  const lines = withoutTitles(
    others
      .map((line) => ({
        ...line,
        text: line.text.replace(MARK_WORDS, (word) => word.charAt(0).toUpperCase()).replace(/[│┃║]/g, "|"),
      }))
      .filter((line) => !Object.values(NO_ROWS).some((pattern) => pattern.test(line.text))),
    key.value,
  );
  const filled = lines.filter((line) => !BARE.test(line.text));
  const rowCounting = rowCountingOf(filled.slice(0, LARGEST_SIZE).map((line) => line.text));
  const separator = separatorOfEmptyCells(filled.length > 0 ? filled : lines, key.value);

  const rows: Row[] = [];
  for (const line of rowCounting ? filled : withoutRules(lines, filled, separator)) {
    if (rows.length === LARGEST_SIZE) {
      return atLine(
        line,
        refuse("position-too-tall", "A board has at most {most} rows.", { most: LARGEST_SIZE }),
      );
    }
    const row = rowCounting ? withoutLabel(line.text, rowCounting(rows.length)) : accept(line.text);
    if (!row.ok) return atLine(line, row);
    rows.push({ ...line, squares: squaresOf(row.value, separator, header?.length) });
  }
  if (rows.length === 0)
    return refuse("position-no-board", "There is no board. Give a row a line, with . for an untried square.");

  const squares = rows.flatMap((row) => row.squares);
  for (const title of others.filter((line) => !lines.some(({ number }) => number === line.number))) {
    const unread = findUnreadKey(title.text, squares);
    if (unread) return atLine(title, unread);
  }
  const labels = labelsOf(rows.length, rowCounting, header);
  const meanings = marksBy(key.value, squares);
  // A character that is no mark may be why a row seems too wide, so it is told first.
  const refusal =
    findWrongMark(rows, labels, meanings, key.value) ??
    findWrongShape(rows, labels) ??
    findDoubt(key.value, squares);
  if (refusal) return refusal;
  const marks = rows.map((row) => row.squares.flatMap((square) => meanings.get(square) ?? []));
  return accept({ marks, labels, lines: rows, readings: tellReadings(meanings) });
}

function keyIn(lines: readonly Line[]): Result<Key> {
  const entries = lines.flatMap((line) => keyEntriesIn(line.text)?.map((entry) => ({ line, entry })) ?? []);
  const key = new Map(entries.map(({ entry }) => entry));
  const overruled = entries.find(({ entry: [character, meaning] }) => key.get(character) !== meaning);
  if (!overruled) return accept(key);
  const refusal = refuse(
    "position-key-twice",
    "The key gives {text} two meanings. Capitals and small letters count as the same.",
    { text: quoted(overruled.entry[0]) },
  );
  return atLine(overruled.line, refusal);
}

/** Drops the lines of words above and below the board. Among its rows, such a line is a mistake to point out. */
function withoutTitles(lines: readonly Line[], key: Key): Line[] {
  // One strange letter may be a row's label.
  const isWords = ({ text }: Line): boolean =>
    (text.match(/\p{L}/gu) ?? []).filter((letter) => !MARKS.has(letter) && !key.has(letter)).length > 1;
  const isMarks = (line: Line): boolean => !isWords(line) && !BARE.test(line.text);
  const [first, last] = [lines.findIndex(isMarks), lines.findLastIndex(isMarks)];
  return lines.filter((line, index) => (index > first && index < last) || !isWords(line));
}

/** Bare lines are rows only if the board is too short without them, and they are as wide as it is. */
function withoutRules(lines: readonly Line[], filled: readonly Line[], separator?: string): readonly Line[] {
  const widthOf = ({ text }: Line): number => squaresOf(text, separator).length;
  const sample = (filled.length > 0 ? filled : lines).slice(0, LARGEST_SIZE);
  const width = commonest(sample.map(widthOf).filter(Boolean));
  if (filled.length >= width) return filled;
  return lines.filter((line) => !BARE.test(line.text) || widthOf(line) === width);
}

function withoutLabel(text: string, label: string): Result<string> {
  if (labelPattern(label).test(text)) return accept(text.replace(labelPattern(label), ""));
  const [found = ""] = /^(?:[1-9]\d?|[a-z])/.exec(text.replace(FILLING, "")) ?? [];
  if (found === "" || MARKS.has(found)) return accept(text);
  return refuse("position-row-order", "Row {row} should come next, but this line starts with {found}.", {
    row: label,
    found: found.toUpperCase(),
  });
}

/** What divides the cells of a table whose untried squares are left empty; undefined if they have a mark. */
function separatorOfEmptyCells(lines: readonly Line[], key: Key): string | undefined {
  const text = lines.map((line) => line.text).join("");
  const hasUntriedMark = [...text].some(
    (one) => one !== " " && (key.get(one) ?? MARKS.get(one)) === "untouched",
  );
  return hasUntriedMark ? undefined : SEPARATORS.find((separator) => text.includes(separator));
}

/** @param width The number of column labels. A spreadsheet pads its rows, and an editor trims them. */
function squaresOf(text: string, separator?: string, width?: number): string[] {
  if (!separator) return [...text.replace(FILLING, "")];
  const cells = text.replace(/^ *\||\| *$/g, "").split(separator);
  const squares = cells.map((cell) => cell.replace(FILLING, "") || " ").join("");
  return [...(width ? squares.trimEnd().padEnd(width) : squares)];
}

function findWrongShape(rows: readonly Row[], labels: Labels): Refusal | undefined {
  const width = commonest(rows.map((row) => row.squares.length));
  const odd = rows.find((row) => row.squares.length !== width);
  if (odd) {
    const refusal = refuse(
      "position-row-width",
      "Row {row} has {count, plural, one {# square} other {# squares}}, but the board is {width} wide.",
      { row: labels.rows[rows.indexOf(odd)] ?? "", count: odd.squares.length, width },
    );
    return atLine(odd, refusal);
  }
  if (rows.length === width) return undefined;
  const refusal = refuse(
    "position-not-square",
    "The board is {width} wide and {height} high, but it needs as many rows as columns.",
    { width, height: rows.length },
  );
  return atLine(rows[width] ?? rows.at(-1), refusal);
}

/** Outside its key, a board has one spelling for each mark. With both H and X on it, X is likely to mean a miss. */
function findWrongMark(
  rows: readonly Row[],
  labels: Labels,
  meanings: ReadonlyMap<string, Mark | undefined>,
  key: Key,
): Refusal | undefined {
  const spellings = new Map<Mark, string>();
  for (const [row, line] of rows.entries()) {
    for (const [column, square] of line.squares.slice(0, rows.length).entries()) {
      const [mark, spelling] = [meanings.get(square), square.toLowerCase()];
      const earlier = mark && (spellings.get(mark) ?? spelling);
      const isExplained = earlier === spelling || [spelling, earlier].every((one) => one && key.has(one));
      if (!mark || !isExplained)
        return atLine(line, refuseMark(spelling, squareName(labels, { row, column }), earlier));
      spellings.set(mark, spelling);
    }
  }
  return undefined;
}

/** @param earlier How the board has spelt the same mark so far, if this spelling is one. */
function refuseMark(spelling: string, square: string, earlier?: string): Refusal {
  const text = quoted(spelling);
  const refusal = earlier
    ? refuse("position-mixed-marks", "{text} at {square} may or may not mean the same as {earlier}.", {
        text,
        square,
        earlier: quoted(earlier),
      })
    : refuse("position-no-mark", "{text} at {square} is not a mark.", { text, square });
  const advice = t("Use . for untried, o for a miss, x for a hit and # for a sunk ship.");
  return { ...refusal, reason: `${refusal.reason} ${advice}` };
}

function commonest(values: readonly number[]): number {
  const timesOf = (value: number): number => values.filter((other) => other === value).length;
  return values.reduce((best, value) => (timesOf(value) > timesOf(best) ? value : best), values[0] ?? 0);
}
