import { dailyGames } from "../../../../play/solo/attempts.ts";
import type { SavedGame } from "../../../../play/storage/saved-game.ts";
import { gameHistory } from "../../../app/storage.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";

/** The attempts at daily boards by date, once they are read. They are read again when `occasion` changes. */
export function useDailyGames(occasion?: unknown): ReadonlyMap<string, SavedGame> | undefined {
  return useLoaded(() => dailyGames(gameHistory), occasion);
}
