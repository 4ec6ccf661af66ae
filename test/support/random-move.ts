import { Random } from "../../src/core/random.ts";
import { unwrap } from "../../src/core/result.ts";
import { scatter } from "../../src/games/battleship/placement/scatter.ts";
import { Fleet } from "../../src/games/battleship/rules/fleet.ts";
import { cellsMarked } from "../../src/games/battleship/rules/position.ts";
import type { BattleshipMove } from "../../src/games/battleship/rules/state.ts";
import type { BattleshipView } from "../../src/games/battleship/rules/view.ts";

/** A legal move at random, which for one seed and view is always the same. */
export function randomMove(view: BattleshipView, seed = ""): BattleshipMove {
  const random = new Random(`${seed}/${view.seat}/${view.shots.length}`);
  if (!view.own.ready) {
    return { type: "place", layout: unwrap(scatter(Fleet.empty(view.rules), random)).layout, ready: true };
  }
  return {
    type: "fire",
    cells: random.shuffled(cellsMarked(view.enemy.marks, "untouched")).slice(0, view.shotsDue),
  };
}
