// The cells of one row of the Top 10 file, as people and spreadsheets write them.
// biome-ignore-all lint/style/noRestrictedGlobals: Date reads the calendar here, and never the clock.

import { parseName, tidyText } from "../../../core/name.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import { guarded, unguarded } from "../../../core/spreadsheet.ts";
import { quoted } from "../../../core/text.ts";
import { plainText } from "../../../core/typed.ts";
import type { ScoreEntry } from "./list.ts";

export const COLUMNS = ["Name", "Score", "Steps", "Difficulty", "Date"] as const;

const LONGEST_DETAIL = 40;
export const NO_VALUE = /^(?:|[-–—?]|#?n\/?a|null|none)$/i;
/** What a spreadsheet calls a row that sums up the others. */
const SUMMARY = /^(?:(?:grand |sub)?totals?|average):?$/i;
export const THREE_PART_DATE = /^(\w+)[-/.\s]+(\w+)[-/.,\s]+(\d{1,4})(?:[t,\s]+\d\d?:\d\d.*)?$/i;

/** Reads cells that are in the order of `COLUMNS`. */
export function parseEntry(cells: readonly string[]): Result<ScoreEntry> {
  const details = cells.slice(1, COLUMNS.length).map((cell) => tidyText(unguarded(cell.trim())));
  const [scoreText, stepsText, difficulty, date] = details.map((cell) =>
    NO_VALUE.test(cell) ? undefined : cell,
  );
  if (scoreText === undefined) return refuse("score-missing", "It has no score.");
  const name = parseName(unguarded((cells[0] ?? "").trim()));
  if (!name.ok) return name;
  if (details.some((cell) => cell.length > LONGEST_DETAIL))
    return refuse("score-long-value", "Apart from the name, a value has at most {most} characters.", {
      most: LONGEST_DETAIL,
    });
  // A game always stores its difficulty, so a player can still go by such a name.
  if (SUMMARY.test(name.value) && !difficulty && !date)
    return refuse("score-summary", "It sums up other rows, and is not a win.");

  const score = wholeNumberIn(scoreText);
  if (score === undefined)
    return refuse("score-not-a-number", "The score {text} is not a whole number.", {
      text: quoted(scoreText),
    });
  const steps = stepsText === undefined ? null : wholeNumberIn(stepsText);
  if (steps === undefined)
    return refuse("steps-not-a-number", "The number of steps {text} is not a whole number.", {
      text: quoted(stepsText ?? ""),
    });
  return accept({
    name: name.value,
    score,
    steps,
    difficulty: difficulty?.toLowerCase().replace(/^advanced$/, "advance") ?? null,
    date: date === undefined ? null : isoDateOf(date),
  });
}

export function makeEntry({ name, score, steps, difficulty, date }: ScoreEntry): string[] {
  const dateCell = date && !/^\d/.test(date) ? guarded(date) : (date ?? "");
  return [guarded(name), String(score), String(steps ?? ""), guarded(difficulty ?? ""), dateCell];
}

/** Reads `1500`, `1,500`, `1.500`, `1 500`, `1500.00` or `1.5E+03`. A whole number leaves no doubt about the separator. */
export function wholeNumberIn(cell: string): number | undefined {
  const text = plainText(cell);
  const scientific = /^\d(?:[.,]\d+)?e\+?0?\d$/i.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  if (Number.isInteger(scientific)) return scientific;
  const [, whole] = /^\+?(\d{1,3}(?:[,.'’\s]\d{3}){1,3}|\d{1,12})(?:[.,]0+)?$/.exec(text) ?? [];
  return whole === undefined ? undefined : Number(whole.replace(/\D/g, ""));
}

/** The day that a date names. One that could be two days, as 01/02/2026 could, stays as it is written. */
function isoDateOf(cell: string): string {
  const text = plainText(cell);
  // A spreadsheet counts days from 30 December 1899.
  if (/^\d{5}(?:[.,]\d+)?$/.test(text)) return dayAt(Date.UTC(1899, 11, 30 + Number.parseInt(text, 10)));
  const [, first = "", second = "", third = ""] = THREE_PART_DATE.exec(text) ?? [];
  const dayFirst = realDay(third, second, first);
  // Only the countries that put the day first write dates with dots, or a month's name in the middle.
  if (dayFirst && /^\d+(?:\.|\W+[a-z])/i.test(text)) return dayFirst;
  const days = new Set(
    [dayFirst, realDay(third, first, second), realDay(first, second, third)].filter(Boolean),
  );
  const [day, rival] = days;
  return day && !rival ? day : cell;
}

function realDay(year: string, month: string, day: string): string | undefined {
  if (!/^(?:\d\d){1,2}$/.test(year) || !/^\d\d?$/.test(day)) return undefined;
  const monthIndex = /\d/.test(month) ? Number(month) - 1 : new Date(`15 ${month} 2000`).getMonth();
  const date = new Date(Date.UTC(Number(year.padStart(4, "20")), monthIndex, Number(day)));
  return date.getUTCMonth() === monthIndex ? dayAt(date.getTime()) : undefined;
}

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
