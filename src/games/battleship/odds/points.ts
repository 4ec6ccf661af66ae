/**
 * The half-step grid. It has a point for each square (sign +1), for each side between two squares (−1)
 * and for each corner between four (+1). The signs inside any box add up to 1, and what boxes share is a
 * box. So a signed sum over shared points counts each clash once, however many squares it takes up.
 *
 * A table has `side` points a row, which is twice the board's size: one is to spare for the running sums.
 */
import { LARGEST_SIZE } from "../rules/rules.ts";
import type { Candidates } from "./candidates.ts";

export const MOST_POINTS = (2 * LARGEST_SIZE) ** 2;
export const MOST_BOXES = 2 * LARGEST_SIZE ** 2;

/** The boxes of one ship's candidates, as the places of their corners in a table of points. */
export class Boxes {
  count = 0;
  /** Four for each box: top left, top right, bottom left and bottom right. */
  private readonly corners = new Uint16Array(4 * MOST_BOXES);

  load(candidates: Candidates, side: number): void {
    const { corners } = this;
    this.count = candidates.length;
    for (let box = 0; box < candidates.length; box++) {
      const { row, column, bottom, right } = candidates[box]!;
      const above = 2 * row * side;
      const below = (2 * bottom + 1) * side;
      corners[4 * box] = above + 2 * column;
      corners[4 * box + 1] = above + 2 * right + 1;
      corners[4 * box + 2] = below + 2 * column;
      corners[4 * box + 3] = below + 2 * right + 1;
    }
  }

  /** Notes each box's amount, so many times over, at its corners. `fillBoxes` then spreads it over the inside. */
  mark(points: Float64Array, amounts: Float64Array, times: number): void {
    const { corners, count } = this;
    for (let box = 0; box < count; box++) {
      const amount = times * amounts[box]!;
      points[corners[4 * box]!]! += amount;
      points[corners[4 * box + 1]!]! -= amount;
      points[corners[4 * box + 2]!]! -= amount;
      points[corners[4 * box + 3]!]! += amount;
    }
  }

  /** Gives each box the signed sum of its points, from the running sums of `sumSigned`. */
  sum(sums: Float64Array, amounts: Float64Array): void {
    const { corners, count } = this;
    for (let box = 0; box < count; box++) {
      amounts[box] =
        sums[corners[4 * box]!]! -
        sums[corners[4 * box + 1]!]! -
        sums[corners[4 * box + 2]!]! +
        sums[corners[4 * box + 3]!]!;
    }
  }
}

/** Turns marked corners into the sum, at each point, of the amounts of the boxes that hold it. */
export function fillBoxes(points: Float64Array, side: number): void {
  for (let point = 1; point < side; point++) points[point]! += points[point - 1]!;
  for (let start = side; start < side * side; start += side) {
    let along = 0;
    for (let point = start; point < start + side; point++) {
      along += points[point]!;
      points[point] = along + points[point - side]!;
    }
  }
}

const signedSums = new Float64Array(MOST_POINTS);

/** For each point, the signed sum of those above it and to its left. It holds until the next call. */
export function sumSigned(points: Float64Array, side: number): Float64Array {
  signedSums.fill(0, 0, side);
  for (let start = 0, sign = 1; start < side * (side - 1); start += side) {
    let along = 0;
    signedSums[start + side] = 0;
    // A row has an odd number of points, so the signs go on alternating from one row to the next.
    for (let point = start; point < start + side - 1; point++, sign = -sign) {
      along += sign * points[point]!;
      signedSums[point + side + 1] = along + signedSums[point + 1]!;
    }
  }
  return signedSums;
}
