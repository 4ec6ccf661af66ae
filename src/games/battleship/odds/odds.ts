import { type Cell, Grid } from "../../../core/grid.ts";
import { Random } from "../../../core/random.ts";
import { accept, type Result } from "../../../core/result.ts";
import type { Position } from "../rules/position.ts";
import { CandidateBoard, type Candidates, type PerCandidate } from "./candidates.ts";
import { type Budget, solve } from "./solve.ts";

interface Chances {
  /** For each square, a row at a time, the chance that a ship afloat lies on it. */
  readonly chances: number[][];
  /** The likeliest untouched square, and of equals the first in reading order. None once no ship is afloat. */
  readonly best: Cell | undefined;
}

/** Odds from a count of every layout. Two ships of one length count as different ships. */
export interface ExactOdds extends Chances {
  readonly exact: true;
  /** The layouts that avoid every miss and wreck, cover every hit, and leave no ship wholly hit. */
  readonly total: number;
  /** For each square, the layouts with a ship on it. */
  readonly counts: number[][];
}

/** Odds from a sample of the layouts, or from a count too large to hold exactly. A chance of 0 or 1 is still certain. */
export interface EstimatedOdds extends Chances {
  readonly exact: false;
}

/** Where the ships afloat may be, if every layout that fits a position is equally likely. */
export type Odds = ExactOdds | EstimatedOdds;

/** Enough for any five ships on the largest empty board, in about a second on a fast core, and within 200 MB. */
export const FULL_BUDGET: Budget = {
  count: 320_000_000,
  sweep: 20_000_000,
  samples: 2400,
  search: 20_000_000,
};

/** How near an estimate may come to calling a square certain, either way, without proof. */
const LEAST_DOUBT = 0.001;

/**
 * The odds of a position, or a refusal if no layout fits it. They are exact wherever the budget affords a
 * count. Beyond that they are an estimate, which is the same every time for one position.
 */
export function oddsOf(position: Position, budget: Budget = FULL_BUDGET): Result<Odds> {
  const board = new CandidateBoard(position);
  return weightedOddsOf(board, board.perCandidate(1), budget);
}

/** The same among the layouts whose every ship has a weight of 1, where the other candidates have 0. */
export function weightedOddsOf(board: CandidateBoard, weights: PerCandidate, budget: Budget): Result<Odds> {
  const solved = solve(board, weights, budget, new Random(board.marks.join()));
  if (!solved.ok) return solved;
  const { total, layouts, isCounted } = solved.value;
  const counts = board.perSquare(layouts);
  const shares = counts.map((count) => count / total);
  if (isCounted && Number.isSafeInteger(total))
    return accept({ exact: true, total, counts: inRows(counts, board.size), ...chancesOf(board, shares) });
  return accept({ exact: false, ...chancesOf(board, withDoubt(board, shares, isCounted)) });
}

/**
 * A sample may miss a rare layout, so it proves nothing. A square is surely empty if no candidate covers it, and
 * surely taken if all the candidates of some ship do, or all those that would explain some hit.
 */
function withDoubt(board: CandidateBoard, shares: Float64Array, isCounted: boolean): Float64Array {
  const ones = board.perCandidate(1);
  const possible = isCounted ? shares : board.perSquare(ones);
  const chances = shares.map((share, square) =>
    possible[square] === 0 ? 0 : Math.min(1 - LEAST_DOUBT, Math.max(LEAST_DOUBT, share)),
  );
  const choices: Candidates[] = [...new Set(board.ships), ...board.throughHits(board.candidates).values()];
  for (const candidates of choices) {
    board.perSquare(ones, candidates).forEach((count, square) => {
      if (count === candidates.length) chances[square] = 1;
    });
  }
  return chances;
}

function chancesOf(board: CandidateBoard, chances: Float64Array): Chances {
  let best: number | undefined;
  for (const square of board.squaresMarked("untouched")) {
    if (chances[square]! > (best === undefined ? 0 : chances[best]!)) best = square;
  }
  return {
    chances: inRows(chances, board.size),
    best: best === undefined ? undefined : new Grid(board.size).cellAt(best),
  };
}

function inRows(squares: Float64Array, size: number): number[][] {
  return new Grid(size).map(({ row, column }) => squares[row * size + column]!);
}
