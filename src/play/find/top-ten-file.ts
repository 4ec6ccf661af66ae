// The exchange between the page's Top 10 and a score file.
import * as v from "valibot";
import { t } from "../../core/messages.ts";
import { accept, type Refusal, type Result, refuseWith } from "../../core/result.ts";
import {
  differences,
  missingFrom,
  type ScoreEntry,
  sharedWith,
  TopTen,
} from "../../games/find/top-ten/list.ts";
import { ScoreSheet } from "../../games/find/top-ten/sheet.ts";
import {
  type Correction,
  correctionsIn,
  edited,
  type KeptTopTen,
  LONGEST_UNREAD_ROW,
  MOST_UNREAD_ROWS,
  rowsSchema,
} from "./top-ten.ts";

export interface Imported {
  readonly kept: KeptTopTen;
  readonly sheet: ScoreSheet;
  readonly corrections: readonly Correction[];
  /** How many entries are new to the list, and how many of its own they pushed off it. */
  readonly added: number;
  readonly dropped: number;
}

export function exportTopTen(kept: KeptTopTen): { kept: KeptTopTen; text: string } {
  const text =
    ScoreSheet.EMPTY.make(new TopTen(kept.entries)) + kept.unreadRows.map((row) => `${row}\n`).join("");
  return { kept: { ...kept, exported: kept.entries }, text };
}

/** Adds a file's wins to the list. An edited export also corrects the entries that it was made from. */
export function importTopTen(kept: KeptTopTen, text: string): Result<Imported> {
  const parsed = ScoreSheet.parse(text);
  if (!parsed.ok) return parsed;
  const sheet = parsed.value;
  const theirs = sheet.list.entries;
  const withCause = (reason: string): Refusal =>
    refuseWith([reason, ...sheet.problems.slice(0, 2)].join(" "));
  if (theirs.length === 0) return withCause(t("It holds no scores."));
  if (sheet.doubt) return withCause(sheet.doubt.reason);
  const rows = [...new Set(sheet.unreadLines)].filter((row) => !kept.unreadRows.includes(row));
  if (!v.is(rowsSchema, [...kept.unreadRows, ...rows])) {
    const limits = { rows: MOST_UNREAD_ROWS, characters: LONGEST_UNREAD_ROW };
    return withCause(t("At most {rows} unreadable rows of {characters} characters can be kept.", limits));
  }

  const unknown = missingFrom(theirs, kept.entries);
  const leftOut = missingFrom(kept.entries, theirs);
  const exported = isCopyOf(kept.exported, theirs) ? sharedWith(leftOut, kept.exported) : [];
  const pairs = correctionsIn(unknown, exported);
  const corrections = pairs.map(({ was, now }) => ({ was, now: completed(now, was) }));
  const corrected = kept.entries.map((entry) => corrections.find(({ was }) => was === entry)?.now ?? entry);
  // The export as it was made still holds whatever has been corrected since.
  const outdated = sharedWith(unknown, sharedWith(kept.exported, kept.removed));
  const mistakes = correctionsIn(missingFrom(leftOut, kept.exported), outdated).map(({ was }) => was);
  const news = missingFrom(unknown, [...pairs.map(({ now }) => now), ...mistakes]);
  const { entries } = new TopTen([...corrected, ...news]);
  const [added, dropped] = [missingFrom(entries, corrected).length, missingFrom(corrected, entries).length];
  const isChanged = added + corrections.length + rows.length > 0;
  const removed = corrections.map(({ was }) => was);
  const changed = isChanged ? edited(kept, { kind: "import", entries, removed, rows }) : kept;
  return accept({ kept: changed, sheet, corrections, added, dropped });
}

/** Someone else's list may hold a win like one of ours, but not mostly such wins. */
function isCopyOf(exported: readonly ScoreEntry[], theirs: readonly ScoreEntry[]): boolean {
  const isKnown = ({ name, score, steps }: ScoreEntry): boolean =>
    exported.some(
      (ours) => ours.score === score || (steps !== null && ours.steps === steps && ours.name === name),
    );
  return theirs.filter(isKnown).length * 2 >= theirs.length;
}

/** A file that was cut to a few columns takes nothing away. */
function completed(now: ScoreEntry, was: ScoreEntry): ScoreEntry {
  const date = differences(now, was).includes("date") ? now.date : (was.date ?? now.date);
  return { ...now, steps: now.steps ?? was.steps, difficulty: now.difficulty ?? was.difficulty, date };
}
