import { DIRECTIONS } from "../../../core/grid.ts";
import { type Candidates, type PerCandidate, placeOf } from "../odds/candidates.ts";
import type { Hull } from "../rules/ship.ts";
import type { PlacementWeight } from "./placement-weights.ts";

/** One way in which a player might place ships: a weight for each place, scaled so that models can be compared. */
export class PlacementModel {
  /** For each size of board and length of ship, a chance for each place. */
  private readonly tables: Float64Array[][] = [];

  constructor(private readonly weightOf: PlacementWeight) {}

  /** The chance that a ship of this length, alone on the board, is put just there. */
  chanceOf(hull: Hull, size: number): number {
    return this.tableFor(hull.length, size)[placeOf(hull, size)]!;
  }

  /** The chance that a ship, alone on the board, is put in one of its candidates. */
  chanceOfAny(candidates: Candidates, size: number): number {
    const table = this.tableFor(candidates[0]?.length ?? 1, size);
    let sum = 0;
    for (const { place } of candidates) sum += table[place]!;
    return sum;
  }

  /** Shares an amount out among a ship's candidates, by their chances. */
  shareOut(amount: number, candidates: Candidates, size: number, shares: PerCandidate): void {
    const table = this.tableFor(candidates[0]?.length ?? 1, size);
    const scale = amount / this.chanceOfAny(candidates, size);
    for (const { id, place } of candidates) shares[id]! += scale * table[place]!;
  }

  /** The chance that these ships are all put just there, leaving aside that they must not clash. */
  chanceOfAll(hulls: readonly Hull[], size: number): number {
    return hulls.reduce((chance, hull) => chance * this.chanceOf(hull, size), 1);
  }

  private tableFor(length: number, size: number): Float64Array {
    this.tables[size] ??= [];
    this.tables[size][length] ??= this.tabulate(length, size);
    return this.tables[size][length];
  }

  private tabulate(length: number, size: number): Float64Array {
    const weights = new Float64Array(2 * size * size);
    let total = 0;
    for (const direction of DIRECTIONS) {
      for (let along = 0; along + length <= size; along++) {
        for (let across = 0; across < size; across++) {
          const isAcross = direction === "horizontal";
          const hull = {
            row: isAcross ? across : along,
            column: isAcross ? along : across,
            direction,
            length,
          };
          const weight = this.weightOf(hull, size);
          weights[placeOf(hull, size)]! += weight;
          total += weight;
        }
      }
    }
    for (let place = 0; place < weights.length; place++) weights[place]! /= total;
    return weights;
  }
}
