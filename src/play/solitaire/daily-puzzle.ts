import { isAlike } from "../../core/alike.ts";
import { t } from "../../core/messages.ts";
import { itemAt } from "../../core/result.ts";
import { type SolitaireSetup, solitaire } from "../../games/solitaire/game.ts";
import type { PuzzleKind } from "../../games/solitaire/kinds.ts";
import { makePuzzle } from "../../games/solitaire/make.ts";
import { tellTime } from "../../games/solitaire/words.ts";
import { parseDate } from "../daily/calendar.ts";
import { addDays } from "../daily/dates.ts";
import type { Daily } from "../listing.ts";

const SEED = "daily/";

/** From Sunday, as JavaScript counts. A change here would change the puzzles of days gone by. */
const WEEK: readonly PuzzleKind[] = [
  { size: 10, grade: "hard" },
  { size: 6, grade: "easy" },
  { size: 8, grade: "easy" },
  { size: 8, grade: "medium" },
  { size: 10, grade: "medium" },
  { size: 10, grade: "medium" },
  { size: 8, grade: "hard" },
];

/** The same for everyone, and in every release. */
export function setupOn(date: string): SolitaireSetup {
  const kind = itemAt(WEEK, new Date(date).getUTCDay());
  return { puzzle: makePuzzle(kind, SEED + date), grade: kind.grade };
}

export const dailyPuzzle: Daily = {
  title: () => t("Daily puzzle"),
  tellAttempt: (date) => t("daily puzzle {date}", { date }),
  tellScore: (seconds) => t("Solved in {time}", { time: tellTime(seconds) }),
  recordOn: (date) => ({ game: solitaire.id, seed: SEED + date, setup: setupOn(date), moves: [] }),

  dateOf({ seed, setup }, today) {
    const date = seed.startsWith(SEED) ? parseDate(seed.slice(SEED.length)) : undefined;
    // Further east it is tomorrow already.
    if (!date?.ok || date.value > addDays(today, 1)) return undefined;
    return isAlike(setup, setupOn(date.value)) ? date.value : undefined;
  },
};
