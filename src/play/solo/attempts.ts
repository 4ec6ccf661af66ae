// The daily boards and challenges in the history. Nothing else is stored about them, so a backup carries everything.
import { PLAYER } from "../../core/game.ts";
import { addDays } from "../daily/dates.ts";
import type { History } from "../storage/history.ts";
import type { SavedGame } from "../storage/saved-game.ts";

/** Their ids end with these letters, so that they are found without reading every game. */
export const ID_ENDINGS = { daily: "db", challenge: "ch" };

/** The attempt that counts at each date's board. */
export function dailyGames(history: History): Promise<Map<string, SavedGame>> {
  return attemptsBy(history, ID_ENDINGS.daily, (saved) => saved.daily?.date);
}

/** The attempt that counts at each challenge's code. */
export function challengeGames(history: History): Promise<Map<string, SavedGame>> {
  return attemptsBy(history, ID_ENDINGS.challenge, (saved) => saved.challenge);
}

/** In a solo game each move of the player is one shot. */
export function shotsIn({ record }: SavedGame): number {
  return record?.moves.filter(({ seat }) => seat === PLAYER).length ?? 0;
}

export function isInStreak({ outcome, daily }: SavedGame): boolean {
  return outcome === "won" && !daily?.isLate;
}

/** Runs of boards that were played on their own days. Today's may still be to come without ending one. */
export function streaksOf(
  games: ReadonlyMap<string, SavedGame>,
  today: string,
): { current: number; longest: number } {
  const endingOn = new Map<string, number>();
  const dates = [...games].filter(([, saved]) => isInStreak(saved)).map(([date]) => date);
  for (const date of dates.sort()) endingOn.set(date, (endingOn.get(addDays(date, -1)) ?? 0) + 1);
  // Someone who has flown west may have played a board that is now still to come.
  const latest = [2, 1, 0, -1].map((days) => endingOn.get(addDays(today, days)));
  return { current: latest.find(Boolean) ?? 0, longest: Math.max(0, ...endingOn.values()) };
}

/** Two windows or devices can each begin a board. The first to be finished counts, and until then the furthest. */
async function attemptsBy(
  history: History,
  ending: string,
  keyOf: (saved: SavedGame) => string | undefined,
): Promise<Map<string, SavedGame>> {
  const attempts = new Map<string, SavedGame>();
  for (const saved of await history.readAll(await history.ids(ending))) {
    const key = keyOf(saved);
    const rival = key && attempts.get(key);
    if (key && (!rival || comesBefore(saved, rival))) attempts.set(key, saved);
  }
  return attempts;
}

function comesBefore(one: SavedGame, other: SavedGame): boolean {
  const [isOver, isOtherOver] = [one.outcome !== "unfinished", other.outcome !== "unfinished"];
  if (isOver !== isOtherOver) return isOver;
  if (!isOver) return shotsIn(one) >= shotsIn(other);
  // A board that was played on its day was played first, whatever a clock has said since.
  if (isInStreak(one) !== isInStreak(other)) return isInStreak(one);
  return (one.updated ?? "") <= (other.updated ?? "");
}
