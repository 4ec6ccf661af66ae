import type { GameTypes } from "../core/game.ts";
import type { MatchDetails } from "../core/record.ts";

/** Whatever chooses moves for a seat: a level of the computer, here or in a worker, or an outside bot. */
export interface Player<Types extends GameTypes> {
  /** It is given a view, so it cannot cheat. If it cannot move, it throws an error that says why. */
  chooseMove(view: Types["view"], details: MatchDetails): Types["move"] | Promise<Types["move"]>;
  /** Shows it how a game ended. */
  finish?(view: Types["view"]): void;
  /** Shows it a game that has entered the player's tally, once. */
  learn?(view: Types["view"]): void;
  /** Frees its worker or process. */
  close?(): void | Promise<void>;
}
