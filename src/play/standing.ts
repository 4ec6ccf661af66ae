import type { History } from "./storage/history.ts";
import type { SavedGame } from "./storage/saved-game.ts";
import { type Tally, tallyOf } from "./tally.ts";

export interface Standing {
  readonly canContinue: boolean;
  readonly tally: Tally;
}

/** What a menu says of a game. A result that the player has not seen yet is left out of the tally. */
export async function standingIn(history: History, game: string): Promise<Standing> {
  const { outcome, record, isCounted, isOutcomeUnseen = false } = (await history.latest(game)) ?? {};
  const { wins, losses } = tallyOf(history.storage, game);
  const unseen = (kind: SavedGame["outcome"]): number =>
    Number(isCounted === true && isOutcomeUnseen && outcome === kind);
  return {
    canContinue: outcome === "unfinished" ? record?.moves.length !== 0 : isOutcomeUnseen,
    tally: { wins: wins - unseen("won"), losses: losses - unseen("lost") },
  };
}
