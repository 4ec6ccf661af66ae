import { type Cell, Grid } from "../../../core/grid.ts";
import { Random } from "../../../core/random.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import type { Position } from "../rules/position.ts";
import { CandidateBoard } from "./candidates.ts";
import { canCount, countLayouts, type LayoutCounts, NO_LAYOUT } from "./count.ts";
import { sampleLayouts } from "./sampler.ts";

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

/** Odds from a sample of the layouts. */
export interface EstimatedOdds extends Chances {
  readonly exact: false;
}

/** Where the ships afloat may be, if every layout that fits a position is equally likely. */
export type Odds = ExactOdds | EstimatedOdds;

const SAMPLES = 600;

/**
 * The odds of a position, or a refusal if no layout fits it. They are exact for up to five ships afloat on
 * a board up to 10×10. Beyond that they are an estimate, which is the same every time for one position.
 */
export function oddsOf(position: Position): Result<Odds> {
  const board = new CandidateBoard(position);
  const weights = board.perCandidate(1);
  if (board.ships.length === 0 && board.hits.length > 0) return refuse(NO_LAYOUT);
  if (!canCount(board)) {
    const sampled = sampleLayouts(board, weights, SAMPLES, new Random(board.marks.join()));
    return sampled.ok ? accept({ exact: false, ...chancesOf(board, sampled.value) }) : sampled;
  }
  const counted = countLayouts(board, weights);
  if (counted.total === 0) return refuse(NO_LAYOUT);
  const counts = inRows(board.perSquare(counted.layouts), board.size);
  return accept({ exact: true, total: counted.total, counts, ...chancesOf(board, counted) });
}

function chancesOf(board: CandidateBoard, { total, layouts }: LayoutCounts): Chances {
  // An estimate adds up fractions, whose rounding must not make a certainty look like anything else.
  const chances = board.perSquare(layouts).map((count) => (count / total > 1 - 1e-12 ? 1 : count / total));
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
