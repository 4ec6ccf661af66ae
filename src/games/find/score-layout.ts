// How a score file divides into a title, a header and rows. The header says how to read the rows.
// Without one, the way that reads the most rows wins, unless that would be a guess.

import Papa from "papaparse";
import { accept, itemAt, type Result, refuse } from "../../core/result.ts";
import { COLUMNS, parseEntry } from "./score-cells.ts";
import { columnsIn, isHeader, isHeading, mentionsScore, splitTypedHeader } from "./score-header.ts";
import { arrangeByKind, hasClearGap, splitTyped } from "./score-lines.ts";

const DELIMITERS = ["\t", ",", ";", "|"];
/** In place of a delimiter: spaces or punctuation between a name and its numbers. */
const TYPED = " ";
const MOST_COLUMNS = 100;

/** Blank, a rule, a code fence, or a spreadsheet's note of its delimiter. */
const EMPTY = /^(?:[-\s,;|:+=_─-╿]*|`{3}\w*|"?sep=.*)$/;
/** These would otherwise be read as a name and a score, as "Top 10" would. */
const USUAL_TITLE = /\b(?:top ?(?:10|ten)|scores|high ?scores?|leaderboard|hall of fame)\b/i;

export interface LaidOutRow {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
  /** In the order of `COLUMNS`, and then any others. */
  readonly cells: Result<readonly string[]>;
}

export interface Layout {
  readonly title: readonly string[];
  readonly hasHeader: boolean;
  readonly extraColumns: readonly string[];
  readonly rows: readonly LaidOutRow[];
}

export function layOut(lines: readonly string[]): Result<Layout> {
  for (const [index, line] of lines.entries()) {
    if (!mentionsScore(line)) continue;
    for (const delimiter of [...DELIMITERS, TYPED]) {
      const header = delimiter === TYPED ? splitTypedHeader(line) : splitRows([line], delimiter).flat();
      if (isHeader(header)) return layOutWith(lines, index + 1, delimiter, header);
    }
  }
  return layOutWithoutHeader(lines);
}

function layOutWithoutHeader(lines: readonly string[]): Result<Layout> {
  const first = lines.findIndex((line) => !EMPTY.test(line) && !isTitle(line));
  // Words with no row below them may be any text at all, and are reported as rows.
  const start = first >= 0 ? first : lines.some((line) => USUAL_TITLE.test(line)) ? lines.length : 0;
  const body = lines.slice(start);
  const used = DELIMITERS.filter((delimiter) => body.some((line) => line.includes(delimiter)));
  const tries = [...used, TYPED].map((delimiter) => {
    const layout = layOutWith(lines, start, delimiter);
    const rows = layout.ok ? layout.value.rows : [];
    const read = rows.filter(({ cells }) => cells.ok && parseEntry(cells.value).ok).length;
    return { delimiter, layout, read };
  });
  const typed = itemAt(tries, used.length);
  const best = tries.reduce((one, other) => (other.read > one.read ? other : one));
  if (best.read === 0) return best.layout;

  if (best.delimiter === "," && best.read === typed.read) {
    if (body.some(hasClearGap)) return typed.layout;
    return refuse(
      "scores-commas",
      "Its commas could end the names or mark thousands. Add a header such as Name,Score.",
    );
  }
  if (!isUnknownHeader(itemAt(body, 0), best.delimiter)) return best.layout;
  return refuse(
    "scores-header",
    "The header in line {line} does not say which columns hold the Name and the Score.",
    { line: start + 1 },
  );
}

/** A usual title, or one run of words with no number. */
function isTitle(line: string): boolean {
  if (USUAL_TITLE.test(line)) return true;
  const text = line.split(/[\t,;|]/).filter((cell) => cell.trim() !== "");
  return text.length === 1 && !/\d/.test(line) && !hasClearGap(text.join()) && !isUnknownHeader(line, TYPED);
}

/** Under such a header, the second column is as likely to hold steps as scores. */
function isUnknownHeader(line: string, delimiter: string): boolean {
  if (/\d/.test(line)) return false;
  const cells = line.split(delimiter === TYPED ? /\s{2,}/ : delimiter).filter((cell) => cell.trim() !== "");
  return cells.length > 2 || line.split(/[\s,;|"]+/).filter(isHeading).length > 1;
}

/** @param start The index of the first line below the title and the header. */
function layOutWith(
  lines: readonly string[],
  start: number,
  delimiter: string,
  header?: string[],
): Result<Layout> {
  const known = columnsIn(header ?? COLUMNS);
  const extra = [...(header ?? []).keys()].filter((at) => !known.includes(at) && header?.[at]?.trim());
  const order = [...known, ...extra];
  const arrange = (cells: readonly string[]): Result<string[]> => {
    if (header && (delimiter !== TYPED || cells.length === header.length)) {
      const others = cells.filter((cell, at) => !order.includes(at) && cell.trim() !== "");
      return accept([...order.map((at) => cells[at] ?? ""), ...others]);
    }
    // Spaces do not show which cell is empty.
    const isNameThenScore = itemAt(known, 1) === itemAt(known, 0) + 1;
    return isNameThenScore
      ? arrangeByKind(cells)
      : refuse("score-too-few-values", "It does not have a value for each column.");
  };

  const body = lines.slice(start);
  const table =
    delimiter === TYPED
      ? body.map((line) => splitTyped(line, header))
      : splitRows(body, delimiter).map(accept);
  if (isTooWide(header ?? []) || table.some((cells) => cells.ok && isTooWide(cells.value)))
    return refuse("scores-too-wide", "It has more than {most} columns.", { most: MOST_COLUMNS });
  const rows: LaidOutRow[] = [];
  let next = start;
  for (const cells of table) {
    const [line, text] = [next + 1, lines[next] ?? ""];
    next += cells.ok ? cells.value.join("").split("\n").length : 1;
    if (isRule(text) || (cells.ok && (cells.value.join("").trim() === "" || isHeader(cells.value)))) continue;
    rows.push({ line, text, cells: cells.ok ? arrange(cells.value) : cells });
  }
  const title = lines.slice(0, header ? start - 1 : start).filter((line) => !EMPTY.test(line));
  return accept({ title, hasHeader: !!header, extraColumns: extra.map((at) => header?.[at] ?? ""), rows });
}

function isRule(line: string): boolean {
  return EMPTY.test(line) && /[-=_─═`]{3}/.test(line);
}

function isTooWide(cells: readonly string[]): boolean {
  return cells.findLastIndex((cell) => cell.trim() !== "") >= MOST_COLUMNS;
}

function splitRows(lines: readonly string[], delimiter: string): string[][] {
  // papaparse takes a quotation mark for text unless it touches the delimiter.
  const text = lines.join("\n").replace(new RegExp(`(^|[${delimiter}]) +"(?!")`, "gm"), '$1"');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  if (text !== "" && errors.length === 0) return data;
  // A stray quotation mark must not swallow the rows below it.
  return lines.length > 1 ? lines.flatMap((line) => splitRows([line], delimiter)) : [text.split(delimiter)];
}
