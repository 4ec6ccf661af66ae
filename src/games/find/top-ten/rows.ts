// Which cell of a score file holds what. A header says so. Without one, a row is a name and then a score.

import { t } from "../../../core/messages.ts";
import { accept, itemAt, type Refusal, type Result, refuse, refuseWith } from "../../../core/result.ts";
import { DIFFICULTY_NAMES } from "../difficulty.ts";
import { COLUMNS, NO_VALUE, parseEntry, THREE_PART_DATE } from "./cells.ts";
import type { ScoreEntry } from "./list.ts";
import {
  CLEAR_GAP,
  columnsIn,
  DELIMITERS,
  headingsIn,
  isHeader,
  isNumber,
  type Table,
  type TableRow,
  TYPED,
  tableOf,
} from "./table.ts";

const MOST_COLUMNS = 100;
/** Blank, a rule, a code fence, or a spreadsheet's note of its delimiter. */
const EMPTY = /^(?:[-\s,;|:+=_─-╿]*|`{3}\w*|sep=.*)$/;
/** These would otherwise be read as a name and a score, as "Top 10" would. */
const USUAL_TITLE = /\b(?:top ?(?:10|ten)|scores|high ?scores?|leaderboard|hall of fame)\b/i;
/** A few words, without the punctuation of a greeting or a sentence. */
const PLAIN_TITLE = /^[\p{L}'’]+(?: [\p{L}'’]+)*:?$/u;
const RANK = /^#?\d{1,3}(?:st|nd|rd|th)?[.):]?$/;

export interface Row {
  /** Counted from 1. */
  readonly line: number;
  /** In the order of `COLUMNS`, and then any others. */
  readonly cells: readonly string[];
  readonly entry: Result<ScoreEntry>;
}

export interface Contents {
  readonly title: readonly (readonly string[])[];
  /** `COLUMNS`, and then the file's further ones. Undefined if it has no header. */
  readonly header?: readonly string[];
  readonly rows: readonly Row[];
}

/** Reads lines by the delimiter that finds a header, and the most scores. */
export function readContents(lines: readonly string[]): Result<Contents> {
  const used = DELIMITERS.filter(
    (delimiter) => delimiter === TYPED || lines.some((line) => line.includes(delimiter)),
  );
  const readings = used.map((delimiter) => {
    const table = tableOf(lines, delimiter);
    const contents = contentsOf(table, delimiter);
    // Spaces divide a header of tabs just as well, but not its rows.
    const headerWeight = table.header ? (delimiter === TYPED ? 1 : 2) * lines.length : 0;
    return {
      delimiter,
      table,
      contents,
      weight: headerWeight + contents.rows.filter(({ entry }) => entry.ok).length,
    };
  });
  const best = readings.reduce((one, other) => (other.weight > one.weight ? other : one));
  if (best.table.rows.some((row) => cellsOf(row).findLastIndex((cell) => cell.trim() !== "") >= MOST_COLUMNS))
    return refuse("scores-too-wide", "It has more than {most} columns.", { most: MOST_COLUMNS });
  const typed = itemAt(readings, used.length - 1);
  if (best.delimiter !== "," || best.contents.header || best.weight === 0 || typed.weight < best.weight)
    return findFault(best.contents) ?? accept(best.contents);
  if (lines.some((line) => CLEAR_GAP.test(line.trim()))) return accept(typed.contents);
  return refuse(
    "scores-commas",
    "Its commas could end the names or mark thousands. Add a header such as Name,Score.",
  );
}

/** "Line 4: It has no score." */
export function tellProblem(line: number, { reason }: Refusal): string {
  return t("Line {line}: {reason}", { line, reason });
}

function contentsOf(table: Table, delimiter: string): Contents {
  const filled = table.rows.filter((row) => !EMPTY.test(cellsOf(row).join("")));
  const headings = table.header ? cellsOf(table.header) : COLUMNS;
  const known = columnsIn(headings);
  const extra = [...headings.keys()].filter((at) => !known.includes(at) && headings[at]?.trim());
  const order = [...known, ...extra];

  const arrange = (cells: readonly string[]): Result<string[]> => {
    if (table.header && (delimiter !== TYPED || cells.length === headings.length)) {
      const others = cells.filter((cell, at) => cell.trim() !== "" && !order.includes(at));
      return accept([...order.map((at) => cells[at] ?? ""), ...others]);
    }
    // Spaces do not show which cell is empty.
    if (known[1] === itemAt(known, 0) + 1) return arrangeByKind(cells);
    return refuse("score-too-few-values", "It does not have a value for each column.");
  };
  const read = ({ line, text, cells }: TableRow): Row => {
    const arranged = cells.ok ? arrange(cells.value) : cells;
    // A line that could not be divided is kept in one piece, so that it never comes back as a score.
    if (!arranged.ok) return { line, cells: [text], entry: arranged };
    return { line, cells: arranged.value, entry: parseEntry(arranged.value) };
  };

  // Words with no row below them may be any text at all, and are reported as rows.
  const first =
    table.header ??
    filled.find((row) => !isTitle(row.text)) ??
    filled.find((row) => !USUAL_TITLE.test(row.text));
  const start = first ? filled.indexOf(first) : filled.length;
  return {
    title: filled.slice(0, start).map((row) => (delimiter === TYPED ? [row.text] : cellsOf(row))),
    header: table.header && [...COLUMNS, ...extra.map((at) => itemAt(headings, at))],
    rows: filled
      .slice(start)
      .filter((row) => !isHeader(cellsOf(row)))
      .map(read),
  };
}

function cellsOf({ cells, text }: TableRow): readonly string[] {
  return cells.ok ? cells.value : [text];
}

function isTitle(text: string): boolean {
  const words = text
    .slice(0, 100)
    .replace(/[\t;]+$|,{2,}$/, "")
    .trim();
  return USUAL_TITLE.test(text) || (PLAIN_TITLE.test(words) && headingsIn(words.split(" ")) < 2);
}

/** Puts cells in the order of `COLUMNS`. After a name and a score, one that is plainly no steps, difficulty or date is a further one. */
function arrangeByKind(found: readonly string[]): Result<string[]> {
  const isBlankOrNumber = (cell = ""): boolean => NO_VALUE.test(cell) || isNumber(cell);
  const cells = found.map((cell) => cell.trim()).slice(found.findIndex((cell) => cell.trim() !== ""));
  if (cells.every(isBlankOrNumber))
    return refuse("score-no-name", "It has no name. A name and its score belong on one line.");
  if (cells.length > 2 && RANK.test(cells[0] ?? "") && !isBlankOrNumber(cells[1])) cells.shift();
  const [name = "", score = "", ...rest] = cells;
  if (isNumber(name) && !isBlankOrNumber(score))
    return refuse("score-before-name", "Its score comes before its name. Add a header such as Score,Name.");
  const take = (at: number): string => (at < 0 ? "" : rest.splice(at, 1).join());
  const steps = take(isBlankOrNumber(rest[0]) ? 0 : -1);
  const difficulty = take(
    rest.findIndex((cell) => DIFFICULTY_NAMES.some((known) => cell.toLowerCase().startsWith(known))),
  );
  const date = take(rest.findIndex((cell) => THREE_PART_DATE.test(cell)));
  return accept([name, score, steps, difficulty, date, ...rest.filter(Boolean)]);
}

/** What leaves every row in doubt. */
function findFault({ header, rows }: Contents): Refusal | undefined {
  // An open quotation swallows the rows below it.
  for (const { line, entry } of rows)
    if (!entry.ok && entry.code === "score-quotes") return refuseWith(tellProblem(line, entry));
  const [first] = rows;
  const words = first?.cells.filter((cell) => cell.trim() !== "") ?? [];
  if (header || !first || /\p{Nd}/u.test(words.join())) return undefined;
  // Under a header of unknown words, the second column is as likely to hold steps as scores.
  const isUnknownHeader = words.length > 2 || headingsIn(words.join(" ").split(" ")) > 1;
  if (!isUnknownHeader || !rows.some(({ entry }) => entry.ok)) return undefined;
  return refuse(
    "scores-header",
    "The header in line {line} does not say which columns hold the Name and the Score.",
    { line: first.line },
  );
}
