import * as v from "valibot";
import { type Format, JsonFormat, storedAs } from "../../core/format.ts";
import { accept } from "../../core/result.ts";
import { boundedList, wholeNumber } from "../../core/schema.ts";
import type { FindView } from "./game.ts";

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

  /** The best of both lists. An entry that is in both counts once, so importing twice changes nothing. */
  merge(other: TopTen): TopTen {
    return new TopTen([...this.entries, ...other.missingFrom(this)]);
  }

  /** The entries that another list does not have. Of two wins that are alike, it may have one. */
  missingFrom(other: TopTen): ScoreEntry[] {
    const unmatched = [...other.entries];
    return this.entries.filter((entry) => {
      const twin = unmatched.findIndex((theirs) => isSameWin(theirs, entry));
      if (twin >= 0) unmatched.splice(twin, 1);
      return twin < 0;
    });
  }

  without(entry: ScoreEntry): TopTen {
    return new TopTen(this.entries.filter((other) => other !== entry));
  }
}

/** A spreadsheet rewrites dates, so they tell two wins apart only if their numbers differ in every order. */
function isSameWin(one: ScoreEntry, other: ScoreEntry): boolean {
  const detailsOf = ({ name, score, steps, difficulty }: ScoreEntry): string =>
    JSON.stringify([name.normalize(), score, steps, difficulty]);
  const dayOf = ({ date }: ScoreEntry): string | undefined =>
    /^(\d+)\W+(\d+)\W+(\d+)/
      .exec(date ?? "")
      ?.slice(1)
      .map((part) => Number(part) % 100)
      .sort()
      .join();
  const [day, otherDay] = [dayOf(one), dayOf(other)];
  return detailsOf(one) === detailsOf(other) && (!day || !otherDay || day === otherDay);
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

const entrySchema = v.object({
  name: v.string(),
  score: wholeNumber(0),
  steps: v.nullable(wholeNumber(0)),
  difficulty: v.nullable(v.string()),
  date: v.nullable(v.string()),
});

export const entriesSchema = boundedList(entrySchema, PLACES);

/** How the browser keeps its own list. The file that people read and exchange is a `ScoreSheet`. */
export const topTenFormat: Format<TopTen> = storedAs(
  new JsonFormat<Pick<TopTen, "entries">>(
    "the Top 10",
    { format: "flotilla-top-ten", version: 1 },
    v.object({ entries: entriesSchema }),
  ),
  ({ entries }) => accept(new TopTen(entries)),
  ({ entries }) => ({ entries }),
);
