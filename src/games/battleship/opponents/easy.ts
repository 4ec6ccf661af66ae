import type { Cell } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { cellsMarked, type Position } from "../rules/position.ts";
import { Opponent } from "./opponent.ts";

/** Level `easy`: always fires at random. */
export class EasyOpponent extends Opponent {
  aim({ marks }: Position, shots: number, random: Random): Cell[] {
    return random.shuffled(cellsMarked(marks, "untouched")).slice(0, shots);
  }
}
