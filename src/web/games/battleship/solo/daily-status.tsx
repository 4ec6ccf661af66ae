import type { JSX } from "preact";
import { tellDailyStanding } from "../../../../play/solo/words.ts";
import { useDailyGames } from "./use-daily-games.ts";
import { useToday } from "./use-today.ts";

/** What the menu says of today's board to a player who has been here before. */
export function DailyStatus({ otherwise }: { otherwise: string }): JSX.Element {
  const [today, games] = [useToday(), useDailyGames()];
  return <>{games && (tellDailyStanding(games, today) || otherwise)}</>;
}
