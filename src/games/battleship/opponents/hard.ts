import type { Cell } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import type { PerBerth } from "../odds/berth.ts";
import { Chart } from "../odds/chart.ts";
import type { Position } from "../rules/position.ts";
import { type Leaning, noLeaning } from "./leanings.ts";
import { Opponent } from "./opponent.ts";
import { chooseVolley } from "./volley.ts";

/** How many berths in open water one is worth for each hit that it explains. */
const WORTH_OF_A_HIT = 50;

/** Level `hard`: takes each ship alone, and fires at the square where the most of their berths cross. */
export class HardOpponent extends Opponent {
  /** The level expects nothing of the other side, but a measure of hiding does. */
  constructor(private readonly expected: Leaning = noLeaning) {
    super();
  }

  aim(position: Position, shots: number, random: Random): Cell[] {
    const chart = new Chart(position);
    const promise = densityOf(
      chart,
      chart.weigh((berth) => this.expected(berth, chart.size)),
    );
    return chooseVolley(chart, promise, (left) => chart.perSquare(left), shots, random);
  }
}

/** Each berth's weight, once for every ship that could take it, and far more if it explains hits. */
export function densityOf(chart: Chart, weights: PerBerth): PerBerth {
  const density = chart.perBerth(0);
  for (const berths of chart.ships) {
    for (const { id, hits } of berths)
      density[id]! += hits.length === 0 ? weights[id]! : weights[id]! * WORTH_OF_A_HIT ** hits.length;
  }
  return density;
}
