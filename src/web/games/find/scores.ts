import * as v from "valibot";
import { JsonFormat } from "../../../core/format.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import { boundedList, boundedText } from "../../../core/schema.ts";
import type { FindView } from "../../../games/find/game.ts";
import { type RowProblem, ScoreSheet, tellProblem } from "../../../games/find/score-sheet.ts";
import { entryOf, type ScoreEntry, TopTen, topTenFormat } from "../../../games/find/top-ten.ts";
import { Stored } from "../../app/storage.ts";

const MOST_UNREAD_ROWS = 100;
const LONGEST_UNREAD_ROW = 1000;

const unreadRowsSchema = boundedList(boundedText(LONGEST_UNREAD_ROW), MOST_UNREAD_ROWS);
const unreadRowsFormat = new JsonFormat<{ readonly rows: readonly string[] }>(
  "the Top 10's unread rows",
  { format: "flotilla-top-ten-unread", version: 1 },
  v.object({ rows: unreadRowsSchema }),
);

// Made once, because each follows other tabs for as long as the page is open.
const list = new Stored("top-ten.json", topTenFormat, new TopTen());
const unread = new Stored("top-ten-unread.json", unreadRowsFormat, { rows: [] });

export interface Imported {
  /** How many entries are new to the list. */
  readonly added: number;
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
    if (theirs.entries.length === 0) {
      return refuse(["It holds no scores.", ...problems.slice(0, 1).map(tellProblem)].join(" "));
    }
    const rows = [...new Set([...this.unreadRows, ...unreadLines])];
    if (!v.is(unreadRowsSchema, rows)) {
      const limit = `${MOST_UNREAD_ROWS} unreadable rows of ${LONGEST_UNREAD_ROW} characters`;
      return refuse([`At most ${limit} can be kept.`, ...problems.slice(0, 1).map(tellProblem)].join(" "));
    }
    const merged = this.list.merge(theirs);
    const added = merged.entries.filter((entry) => theirs.entries.includes(entry)).length;
    list.set(merged);
    if (problems.length > 0) unread.set({ rows });
    return accept({ added, problems });
  }

  export(): string {
    return ScoreSheet.EMPTY.make(this.list) + this.unreadRows.map((row) => `${row}\n`).join("");
  }

  forgetUnreadRows(): void {
    unread.set({ rows: [] });
  }
}
