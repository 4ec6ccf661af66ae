import { CLASSIC_RULES, fleetOfLengths } from "../rules/presets.ts";
import type { Rules } from "../rules/rules.ts";

type Range = readonly [least: number, most: number];

/** What the puzzles of one level are like. */
export interface PuzzleLevel {
  readonly rules: Rules;
  readonly shipsAfloat: Range;
  /** The runner-up's chance, as a share of the best. */
  readonly closeness: Range;
}

const smallRules = (size: number, lengths: number[]): Rules => ({
  ...CLASSIC_RULES,
  size,
  fleet: fleetOfLengths(lengths),
});

/** Each level has a larger board, more ships to keep in mind, or a closer runner-up. */
export const PUZZLE_LEVELS: readonly PuzzleLevel[] = [
  { rules: smallRules(6, [4, 3, 2]), shipsAfloat: [1, 1], closeness: [0, 0.7] },
  { rules: smallRules(7, [4, 3, 2]), shipsAfloat: [2, 2], closeness: [0.3, 0.75] },
  { rules: smallRules(8, [5, 4, 3, 2]), shipsAfloat: [2, 3], closeness: [0.5, 0.8] },
  { rules: CLASSIC_RULES, shipsAfloat: [2, 2], closeness: [0.65, 0.85] },
  { rules: CLASSIC_RULES, shipsAfloat: [3, 3], closeness: [0.75, 0.9] },
  { rules: CLASSIC_RULES, shipsAfloat: [4, 4], closeness: [0.85, 0.96] },
];
