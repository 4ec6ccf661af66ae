// The daily games in the history. Nothing else is stored about them, so a backup carries everything.
import { accept, type Result, refuse } from "../../core/result.ts";
import type { History } from "../storage/history.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import type { Summary } from "../storage/summary.ts";
import { tellDate } from "./calendar.ts";
import { addDays, isOverdue, localDate } from "./dates.ts";

/** The attempt that counts, by date. */
export type Attempts = ReadonlyMap<string, Summary>;

/** A deleted game still stands for its day. */
export async function dailyAttempts(history: History, game: string): Promise<Attempts> {
  return dailyAttemptsIn(await history.allSummaries(), game);
}

export function dailyAttemptsIn(summaries: readonly Summary[], game: string): Attempts {
  return attemptsBy(summaries, ({ kind, daily }) => (kind.game === game ? daily?.date : undefined));
}

/** The attempt that counts at a date's game, or a new one, which is kept from its first move. */
export async function dailyGameOn(history: History, game: string, date: string): Promise<Result<SavedGame>> {
  const today = localDate(history.now());
  const attempt = (await dailyAttempts(history, game)).get(date);
  const saved = attempt && (await history.readToPlay(attempt.id));
  if (attempt && !saved)
    return refuse("attempt-unread", "Your game of {date} cannot be read just now.", { date: tellDate(date) });
  if (saved) {
    const isLeftTooLong = saved.outcome === "unfinished" && isOverdue(date, today);
    return accept(isLeftTooLong ? { ...saved, daily: { date, isLate: true } } : saved);
  }
  if (date > today)
    return refuse("future-date", "The game of {date} is not open yet. Today is {today}.", {
      date: tellDate(date),
      today: tellDate(today),
    });
  const record = (await history.entryOf(game))?.daily?.recordOn(date);
  return accept({ ...history.begin(game), record, daily: { date, isLate: date < today || undefined } });
}

export function isInStreak({ kind, daily }: Summary): boolean {
  return kind.outcome === "won" && !daily?.isLate;
}

/** Runs of games that were played on their own days. Today's may still be to come without ending one. */
export function streaksOf(attempts: Attempts, today: string): { current: number; longest: number } {
  const endingOn = new Map<string, number>();
  const dates = [...attempts].filter(([, attempt]) => isInStreak(attempt)).map(([date]) => date);
  for (const date of dates.sort()) endingOn.set(date, (endingOn.get(addDays(date, -1)) ?? 0) + 1);
  // Someone who has flown west may have played a board that is now still to come.
  const latest = [2, 1, 0, -1].map((days) => endingOn.get(addDays(today, days)));
  return { current: latest.find(Boolean) ?? 0, longest: Math.max(0, ...endingOn.values()) };
}

/** Two windows or devices can each begin a game. The first to be finished counts, and until then the latest played. */
export function attemptsBy(
  summaries: readonly Summary[],
  occasionOf: (summary: Summary) => string | undefined,
): Attempts {
  const attempts = new Map<string, Summary>();
  for (const summary of summaries) {
    const occasion = occasionOf(summary);
    if (occasion === undefined || summary.kind.outcome === "damaged") continue;
    const rival = attempts.get(occasion);
    if (!rival || comesBefore(summary, rival)) attempts.set(occasion, summary);
  }
  return attempts;
}

function comesBefore(one: Summary, other: Summary): boolean {
  const [isOver, isOtherOver] = [one.kind.outcome !== "unfinished", other.kind.outcome !== "unfinished"];
  if (isOver !== isOtherOver) return isOver;
  if (!isOver) return one.time >= other.time;
  // A game that was played on its day was played first, whatever a clock has said since.
  if (isInStreak(one) !== isInStreak(other)) return isInStreak(one);
  return one.time < other.time;
}
