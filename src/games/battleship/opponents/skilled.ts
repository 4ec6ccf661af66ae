import type { Cell } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { cellsMarked, type Position } from "../rules/position.ts";
import { scoreOf } from "./normal.ts";
import { bestCells, Opponent } from "./opponent.ts";

/** Less than the score of a square beside a hit, so a wounded ship always comes first. */
const BONUS_FOR_THE_COLOUR = 0.5;

/** Level `skilled`: hunts on one colour of a chessboard, and finishes a ship off as `normal` does. */
export class SkilledOpponent extends Opponent {
  aim(position: Position, shots: number, random: Random): Cell[] {
    const untried = cellsMarked(position.marks, "untouched");
    // The colour with fewer squares left is the one that it has been hunting on.
    const lead = untried.length - 2 * untried.filter((cell) => colourOf(cell) === 1).length;
    const colour = lead === 0 ? random.below(2) : Number(lead > 0);
    const scoreWithColour = (cell: Cell): number =>
      scoreOf(position, cell) + (colourOf(cell) === colour ? BONUS_FOR_THE_COLOUR : 0);
    return bestCells(untried, shots, scoreWithColour, random);
  }
}

function colourOf({ row, column }: Cell): number {
  return (row + column) % 2;
}
