/**
 * The half-step grid. It has a point for each square (sign +1), for each side between two squares (−1)
 * and for each corner between four (+1). The signs inside any box add up to 1, and what boxes share is a
 * box. So a signed sum over shared points counts each clash once, however many squares it takes up.
 */
import type { Candidates } from "./candidates.ts";

export const LARGEST_COUNTED_SIZE = 10;

/** Points along a side, with one to spare for the far corners of the running sums. */
const SIDE = 2 * LARGEST_COUNTED_SIZE;
export const POINTS = SIDE * SIDE;

const signedSums = new Float64Array(POINTS);

/** Notes each candidate's amount at the corners of its box. `fillBoxes` then spreads it over the inside. */
export function markBoxes(points: Float64Array, candidates: Candidates, amounts: Float64Array): void {
  for (let index = 0; index < candidates.length; index++) {
    const { row, column, bottom, right } = candidates[index]!;
    const amount = amounts[index]!;
    const above = 2 * row * SIDE;
    const below = (2 * bottom + 1) * SIDE;
    points[above + 2 * column]! += amount;
    points[above + 2 * right + 1]! -= amount;
    points[below + 2 * column]! -= amount;
    points[below + 2 * right + 1]! += amount;
  }
}

/** Turns marked corners into the sum, at each point, of the amounts of the boxes that hold it. */
export function fillBoxes(points: Float64Array): void {
  for (let point = 1; point < SIDE; point++) points[point]! += points[point - 1]!;
  for (let start = SIDE; start < POINTS; start += SIDE) {
    let along = 0;
    for (let point = start; point < start + SIDE; point++) {
      along += points[point]!;
      points[point] = along + points[point - SIDE]!;
    }
  }
}

/** Running signed sums of the points, for `sumBoxes`. They hold until the next call. */
export function sumSigned(points: Float64Array): Float64Array {
  for (let start = 0, sign = 1; start < POINTS - SIDE; start += SIDE) {
    let along = 0;
    // A row has an odd number of points, so the signs go on alternating from one row to the next.
    for (let point = start; point < start + SIDE - 1; point++, sign = -sign) {
      along += sign * points[point]!;
      signedSums[point + SIDE + 1] = along + signedSums[point + 1]!;
    }
  }
  return signedSums;
}

/** Gives each candidate the signed sum of the points in its box. */
export function sumBoxes(sums: Float64Array, candidates: Candidates, amounts: Float64Array): void {
  for (let index = 0; index < candidates.length; index++) {
    const { row, column, bottom, right } = candidates[index]!;
    const above = 2 * row * SIDE;
    const below = (2 * bottom + 1) * SIDE;
    amounts[index] =
      sums[below + 2 * right + 1]! -
      sums[below + 2 * column]! -
      sums[above + 2 * right + 1]! +
      sums[above + 2 * column]!;
  }
}
