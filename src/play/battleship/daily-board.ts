import { t } from "../../core/messages.ts";
import type { MatchRecord } from "../../core/record.ts";
import { dailyLayout } from "../../games/battleship/solo/daily-fleet.ts";
import { recordOfRound } from "../../games/battleship/solo/round.ts";
import { addDays, isOverdue } from "../daily/dates.ts";
import type { Daily } from "../listing.ts";

/** A record does not name its date, so it is known by its fleet, among those of so many days. */
const DAYS_SEARCHED = 366;

export const dailyBoard: Daily = {
  title: () => t("Daily board"),
  tellAttempt: (date) => t("daily board {date}", { date }),
  tellScore: (shots) => t("{shots, plural, one {# shot} other {# shots}}", { shots }),
  recordOn: (date) => recordOfRound({ layout: dailyLayout(date), shots: [] }),

  dateOf({ seed }, today) {
    // Further east it is tomorrow already.
    const dates = Array.from({ length: DAYS_SEARCHED }, (_, days) => addDays(today, 1 - days));
    return seed.startsWith("solo/") ? dates.find((date) => this.recordOn(date).seed === seed) : undefined;
  },
};

/** Whether a link to this game would give away a fleet that others are still to sink for their streaks. */
export function spoilsDailyBoard(record: MatchRecord, today: string): boolean {
  const date = dailyBoard.dateOf(record, today);
  return date !== undefined && !isOverdue(date, today);
}
