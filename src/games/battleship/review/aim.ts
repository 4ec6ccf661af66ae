/**
 * What a shot earns towards the aim score: its chance of a hit, above a guess's. Chance alone is blind to a search pattern,
 * which pays only later, by leaving no gaps. docs/coach.md has the measurements behind the two constants.
 */
import type { Cell } from "../../../core/grid.ts";
import { meanOf } from "../../../core/numbers.ts";
import { cellsMarked, type Position } from "../rules/position.ts";
import type { AimPoints, ReviewedShot } from "./types.ts";

/** A searching shot that keeps to the chessboard is let off this share of what it fell short of the best chance. */
const CHESSBOARD_CREDIT = 0.75;
/** Chances differ far less in a search than round a hit, and would be drowned. */
const SEARCH_WEIGHT = 2;
const LEAST_ON_OFFER = 1e-9;

export function aimPointsOf(
  {
    cell,
    chance,
    bestChance,
    blindChance,
  }: Pick<ReviewedShot, "cell" | "chance" | "bestChance" | "blindChance">,
  { marks }: Position,
  chanceOf: (cell: Cell) => number,
): AimPoints {
  if (cellsMarked(marks, "hit").length > 0)
    return { aimEarned: chance - blindChance, aimOnOffer: bestChance - blindChance };
  const untried = cellsMarked(marks, "untouched");
  const colourOf = ({ row, column }: Cell): number => (row + column) % 2;
  // The search is on the colour with fewer squares left. While they are level, it may take either.
  const colours = [0, 1].filter(
    (colour) => 2 * untried.filter((one) => colourOf(one) === colour).length <= untried.length,
  );
  const creditFor = (one: Cell): number =>
    colours.includes(colourOf(one)) && chanceOf(one) > 0
      ? CHESSBOARD_CREDIT * Math.max(0, bestChance - chanceOf(one))
      : 0;
  // A guess lands on that colour about half the time, and must still earn nothing.
  const guess = blindChance + meanOf(untried.map(creditFor));
  return {
    aimEarned: SEARCH_WEIGHT * (chance + creditFor(cell) - guess),
    aimOnOffer: SEARCH_WEIGHT * (bestChance - guess),
  };
}

/** The aim of any number of shots or games, from their points added up. */
export function aimOf({ aimEarned, aimOnOffer }: AimPoints): number {
  return Math.max(0, aimEarned / Math.max(LEAST_ON_OFFER, aimOnOffer));
}
