import { unwrap } from "../../../../core/result.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import type { BattleshipSetup } from "../../../../games/battleship/rules/state.ts";
import { LocalGame, newDetails } from "../../../../play/local-game.ts";
import { goTo } from "../../../app/route.ts";
import { gameHistory } from "../../../app/storage.ts";
import { nextSetup } from "../preferences.ts";

/** Leaves for a new game that needs no server. It goes by its id, since the latest game may be of another kind. */
export function playOnThisDevice(changes: Partial<BattleshipSetup>): void {
  const details = newDetails(undefined);
  const setup = { ...nextSetup(details.seed), ...changes };
  const game = unwrap(
    LocalGame.open(battleship, { ...details, game: battleship.id, setup, moves: [] }, gameHistory),
  );
  game.save({});
  game.close();
  goTo(`${battleship.id}/${game.saved.id}`);
}
