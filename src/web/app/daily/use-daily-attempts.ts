import { type Attempts, dailyAttempts } from "../../../play/daily/attempts.ts";
import { gameHistory } from "../storage.ts";
import { useHistory } from "../use-history.ts";

/** The attempts at a game's daily games, once they are read. They are read again when `occasion` changes. */
export function useDailyAttempts(game: string, occasion?: unknown): Attempts | undefined {
  return useHistory(() => dailyAttempts(gameHistory, game), occasion);
}
