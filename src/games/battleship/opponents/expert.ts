import type { Cell } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { CandidateBoard, type PerCandidate } from "../odds/candidates.ts";
import type { Budget } from "../odds/solve.ts";
import type { Fleet } from "../rules/fleet.ts";
import type { Position } from "../rules/position.ts";
import type { Rules } from "../rules/rules.ts";
import { FleetDrawer } from "./fleet-kinds.ts";
import { Habits, type PastGame } from "./habits.ts";
import { expectedWeights, type Hypothesis } from "./hypotheses.ts";
import { hypothesesAfter, overlookedIn } from "./learning.ts";
import { Opponent } from "./opponent.ts";
import { borderWeight } from "./placement-weights.ts";
import { LEAST_CHANCE, scorerFor } from "./scores.ts";
import { forecastOf, spacingAfter } from "./spacing.ts";
import { chooseVolley } from "./volley.ts";

/** Odds look at the border last, but a fleet that clings to it is easy for a player who expects that. */
const HIDING_PLACES = borderWeight(2.25);

/** For so many shots, each square's score is raised at random by up to this share, so that openings differ. */
const OPENING = { shots: 3, jitter: 0.2 };

/** It may be spent twice on one shot, and an answer must take under half a second. */
const BUDGET: Budget = { count: 20_000_000, sweep: 2_000_000, samples: 120, search: 2_000_000 };

/** Level `expert`: aims by the odds of whole layouts, and hides where odds would not look. docs/opponents.md explains it. */
export class ExpertOpponent extends Opponent {
  /** For each size of board, what the past games on it have taught. */
  private readonly hypothesesBySize: (readonly Hypothesis[])[] = [];
  /** How far the player is believed to keep ships apart, on a board of any size. */
  private readonly spacing: number;

  constructor(private readonly habits: Habits = Habits.none) {
    super();
    this.spacing = spacingAfter(habits.recent);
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
    const weights = expectedWeights(this.hypothesesBySize[board.size]!, board);
    const forecast = forecastOf(position, board, weights, this.spacing, BUDGET, random);
    // A candidate that the samples missed, or that rounding made negative, must still beat a square with no candidate.
    const chances = forecast.chances.map((chance) => Math.max(LEAST_CHANCE, chance));
    const scorer = scorerFor(board, chances, { isSalvo: shots > 1, isSpaced: forecast.spacing > 0.5 });
    const isOpening = board.marks.length - board.squaresMarked("untouched").length < OPENING.shots;
    const scoresOf = (sought: PerCandidate): Float64Array =>
      isOpening ? withJitter(scorer(sought), random) : scorer(sought);
    return chooseVolley(board, chances, scoresOf, shots, random);
  }

  private gamesOn(size: number): PastGame[] {
    return this.habits.recent.filter((game) => game.size === size);
  }
}

function withJitter(scores: Float64Array, random: Random): Float64Array {
  return scores.map((score) => score * (1 + OPENING.jitter * random.fraction()));
}
