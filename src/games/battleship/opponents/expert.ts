import type { Cell } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import type { PerBerth } from "../odds/berth.ts";
import { Chart } from "../odds/chart.ts";
import { canCount, countLayouts, type Tally } from "../odds/count.ts";
import { sampleLayouts } from "../odds/estimate.ts";
import type { Fleet } from "../rules/fleet.ts";
import type { Position } from "../rules/position.ts";
import type { Rules } from "../rules/rules.ts";
import { FleetDrawer } from "./fleet-drawer.ts";
import { Habits, type PastGame } from "./habits.ts";
import { densityOf } from "./hard.ts";
import { expectedWeights, type Hunch } from "./hunches.ts";
import { borderLeaning } from "./leanings.ts";
import { hunchesAfter, overlookedIn } from "./learning.ts";
import { Opponent } from "./opponent.ts";
import { chooseVolley } from "./volley.ts";
import { LEAST_CHANCE, worthIn } from "./worth.ts";

/** Odds look at the border last, but a fleet that clings to it is easy for a player who expects that. */
const HIDING_PLACES = borderLeaning(2.25);

/** For so many shots, each square's worth is raised at random by up to this share, so that openings differ. */
const OPENING = { shots: 3, whim: 0.2 };

const SAMPLES = 120;

/** Level `expert`: aims by the odds of whole layouts, and hides where odds would not look. docs/opponents.md explains it. */
export class ExpertOpponent extends Opponent {
  private readonly hunchesBySize: (readonly Hunch[])[] = [];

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
    const chart = new Chart(position);
    this.hunchesBySize[chart.size] ??= hunchesAfter(this.gamesOn(chart.size), chart.size);
    const chances = chancesOf(chart, expectedWeights(this.hunchesBySize[chart.size]!, chart), random);
    const worthOf = worthIn(chart, chances, shots > 1);
    const isOpening = chart.marks.length - chart.squaresMarked("untouched").length < OPENING.shots;
    const scoresOf = (sought: PerBerth): Float64Array =>
      isOpening ? withWhim(worthOf(sought), random) : worthOf(sought);
    return chooseVolley(chart, chances, scoresOf, shots, random);
  }

  private gamesOn(size: number): PastGame[] {
    return this.habits.recent.filter((game) => game.size === size);
  }
}

/** For each berth, the chance that a ship lies in it. */
function chancesOf(chart: Chart, weights: PerBerth, random: Random): PerBerth {
  const { total, layouts } = canCount(chart)
    ? countLayouts(chart, weights)
    : estimate(chart, weights, random);
  // A berth that the samples missed, or that rounding made negative, must still beat a square with no berth.
  return chart.weigh(({ id }) => (total > 0 ? Math.max(LEAST_CHANCE, layouts[id]! / total) : LEAST_CHANCE));
}

function estimate(chart: Chart, weights: PerBerth, random: Random): Tally {
  const sampled = sampleLayouts(chart, weights, SAMPLES, random);
  return sampled.ok ? sampled.value : { total: 1, layouts: densityOf(chart, weights) };
}

function withWhim(worths: Float64Array, random: Random): Float64Array {
  return worths.map((worth) => worth * (1 + OPENING.whim * random.fraction()));
}
