import { sumOf } from "../../../core/numbers.ts";
import { cellsMarked } from "./position.ts";
import { lengthsOf } from "./rules.ts";
import { shipsAfloat, type WatersView } from "./view.ts";

/** How near one side is to being sunk. Both sides know all of it. */
export interface Damage {
  readonly hits: number;
  readonly hitsToSink: number;
  readonly danger?: "last ship" | "last hit";
}

export function damageOf(waters: WatersView): Damage {
  const { marks, ships } = waters;
  const hits = cellsMarked(marks, "hit").length + cellsMarked(marks, "sunk").length;
  const hitsToSink = sumOf(lengthsOf(ships));
  const isLastShip = ships.length > 1 && shipsAfloat(waters).length === 1;
  const isLastHit = hits > 0 && hits === hitsToSink - 1;
  return { hits, hitsToSink, danger: isLastHit ? "last hit" : isLastShip ? "last ship" : undefined };
}
