import { type Attempts, dailyAttempts } from "../../../../play/daily/attempts.ts";
import { gameHistory } from "../../../app/storage.ts";
import { useHistory } from "../../../app/use-history.ts";

/** The attempts at daily boards, once they are read. They are read again when `occasion` changes. */
export function useDailyAttempts(occasion?: unknown): Attempts | undefined {
  return useHistory(() => dailyAttempts(gameHistory, "battleship"), occasion);
}
