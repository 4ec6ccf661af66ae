import type { Game, GameTypes } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import { LocalGame } from "../../play/local-game.ts";
import { newDetails, newRecord } from "../../play/new-record.ts";
import { goTo } from "./route.ts";
import { gameHistory } from "./storage.ts";

/** Leaves another screen for a new game. It goes by its id, since the latest game may have another setup. */
export function goToNewGame<Types extends GameTypes>(
  game: Game<Types>,
  setUp: (seed: string) => Types["setup"],
): void {
  const details = newDetails();
  const record = newRecord(game, details, setUp(details.seed));
  const opened = unwrap(LocalGame.open(game, record, gameHistory));
  opened.save();
  opened.close();
  goTo(`${game.id}/${opened.saved.id}`);
}
