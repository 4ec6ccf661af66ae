import { Random } from "../../../core/random.ts";
import type { Opponent } from "../opponents/opponent.ts";
import type { BattleshipMove } from "./state.ts";
import { type BattleshipView, positionOf } from "./view.ts";

/** What an opponent does next. It is given a view, so it cannot cheat, and a seed, so a reload changes nothing. */
export function chooseMove(opponent: Opponent, view: BattleshipView, seed: string): BattleshipMove {
  if (!view.own.ready) {
    const { layout } = opponent.hide(view.rules, new Random(`${seed}/fleet`));
    return { type: "place", layout, ready: true };
  }
  const random = new Random(`${seed}/shot/${view.shots.length}`);
  return { type: "fire", cells: opponent.aim(positionOf(view), view.shotsDue, random) };
}
