import * as v from "valibot";
import { JsonFormat } from "../../../core/format.ts";
import { t } from "../../../core/messages.ts";
import { accept, type Refusal, type Result, refuseWith } from "../../../core/result.ts";
import { boundedList, boundedText } from "../../../core/schema.ts";
import type { FindView } from "../../../games/find/game.ts";
import { type RowProblem, ScoreSheet, tellProblem } from "../../../games/find/score-sheet.ts";
import {
  entriesSchema,
  entryOf,
  type ScoreEntry,
  TopTen,
  topTenFormat,
} from "../../../games/find/top-ten.ts";
import { keepOurs } from "../../../play/storage/document.ts";
import { Stored } from "../../app/storage.ts";

const MOST_UNREAD_ROWS = 100;
const LONGEST_UNREAD_ROW = 1000;

const unreadRowsSchema = boundedList(boundedText(LONGEST_UNREAD_ROW), MOST_UNREAD_ROWS);
const unreadRowsFormat = new JsonFormat<{ readonly rows: readonly string[] }>(
  "the Top 10's unread rows",
  { format: "flotilla-top-ten-unread", version: 1 },
  v.object({ rows: unreadRowsSchema }),
);

const editSchema = v.object({
  kind: v.picklist(["import", "removal"]),
  before: entriesSchema,
  after: entriesSchema,
  rowsBefore: unreadRowsSchema,
});
type Edit = v.InferOutput<typeof editSchema>;
const lastEditFormat = new JsonFormat<{ readonly edit?: Edit }>(
  "the Top 10's last change",
  { format: "flotilla-top-ten-edit", version: 1 },
  v.object({ edit: v.optional(editSchema) }),
);

// Made once, because each follows other tabs for as long as the page is open.
const list = new Stored({
  name: "top-ten.json",
  format: topTenFormat,
  initial: new TopTen(),
  merge: keepOurs,
});
const unread = new Stored({
  name: "top-ten-unread.json",
  format: unreadRowsFormat,
  initial: { rows: [] },
  merge: keepOurs,
});
const last = new Stored({ name: "top-ten-edit.json", format: lastEditFormat, initial: {}, merge: keepOurs });

export interface Imported {
  /** How many entries are new to the list. */
  readonly added: number;
  /** How many of its own they pushed off it. */
  readonly dropped: number;
  readonly problems: readonly RowProblem[];
}

/** This browser's Top 10, and its exchange with the text file. */
export class Scores {
  /** The latest win of this visit, to be pointed out. */
  newest: ScoreEntry | undefined;

  get list(): TopTen {
    return list.value;
  }

  /** Imported rows that could not be read. They go back into every export, which may replace their file. */
  get unreadRows(): readonly string[] {
    return unread.value.rows;
  }

  /** Stores a finished game if it has earned a place. Undefined unless it is a ranked win. */
  enter(view: FindView): number | "missed" | undefined {
    const entry = entryOf(view, new Date());
    if (!entry) return undefined;
    this.newest = entry;
    const place = this.list.rank(entry.score);
    if (place) list.set(this.list.add(entry));
    return place ?? "missed";
  }

  /** Merges a file into the list. A refusal changes nothing. */
  import(text: string): Result<Imported> {
    const sheet = ScoreSheet.parse(text);
    if (!sheet.ok) return sheet;
    const { list: theirs, problems, unreadLines } = sheet.value;
    const withCause = (reason: string): Refusal =>
      refuseWith([reason, ...problems.slice(0, 2).map(tellProblem)].join(" "));
    if (theirs.entries.length === 0) return withCause(t("It holds no scores."));
    const rows = [...new Set([...this.unreadRows, ...unreadLines])];
    if (!v.is(unreadRowsSchema, rows)) {
      const limits = { rows: MOST_UNREAD_ROWS, characters: LONGEST_UNREAD_ROW };
      return withCause(t("At most {rows} unreadable rows of {characters} characters can be kept.", limits));
    }
    const merged = this.list.merge(theirs);
    const added = merged.missingFrom(this.list).length;
    const dropped = this.list.missingFrom(merged).length;
    // An import that changes nothing leaves the edit before it to be undone.
    if (added > 0 || rows.length > this.unreadRows.length) this.edit("import", merged, rows);
    return accept({ added, dropped, problems });
  }

  remove(entry: ScoreEntry): void {
    this.edit("removal", this.list.without(entry), this.unreadRows);
  }

  /** What `undo` would take back. */
  get lastEdit(): Edit["kind"] | undefined {
    return last.value.edit?.kind;
  }

  /** Takes back the latest import or removal. Wins since then stay. */
  undo(): void {
    const { edit } = last.value;
    if (!edit) return;
    list.set(new TopTen([...edit.before, ...this.list.missingFrom(new TopTen(edit.after))]));
    if (edit.kind === "import") unread.set({ rows: edit.rowsBefore });
    last.set({});
  }

  export(): string {
    return ScoreSheet.EMPTY.make(this.list) + this.unreadRows.map((row) => `${row}\n`).join("");
  }

  forgetUnreadRows(): void {
    unread.set({ rows: [] });
  }

  private edit(kind: Edit["kind"], edited: TopTen, rows: readonly string[]): void {
    last.set({
      edit: {
        kind,
        before: [...this.list.entries],
        after: [...edited.entries],
        rowsBefore: [...this.unreadRows],
      },
    });
    unread.set({ rows });
    list.set(edited);
  }
}
