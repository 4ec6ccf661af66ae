import type { Game, GameTypes } from "../core/game.ts";
import type { MatchDetails, MatchRecord } from "../core/record.ts";
import type { SavedGame } from "./storage/saved-game.ts";

/** A new game's details. A seed that the player chose makes it practice. */
export function newDetails(practiceSeed?: string): MatchDetails {
  if (practiceSeed !== undefined) return { seed: practiceSeed, practice: true };
  return { seed: [Date.now(), Math.random() * 2 ** 53].map((part) => part.toString(36)).join("") };
}

/** A game before its first move. */
export function newRecord<Types extends GameTypes>(
  game: Game<Types>,
  details: MatchDetails,
  setup: Types["setup"],
): MatchRecord {
  return { ...details, game: game.id, setup, moves: [] };
}

/** A copy to play on with, which leaves no trace. A game that its server still holds has nothing to copy. */
export function asPractice(source: SavedGame | MatchRecord): SavedGame | MatchRecord {
  const record = "id" in source ? source.record : source;
  return record ? { ...record, practice: true } : source;
}
