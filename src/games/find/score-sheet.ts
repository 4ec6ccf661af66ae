import Papa from "papaparse";
import { LARGEST_FILE_BYTES, tooLarge } from "../../core/format.ts";
import { t } from "../../core/messages.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { COLUMNS, makeEntry, parseEntry } from "./score-cells.ts";
import { layOut } from "./score-layout.ts";
import { type ScoreEntry, TopTen } from "./top-ten.ts";

const MOST_LINES = 1000;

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

/** The Top 10 as a text file that people read and edit. Whatever else they wrote in it is kept. */
export class ScoreSheet {
  private constructor(
    private readonly title: readonly string[],
    private readonly extraColumns: readonly string[],
    private readonly rows: readonly Row[],
    private readonly hasHeader: boolean,
  ) {}

  static readonly EMPTY = new ScoreSheet([], [], [], false);

  /** Reads text that `decodeText` gave. A row that cannot be read is no reason to refuse the rest. */
  static parse(text: string): Result<ScoreSheet> {
    if (text.length > LARGEST_FILE_BYTES) return tooLarge();
    if (text.includes("\0")) return refuse("scores-not-text", "It is damaged, or is not text.");
    // Some editors of the DOS era end a file with Ctrl-Z.
    const lines = text
      .replace("\ufeff", "")
      .replace("\x1a", "")
      .replace(/(?:\r\n|\n|\r)$/, "")
      .split(/\r{0,2}\n|\r/);
    if (lines.length > MOST_LINES)
      return refuse("scores-too-long", "It has more than {most} lines.", { most: MOST_LINES });

    const layout = layOut(lines);
    if (!layout.ok) return layout;
    const { title, extraColumns, hasHeader } = layout.value;
    // A line that could not be divided is kept in one piece, so that it never comes back as a score.
    const rows = layout.value.rows.map(({ line, text, cells }) =>
      cells.ok
        ? { line, cells: cells.value, entry: parseEntry(cells.value) }
        : { line, cells: [text], entry: cells },
    );
    return accept(new ScoreSheet(title, extraColumns, rows, hasHeader));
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
  return t("Line {line}: {reason}", { line, reason });
}

function makeLine(cells: readonly string[]): string {
  return Papa.unparse([[...cells]], { delimiter: "\t" }).replace(/(?<!\t)\t+$/, "");
}
