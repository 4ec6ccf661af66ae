import { sumOf } from "../../../core/numbers.ts";
import type { Puzzle } from "../puzzle.ts";
import { Board } from "./board.ts";
import { deduceAll, endsInBreach } from "./deductions.ts";
import { Effort } from "./effort.ts";
import type { Placement } from "./geometry.ts";

export interface Count {
  /** Ships of one length are not told apart. */
  readonly total: number;
  /** The marks of the first two. */
  readonly solutions: readonly string[];
  /** The effort ran out, so there may be more. */
  readonly isCutShort: boolean;
}

/** Counts a puzzle's solutions, and stops at `most`. A ship either lies at a place or does not, and the rules do the rest. */
export function countSolutions(puzzle: Puzzle, most = Infinity, effort = new Effort()): Count {
  const solutions: string[] = [];
  let total = 0;

  function search(start: Board): void {
    for (let board = start; total < most && effort.spendOn(board); ) {
      if (endsInBreach(deduceAll(board))) return;
      if (board.emptyCount === 0) {
        if (total++ < 2) solutions.push(board.marks);
        return;
      }
      const place = placeToTry(board);
      search(board.copy().settle({ ships: place.squares, water: place.around }));
      board = board.without([place]);
    }
  }

  if (!wrongTotalOf(puzzle)) search(Board.of(puzzle));
  return { total, solutions, isCutShort: effort.isSpent };
}

/** The rows or the columns, if their numbers cannot add up to the fleet. It is the usual slip in copying a puzzle. */
export function wrongTotalOf(puzzle: Puzzle): { lines: "rows" | "columns"; total: number } | undefined {
  const squares = sumOf(puzzle.fleet);
  for (const lines of ["rows", "columns"] as const) {
    const total = sumOf(puzzle[lines].map((number) => number ?? 0));
    if (total > squares || (total < squares && !puzzle[lines].includes(null))) return { lines, total };
  }
  return undefined;
}

/** One of the fewest alternatives: the places of the longest ship, or those over a piece. */
function placeToTry(board: Board): Placement {
  let fewest = board.remainder.places[board.longest!]!;
  for (const square of board.pieces) {
    const over = board.isFound(square) ? fewest : board.placesOver(square);
    if (over.length < fewest.length) fewest = over;
  }
  return fewest[0]!;
}
