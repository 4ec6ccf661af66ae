import type { Cell } from "../../../core/grid.ts";
import type { Result } from "../../../core/result.ts";
import type { Fleet } from "../../../games/battleship/rules/fleet.ts";
import type { Playback } from "./playback.ts";

/** What the battle screen plays on: a match on this device, or one that a server referees. It gives views only. */
export interface Table {
  readonly playback: Playback;
  /** Squares that were chosen ahead of the turn, and will be fired at when it comes. */
  readonly queued?: readonly Cell[];
  /** Sets out the ships placed so far. */
  arrange(fleet: Fleet): void;
  /** Places the whole fleet at random. */
  scatter(): void;
  /** Fixes the fleet, or says what is missing. */
  ready(): Result<unknown>;
  fire(cells: readonly Cell[]): Result<unknown>;
}
