import { battleship } from "../../../../games/battleship/rules/game.ts";
import type { BattleshipSetup } from "../../../../games/battleship/rules/state.ts";
import { goToNewGame } from "../../../app/new-game.ts";
import { nextSetup } from "../preferences.ts";

/** Leaves for a game that needs no server, and is otherwise as the player last set one up. */
export function playOnThisDevice(changes: Partial<BattleshipSetup>): void {
  goToNewGame(battleship, (seed) => ({ ...nextSetup(seed), ...changes }));
}
