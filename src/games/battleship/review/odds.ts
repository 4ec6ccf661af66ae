import { Random } from "../../../core/random.ts";
import { CandidateBoard } from "../odds/candidates.ts";
import { oddsOf } from "../odds/odds.ts";
import { sampleLayouts } from "../odds/sampler.ts";
import type { Position } from "../rules/position.ts";

/** Above this size a game has so many positions, each so slow, that full estimates would take a minute. */
const LARGEST_FULLY_SAMPLED = 12;
const QUICK_SAMPLES = 100;

export interface ReviewOdds {
  /** For each square, in reading order. */
  readonly chances: ArrayLike<number>;
  readonly exact: boolean;
}

/** The odds by which a review judges a position; undefined where an estimate finds no layout of a tight fleet. */
export function oddsForReview(position: Position): ReviewOdds | undefined {
  if (position.marks.length <= LARGEST_FULLY_SAMPLED) {
    const odds = oddsOf(position);
    return odds.ok ? { chances: odds.value.chances.flat(), exact: odds.value.exact } : undefined;
  }
  const board = new CandidateBoard(position);
  const sampled = sampleLayouts(board, board.perCandidate(1), QUICK_SAMPLES, new Random(board.marks.join()));
  if (!sampled.ok) return undefined;
  const { layouts, total } = sampled.value;
  return { chances: board.perSquare(layouts).map((count) => Math.min(1, count / total)), exact: false };
}
