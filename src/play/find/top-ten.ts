// The page's Top 10 as it is stored, and every change to it but an exchange with a file.
import * as v from "valibot";
import { JsonFormat } from "../../core/format.ts";
import { boundedList, boundedText, type Schema, wholeNumber } from "../../core/schema.ts";
import {
  differences,
  missingFrom,
  PLACES,
  type ScoreEntry,
  sharedWith,
  TopTen,
} from "../../games/find/top-ten/list.ts";
import type { Document } from "../storage/document.ts";
import type { SafeStorage } from "../storage/storage.ts";

export const MOST_UNREAD_ROWS = 100;
export const LONGEST_UNREAD_ROW = 1000;
const MOST_EDITS = 50;
const MOST_REMOVED = 1000;

type Entries = readonly ScoreEntry[];

interface Change {
  readonly kind: "import" | "removal";
  readonly entries: Entries;
  readonly removed: Entries;
  readonly rows?: string[];
}

export interface Correction {
  readonly was: ScoreEntry;
  readonly now: ScoreEntry;
}

const entrySchema = v.object({
  name: v.string(),
  score: wholeNumber(0),
  steps: v.nullable(wholeNumber(0)),
  difficulty: v.nullable(v.string()),
  date: v.nullable(v.string()),
});
const entriesSchema: Schema<Entries> = boundedList(entrySchema, PLACES);
export const rowsSchema = boundedList(boundedText(LONGEST_UNREAD_ROW), MOST_UNREAD_ROWS);
const editSchema = v.object({
  kind: v.picklist(["import", "removal"]),
  /** The list as it would be without this edit, so later wins enter it too. */
  before: entriesSchema,
  /** The unread rows that came with it. */
  rows: rowsSchema,
});
/** Version 1 held only the entries. */
const keptSchema = v.object({
  entries: entriesSchema,
  /** Entries that were removed or corrected, which no backup brings back. */
  removed: v.optional(boundedList(entrySchema, MOST_REMOVED), []),
  /** The entries of the last export, which an edited copy of it may correct. */
  exported: v.optional(entriesSchema, []),
  /** Imported rows that could not be read. They go back into every export, which may replace their file. */
  unreadRows: v.optional(rowsSchema, []),
  /** What Undo can take back, oldest first. */
  edits: v.optional(boundedList(editSchema, MOST_EDITS), []),
});
export type KeptTopTen = v.InferOutput<typeof keptSchema>;

export const topTenDocument: Document<KeptTopTen> = {
  name: "top-ten.json",
  format: new JsonFormat("the Top 10", { format: "flotilla-top-ten", version: 2 }, keptSchema),
  initial: { entries: [], removed: [], exported: [], unreadRows: [], edits: [] },
  merge(ours, theirs) {
    const known = [...ours.entries, ...ours.removed];
    const news = missingFrom(theirs.entries, known);
    // A backup deletes nothing here, but a newer one brings its corrections.
    const corrected = correctionsIn(news, sharedWith(ours.entries, theirs.removed)).map(({ was }) => was);
    const removed = [...missingFrom(theirs.removed, ours.removed), ...ours.removed].slice(-MOST_REMOVED);
    const unreadRows = [...new Set([...ours.unreadRows, ...theirs.unreadRows])].slice(0, MOST_UNREAD_ROWS);
    const { entries } = withWins(ours, news, corrected);
    const ranked = news.filter((entry) => entries.includes(entry));
    return { ...withWins(ours, ranked, corrected), removed, unreadRows };
  },
};

/** Adds wins, in the place of others, as if they had come before every edit: no Undo takes them away. */
export function withWins(kept: KeptTopTen, wins: Entries, replaced: Entries = []): KeptTopTen {
  const enter = (entries: Entries): Entries =>
    new TopTen([...missingFrom(entries, replaced), ...wins]).entries;
  const edits = kept.edits.map((edit) => ({ ...edit, before: enter(edit.before) }));
  return { ...kept, entries: enter(kept.entries), edits };
}

export function removeScore(kept: KeptTopTen, entry: ScoreEntry): KeptTopTen {
  const entries = missingFrom(kept.entries, [entry]);
  return entries.length < kept.entries.length
    ? edited(kept, { kind: "removal", entries, removed: [entry] })
    : kept;
}

/** Takes back the latest import or removal. */
export function undoEdit(kept: KeptTopTen): KeptTopTen {
  const edit = kept.edits.at(-1);
  if (!edit) return kept;
  return {
    ...listing(kept, edit.before, missingFrom(kept.entries, edit.before)),
    unreadRows: kept.unreadRows.filter((row) => !edit.rows.includes(row)),
    edits: kept.edits.slice(0, -1),
  };
}

/** A change that can be undone. */
export function edited(kept: KeptTopTen, { kind, entries, removed, rows = [] }: Change): KeptTopTen {
  const edits = [...kept.edits, { kind, before: kept.entries, rows }].slice(-MOST_EDITS);
  return { ...listing(kept, entries, removed), unreadRows: [...kept.unreadRows, ...rows], edits };
}

function listing(kept: KeptTopTen, entries: Entries, removed: Entries): KeptTopTen {
  const stillRemoved = missingFrom(kept.removed, missingFrom(entries, kept.entries));
  return { ...kept, entries, removed: [...stillRemoved, ...removed].slice(-MOST_REMOVED) };
}

/** Pairs new entries with outdated ones from which they differ in one field, a name before any other. */
export function correctionsIn(news: Entries, outdated: Entries): Correction[] {
  const pairs = outdated
    .flatMap((was) => news.map((now) => ({ was, now })))
    .filter(({ was, now }) => differences(was, now).length === 1)
    .sort((one, other) => Number(one.was.name === one.now.name) - Number(other.was.name === other.now.name));
  const corrections: Correction[] = [];
  for (const pair of pairs)
    if (!corrections.some(({ was, now }) => was === pair.was || now === pair.now)) corrections.push(pair);
  return corrections;
}

const oldRowsFormat = new JsonFormat(
  "the Top 10's unread rows",
  { format: "flotilla-top-ten-unread", version: 1 },
  v.object({ rows: rowsSchema }),
);
const oldEditFormat = new JsonFormat(
  "the Top 10's last change",
  { format: "flotilla-top-ten-edit", version: 1 },
  v.object({
    edit: v.optional(
      v.object({ ...v.omit(editSchema, ["rows"]).entries, after: entriesSchema, rowsBefore: rowsSchema }),
    ),
  }),
);

/** Takes in the two further files that version 1 kept, and removes them. */
export function carryOverTopTen(storage: SafeStorage): void {
  const oldRows = storage.load("top-ten-unread.json", oldRowsFormat);
  const oldEdit = storage.load("top-ten-edit.json", oldEditFormat);
  if (!oldRows && !oldEdit) return;
  storage.update(topTenDocument, (stored) => {
    const kept = topTenDocument.merge(stored, { ...topTenDocument.initial, unreadRows: oldRows?.rows ?? [] });
    if (!oldEdit?.edit || kept.edits.length > 0) return kept;
    const { kind, before, after, rowsBefore } = oldEdit.edit;
    const { entries } = new TopTen([...before, ...missingFrom(kept.entries, after)]);
    return {
      ...kept,
      edits: [{ kind, before: entries, rows: kept.unreadRows.filter((row) => !rowsBefore.includes(row)) }],
    };
  });
  if (!storage.isSaved(topTenDocument.name)) return;
  if (oldRows) storage.remove("top-ten-unread.json");
  if (oldEdit) storage.remove("top-ten-edit.json");
}
