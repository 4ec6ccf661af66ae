import Papa from "papaparse";
import { LARGEST_FILE_BYTES, tooLarge } from "../../../core/format.ts";
import { t } from "../../../core/messages.ts";
import { accept, type Refusal, type Result, refuse } from "../../../core/result.ts";
import { COLUMNS, makeEntry } from "./cells.ts";
import { type ScoreEntry, TopTen } from "./list.ts";
import { type Contents, readContents, tellProblem } from "./rows.ts";

const MOST_LINES = 1000;

/** The Top 10 as a text file that people read and edit. Whatever else they wrote in it is kept. */
export class ScoreSheet {
  private constructor(private readonly contents: Contents) {}

  static readonly EMPTY = new ScoreSheet({ title: [], rows: [] });

  /** A row that cannot be read is no reason to refuse the rest. */
  static parse(text: string): Result<ScoreSheet> {
    if (text.length > LARGEST_FILE_BYTES) return tooLarge();
    if (text.includes("\0")) return refuse("scores-not-text", "It is damaged, or is not text.");
    // Some editors of the DOS era end a file with Ctrl-Z.
    const lines = text.replace("\x1a", "").split(/\r{0,2}\n|\r/);
    if (lines.length - Number(lines.at(-1) === "") > MOST_LINES)
      return refuse("scores-too-long", "It has more than {most} lines.", { most: MOST_LINES });
    const contents = readContents(lines);
    return contents.ok ? accept(new ScoreSheet(contents.value)) : contents;
  }

  get list(): TopTen {
    return new TopTen(this.contents.rows.flatMap(({ entry }) => (entry.ok ? [entry.value] : [])));
  }

  /** For each row that could not be read, its line and why. */
  get problems(): string[] {
    return this.contents.rows.flatMap(({ line, entry }) => (entry.ok ? [] : [tellProblem(line, entry)]));
  }

  /** What was assumed in order to read it. */
  get guess(): string | undefined {
    if (this.contents.header || this.list.entries.length === 0) return undefined;
    return t("It has no header, so each line was read as a name and then a score.");
  }

  /** Why it may be something else altogether, such as a letter, which is neither imported nor written to. */
  get doubt(): Refusal | undefined {
    if (this.contents.header || this.problems.length === 0) return undefined;
    return refuse(
      "not-scores",
      "It does not look like a Top 10. If it is one, give it a header with Name and Score.",
    );
  }

  /** The rows that could not be read, as `make` writes them. */
  get unreadLines(): string[] {
    return this.contents.rows.filter(({ entry }) => !entry.ok).map(({ cells }) => makeLine(cells));
  }

  /** The file's text with this list in it. The title, other columns and unreadable rows stay. */
  make(list: TopTen): string {
    const { title, header = COLUMNS, rows } = this.contents;
    const notesOn = (entry: ScoreEntry): readonly string[] =>
      rows.find((row) => row.entry.ok && row.entry.value === entry)?.cells.slice(COLUMNS.length) ?? [];
    const table = [
      ...title,
      header,
      ...list.entries.map((entry) => [...makeEntry(entry), ...notesOn(entry)]),
    ];
    return `${[...table.map(makeLine), ...this.unreadLines].join("\n")}\n`;
  }
}

function makeLine(cells: readonly string[]): string {
  return Papa.unparse([[...cells]], { delimiter: "\t" }).replace(/(?<!\t)\t+$/, "");
}
