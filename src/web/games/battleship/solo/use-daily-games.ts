import { useLayoutEffect, useState } from "preact/hooks";
import type { SavedGame } from "../../../../play/saved-game.ts";
import { dailyGames } from "../../../../play/solo/attempts.ts";
import { gameHistory } from "../../../app/storage.ts";

/** The attempts at daily boards by date, once they are read. They are read again when `occasion` changes. */
export function useDailyGames(occasion?: unknown): ReadonlyMap<string, SavedGame> | undefined {
  const [read, setRead] = useState<{ occasion: unknown; games: Map<string, SavedGame> }>();
  useLayoutEffect(
    () => void dailyGames(gameHistory).then((games) => setRead({ occasion, games })),
    [occasion],
  );
  return read?.occasion === occasion ? read?.games : undefined;
}
