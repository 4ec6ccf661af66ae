import type { Cell } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { scatter } from "../placement/scatter.ts";
import { Fleet } from "../rules/fleet.ts";
import type { Position } from "../rules/position.ts";
import type { Rules } from "../rules/rules.ts";

/** A computer player. It remembers nothing during a game: the position is all that it knows. */
export abstract class Opponent {
  /** Places a whole fleet, under rules that are known to fit. */
  hide(rules: Rules, random: Random): Fleet {
    return unwrap(scatter(Fleet.empty(rules), random));
  }

  /** Chooses so many different untried squares, the most promising first. */
  abstract aim(position: Position, shots: number, random: Random): Cell[];
}

/** The cells with the highest scores, best first, with ties broken at random. */
export function bestCells(
  cells: readonly Cell[],
  count: number,
  scoreOf: (cell: Cell) => number,
  random: Random,
): Cell[] {
  return random
    .shuffled(cells)
    .map((cell) => ({ cell, score: scoreOf(cell) }))
    .sort((one, other) => other.score - one.score)
    .slice(0, count)
    .map(({ cell }) => cell);
}
