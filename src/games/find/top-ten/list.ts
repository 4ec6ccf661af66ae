import type { FindView } from "../game.ts";

export const PLACES = 10;

/** A win. What a hand-written row lacks is null. */
export interface ScoreEntry {
  readonly name: string;
  readonly score: number;
  readonly steps: number | null;
  readonly difficulty: string | null;
  /** Year, month and day, as in 2026-12-25; or as it was written, where that could mean two days. */
  readonly date: string | null;
}

/** The best ten wins, highest score first. In a tie the earlier entry stays ahead. A change gives a new list. */
export class TopTen {
  readonly entries: readonly ScoreEntry[];

  /** @param entries In any order of score, and earlier ones first. */
  constructor(entries: readonly ScoreEntry[] = []) {
    this.entries = entries.toSorted((one, other) => other.score - one.score).slice(0, PLACES);
  }

  /** The place, from 1, that a new score would take; undefined if it would miss the list. */
  rank(score: number): number | undefined {
    const place = this.entries.filter((entry) => entry.score >= score).length + 1;
    return place <= PLACES ? place : undefined;
  }

  add(entry: ScoreEntry): TopTen {
    return new TopTen([...this.entries, entry]);
  }
}

/** The entries that others do not have. Of two wins that are alike, they may have one. */
export function missingFrom(entries: readonly ScoreEntry[], others: readonly ScoreEntry[]): ScoreEntry[] {
  const left = [...entries];
  for (const other of others) {
    const twins = left.filter((entry) => differences(entry, other).length === 0);
    const twin = twins.find(({ steps, date }) => steps === other.steps && date === other.date) ?? twins[0];
    if (twin) left.splice(left.indexOf(twin), 1);
  }
  return left;
}

export function sharedWith(entries: readonly ScoreEntry[], others: readonly ScoreEntry[]): ScoreEntry[] {
  const missing = missingFrom(entries, others);
  return entries.filter((entry) => !missing.includes(entry));
}

/** The fields in which two entries disagree. One that either of them lacks is no disagreement. */
export function differences(one: ScoreEntry, other: ScoreEntry): (keyof ScoreEntry)[] {
  const comparable = (entry: ScoreEntry): ScoreEntry => ({
    ...entry,
    name: entry.name.normalize(),
    date: dayOf(entry),
  });
  const [ours, theirs] = [comparable(one), comparable(other)];
  const fields = ["name", "score", "steps", "difficulty", "date"] as const;
  return fields.filter(
    (field) => ours[field] !== null && theirs[field] !== null && ours[field] !== theirs[field],
  );
}

/** A spreadsheet rewrites dates, so they tell two wins apart only if their numbers differ in every order. */
function dayOf({ date }: ScoreEntry): string | null {
  const parts = /^(\d+)\W+(\d+)\W+(\d+)/.exec(date ?? "")?.slice(1);
  return (
    parts
      ?.map((part) => Number(part) % 100)
      .sort()
      .join() ?? null
  );
}

/** The entry that a game has earned: none unless it is a ranked win. */
export function entryOf(
  { ranked, name, score, steps, difficulty }: FindView,
  now: { getFullYear(): number; getMonth(): number; getDate(): number },
): ScoreEntry | undefined {
  // The player's own date, which is not always the date in UTC.
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const date = parts.map((part) => String(part).padStart(2, "0")).join("-");
  return ranked && score !== undefined ? { name, score, steps: steps.length, difficulty, date } : undefined;
}
