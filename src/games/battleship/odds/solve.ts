/** Chooses among the ways to find the odds. docs/odds.md explains each. */
import type { Random } from "../../../core/random.ts";
import { accept, type Result } from "../../../core/result.ts";
import type { CandidateBoard, PerCandidate } from "./candidates.ts";
import { countLayouts, type LayoutCounts } from "./count.ts";
import { sampleLayouts } from "./sampler.ts";
import { noLayout } from "./starts.ts";
import { sweepLayouts } from "./sweep.ts";

/** What each method may spend. Work is counted in steps and never by the clock, so a position always gets one answer. */
export interface Budget {
  /** The most work for a count of up to five ships. */
  readonly count: number;
  /** The most work for a sweep, which bounds its memory too. */
  readonly sweep: number;
  /** How many layouts to sample where neither is affordable. */
  readonly samples: number;
  /** The most work to find the layouts that sampling starts from. */
  readonly search: number;
}

export interface Solution extends LayoutCounts {
  /** Whether every layout was counted. Otherwise the counts are those of a sample. */
  readonly isCounted: boolean;
}

/** The layouts of a board by the best method that the budget affords, or a refusal if none is found. */
export function solve(
  board: CandidateBoard,
  weights: PerCandidate,
  budget: Budget,
  random: Random,
): Result<Solution> {
  const counts = countLayouts(board, weights, budget.count) ?? sweepLayouts(board, weights, budget.sweep);
  if (counts) return counts.total > 0 ? accept({ ...counts, isCounted: true }) : noLayout();
  const sampled = sampleLayouts(board, weights, budget, random);
  return sampled.ok ? accept({ ...sampled.value, isCounted: false }) : sampled;
}
