import type { JSX } from "preact";
import { tellDailyStatus } from "../../../play/battleship/solo-words.ts";
import { useDailyAttempts } from "./solo/use-daily-attempts.ts";
import { useToday } from "./solo/use-today.ts";

/** What the menu says of today's board to a player who has been here before. */
export function DailyStatus({ otherwise }: { otherwise: string }): JSX.Element {
  const [today, games] = [useToday(), useDailyAttempts()];
  return <>{games && (tellDailyStatus(games, today) || otherwise)}</>;
}
