import type { Cell } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import type { PerCandidate } from "../odds/candidates.ts";
import { CandidateBoard } from "../odds/candidates.ts";
import { canCount, countLayouts, type LayoutCounts } from "../odds/count.ts";
import { sampleLayouts } from "../odds/sampler.ts";
import type { Fleet } from "../rules/fleet.ts";
import type { Position } from "../rules/position.ts";
import type { Rules } from "../rules/rules.ts";
import { FleetDrawer } from "./fleet-kinds.ts";
import { Habits, type PastGame } from "./habits.ts";
import { densityOf } from "./hard.ts";
import { expectedWeights, type Hypothesis } from "./hypotheses.ts";
import { hypothesesAfter, overlookedIn } from "./learning.ts";
import { Opponent } from "./opponent.ts";
import { borderWeight } from "./placement-weights.ts";
import { LEAST_CHANCE, scorerFor } from "./scores.ts";
import { chooseVolley } from "./volley.ts";

/** Odds look at the border last, but a fleet that clings to it is easy for a player who expects that. */
const HIDING_PLACES = borderWeight(2.25);

/** For so many shots, each square's score is raised at random by up to this share, so that openings differ. */
const OPENING = { shots: 3, jitter: 0.2 };

const SAMPLES = 120;

/** Level `expert`: aims by the odds of whole layouts, and hides where odds would not look. docs/opponents.md explains it. */
export class ExpertOpponent extends Opponent {
  private readonly hypothesesBySize: (readonly Hypothesis[])[] = [];

  constructor(private readonly habits: Habits = Habits.none) {
    super();
  }

  override hide(rules: Rules, random: Random): Fleet {
    const overlooked = overlookedIn(this.gamesOn(rules.size), rules.size);
    return new FleetDrawer(rules, (hull, size) => HIDING_PLACES(hull, size) * overlooked(hull, size)).draw(
      random,
    );
  }

  aim(position: Position, shots: number, random: Random): Cell[] {
    const board = new CandidateBoard(position);
    this.hypothesesBySize[board.size] ??= hypothesesAfter(this.gamesOn(board.size), board.size);
    const chances = chancesOf(board, expectedWeights(this.hypothesesBySize[board.size]!, board), random);
    const scorer = scorerFor(board, chances, shots > 1);
    const isOpening = board.marks.length - board.squaresMarked("untouched").length < OPENING.shots;
    const scoresOf = (sought: PerCandidate): Float64Array =>
      isOpening ? withJitter(scorer(sought), random) : scorer(sought);
    return chooseVolley(board, chances, scoresOf, shots, random);
  }

  private gamesOn(size: number): PastGame[] {
    return this.habits.recent.filter((game) => game.size === size);
  }
}

/** For each candidate, the chance that a ship lies in it. */
function chancesOf(board: CandidateBoard, weights: PerCandidate, random: Random): PerCandidate {
  const { total, layouts } = canCount(board)
    ? countLayouts(board, weights)
    : estimate(board, weights, random);
  // A candidate that the samples missed, or that rounding made negative, must still beat a square with no candidate.
  return board.weigh(({ id }) => (total > 0 ? Math.max(LEAST_CHANCE, layouts[id]! / total) : LEAST_CHANCE));
}

function estimate(board: CandidateBoard, weights: PerCandidate, random: Random): LayoutCounts {
  const sampled = sampleLayouts(board, weights, SAMPLES, random);
  return sampled.ok ? sampled.value : { total: 1, layouts: densityOf(board, weights) };
}

function withJitter(scores: Float64Array, random: Random): Float64Array {
  return scores.map((score) => score * (1 + OPENING.jitter * random.fraction()));
}
