import Papa from "papaparse";
import { LARGEST_FILE_BYTES, tooLarge } from "../../core/format.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { COLUMNS, makeEntry, parseEntry } from "./score-cells.ts";
import { type ScoreEntry, TopTen } from "./top-ten.ts";

const DELIMITERS = ["\t", ",", ";", "|"];
const MOST_LINES = 1000;
const MOST_COLUMNS = 100;

/** A row that could not be read. */
export interface RowProblem {
  /** Counted from 1. */
  readonly line: number;
  readonly reason: string;
}

interface Row {
  readonly line: number;
  /** In the order of `COLUMNS`, and then any others. */
  readonly cells: readonly string[];
  readonly entry: Result<ScoreEntry>;
}

interface Header {
  /** Its place among the lines; -1 in a file that has none. */
  readonly index: number;
  readonly delimiter: string;
  readonly names: readonly string[];
}

/** The Top 10 as a text file that people read and edit. Whatever else they wrote in it is kept. */
export class ScoreSheet {
  private constructor(
    private readonly title: readonly string[],
    private readonly extraColumns: readonly string[],
    private readonly rows: readonly Row[],
    private readonly hasHeader: boolean,
  ) {}

  static readonly EMPTY = new ScoreSheet([], [], [], false);

  /** Reads text that `decodeText` gave. Only a file that is not a table of text at all is refused. */
  static parse(text: string): Result<ScoreSheet> {
    if (text.length > LARGEST_FILE_BYTES) return tooLarge();
    if (text.includes("\0")) return refuse("It is damaged, or is not text.");
    // Some editors of the DOS era end a file with Ctrl-Z.
    const lines = text
      .replace("\ufeff", "")
      .replace("\x1a", "")
      .split(/\r*\n|\r/);
    if (lines.length > MOST_LINES) return refuse(`It has more than ${MOST_LINES} lines.`);

    const { index, delimiter, names } = findHeader(lines);
    const known = COLUMNS.map((column) => names.findIndex((name) => isColumn(name, column)));
    const extra = [...names.keys()].filter((at) => !known.includes(at) && names[at]?.trim());
    const order = [...known, ...extra];
    const arranged = (found: readonly string[]): string[] => [
      ...order.map((column) => found[column] ?? ""),
      ...found.filter((cell, column) => !order.includes(column) && cell.trim() !== ""),
    ];
    const rows: Row[] = [];
    let next = index + 2;
    for (const found of splitRows(lines.slice(index + 1), delimiter)) {
      const line = next;
      next += found.join("").split("\n").length;
      if (found.every((cell) => cell.trim() === "") || isHeader(found)) continue;
      const cells = arranged(found);
      rows.push({ line, cells, entry: parseEntry(cells) });
    }
    const title = lines.slice(0, Math.max(0, index)).filter((line) => !/^(?:[\s,;]*|"?sep=.*)$/.test(line));
    const extraColumns = extra.map((at) => names[at] ?? "");
    return accept(new ScoreSheet(title, extraColumns, rows, index >= 0));
  }

  get list(): TopTen {
    return new TopTen(this.rows.flatMap(({ entry }) => (entry.ok ? [entry.value] : [])));
  }

  get problems(): RowProblem[] {
    return this.rows.flatMap(({ line, entry }) => (entry.ok ? [] : [{ line, reason: entry.reason }]));
  }

  /** False for text that may be something else altogether, which writing a list into would spoil. */
  get isSurelyScores(): boolean {
    return this.hasHeader || this.problems.length === 0;
  }

  /** The rows that could not be read, as `make` writes them. */
  get unreadLines(): string[] {
    return this.rows.filter(({ entry }) => !entry.ok).map(({ cells }) => makeLine(cells));
  }

  /** The file's text with this list in it. The title, other columns and unreadable rows stay. */
  make(list: TopTen): string {
    const notesOn = (entry: ScoreEntry): readonly string[] =>
      this.rows.find((row) => row.entry.ok && row.entry.value === entry)?.cells.slice(COLUMNS.length) ?? [];
    const table = [
      [...COLUMNS, ...this.extraColumns],
      ...list.entries.map((entry) => [...makeEntry(entry), ...notesOn(entry)]),
    ];
    return `${[...this.title, ...table.map(makeLine), ...this.unreadLines].join("\n")}\n`;
  }
}

/** "Line 4: It has no score." */
export function tellProblem({ line, reason }: RowProblem): string {
  return `Line ${line}: ${reason}`;
}

function makeLine(cells: readonly string[]): string {
  return Papa.unparse([[...cells]], { delimiter: "\t" }).replace(/(?<!\t)\t+$/, "");
}

function findHeader(lines: readonly string[]): Header {
  for (const [index, line] of lines.entries()) {
    if (!/score/i.test(line)) continue;
    for (const delimiter of DELIMITERS) {
      const names = splitRows([line], delimiter).flat();
      if (names.length <= MOST_COLUMNS && isHeader(names)) return { index, delimiter, names };
    }
  }
  const delimiter = DELIMITERS.find((mark) => splitRows(lines, mark).some((cells) => parseEntry(cells).ok));
  return { index: -1, delimiter: delimiter ?? "\t", names: COLUMNS };
}

function isHeader(cells: readonly string[]): boolean {
  return ["Name", "Score"].every((column) => cells.some((cell) => isColumn(cell, column)));
}

function isColumn(cell: string, column: string): boolean {
  return cell.trim().toLowerCase() === column.toLowerCase();
}

function splitRows(lines: readonly string[], delimiter: string): string[][] {
  // papaparse takes a quotation mark for text unless it touches the delimiter.
  const text = lines.join("\n").replace(new RegExp(`(^|[${delimiter}]) +"(?!")`, "gm"), '$1"');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  if (text !== "" && errors.length === 0) return data;
  // A stray quotation mark must not swallow the rows below it.
  return lines.length > 1 ? lines.flatMap((line) => splitRows([line], delimiter)) : [text.split(delimiter)];
}
