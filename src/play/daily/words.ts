// What both front ends say of the games of the day.
import { t } from "../../core/messages.ts";
import type { History } from "../storage/history.ts";
import { type Attempts, streaksOf } from "./attempts.ts";

/** What a menu says of today's game. It is empty for someone who has neither begun it nor a streak. */
export async function tellDailyStatus(
  history: History,
  game: string,
  attempts: Attempts,
  today: string,
): Promise<string> {
  const attempt = attempts.get(today);
  const streak = streaksOf(attempts, today).current;
  const parts = [
    attempt?.kind.outcome === "won" && (await history.entryOf(game))?.daily?.tellScore(attempt.score ?? 0),
    attempt?.kind.outcome === "unfinished" && t("Not finished yet"),
    streak > 0 && t("{streak, plural, one {# day} other {# days}} in a row", { streak }),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function tellStreaks(attempts: Attempts, today: string): string {
  return t("Your streak: {current}. Your longest: {longest}.", streaksOf(attempts, today));
}
