// The cells of one row of the Top 10 file, as people and spreadsheets write them.

import { accept, type Result, refuse } from "../../core/result.ts";
import { guarded, unguarded } from "../../core/spreadsheet.ts";
import { quoted } from "../../core/text.ts";
import { parseName, tidyText } from "./name.ts";
import { isoDateOf } from "./score-dates.ts";
import type { ScoreEntry } from "./top-ten.ts";

export const COLUMNS = ["Name", "Score", "Steps", "Difficulty", "Date"] as const;

const LONGEST_DETAIL = 40;
const NO_VALUE = /^(?:|[-–—?]|#?n\/?a|null|none)$/i;

/** What a spreadsheet calls a row that sums up the others. */
const SUMMARY = /^(?:(?:grand |sub)?totals?|average):?$/i;

/** Reads cells that are in the order of `COLUMNS`. */
export function parseEntry(cells: readonly string[]): Result<ScoreEntry> {
  if (NO_VALUE.test((cells[1] ?? "").trim())) return refuse("score-missing", "It has no score.");
  const name = parseName(unguarded((cells[0] ?? "").trim()));
  if (!name.ok) return name;
  const details = cells.slice(1, COLUMNS.length).map((cell) => cell.trim());
  if (details.some((cell) => cell.length > LONGEST_DETAIL)) {
    return refuse("score-long-value", "Apart from the name, a value has at most {most} characters.", {
      most: LONGEST_DETAIL,
    });
  }
  const [scoreText = "", stepsText, difficulty, date] = details
    .map((cell) => tidyText(unguarded(cell)))
    .map((cell) => (NO_VALUE.test(cell) ? undefined : cell));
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
    date: date === undefined ? null : (isoDateOf(date) ?? date),
  });
}

export function isNumber(cell: string): boolean {
  return cell.length <= LONGEST_DETAIL && wholeNumberIn(cell) !== undefined;
}

export function isBlankOrNumber(cell: string): boolean {
  return NO_VALUE.test(cell) || isNumber(cell);
}

export function makeEntry({ name, score, steps, difficulty, date }: ScoreEntry): string[] {
  const dateCell = date && !/^\d/.test(date) ? guarded(date) : (date ?? "");
  return [guarded(name), String(score), String(steps ?? ""), guarded(difficulty ?? ""), dateCell];
}

/** Reads `1500`, `1,500`, `1.500`, `1 500`, `1500.00` or `1.5E+03`. A whole number leaves no doubt about the separator. */
function wholeNumberIn(text: string): number | undefined {
  const scientific = /^\d(?:[.,]\d+)?e\+?0?\d$/i.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  if (Number.isInteger(scientific)) return scientific;
  const [, whole] =
    /^\+?(\d{1,3}(?:[,.'’\s]\d{3}){1,3}|\d{1,12})(?:[.,]0+)?$/.exec(text.normalize("NFKC")) ?? [];
  return whole === undefined ? undefined : Number(whole.replace(/\D/g, ""));
}
