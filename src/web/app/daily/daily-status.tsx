import type { JSX } from "preact";
import { dailyAttempts } from "../../../play/daily/attempts.ts";
import { tellDailyStatus } from "../../../play/daily/words.ts";
import { gameHistory } from "../storage.ts";
import { useHistory } from "../use-history.ts";
import { useToday } from "./use-today.ts";

/** What the menu says of a game of the day to a player who has been here before. */
export function DailyStatus({ game, otherwise }: { game: string; otherwise: string }): JSX.Element {
  const today = useToday();
  const status = useHistory(
    async () => tellDailyStatus(gameHistory, game, await dailyAttempts(gameHistory, game), today),
    today,
  );
  return <>{status === "" ? otherwise : status}</>;
}
