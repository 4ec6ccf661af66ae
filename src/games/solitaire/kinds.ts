/** The sizes and grades in which puzzles are made. */

import type { Grade } from "./puzzle.ts";

export const SIZES = [6, 8, 10] as const;
export type Size = (typeof SIZES)[number];

export interface PuzzleKind {
  readonly size: Size;
  readonly grade: Grade;
}

export const USUAL_KIND: PuzzleKind = { size: 10, grade: "easy" };

export const FLEETS: Readonly<Record<Size, readonly number[]>> = {
  6: [3, 2, 2, 1, 1, 1],
  8: [4, 3, 3, 2, 2, 2, 1, 1, 1],
  10: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
};
