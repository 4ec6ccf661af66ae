// Sunk ships: where they lie, and how a position's sunk squares divide into them.

import { makeCoordinate } from "../../../../core/coordinates.ts";
import { type Cell, isAmong, sameCell, step } from "../../../../core/grid.ts";
import { sumOf } from "../../../../core/numbers.ts";
import { cellsMarked, type Position } from "../../../../games/battleship/rules/position.ts";
import { FLEETS } from "../../../../games/battleship/rules/presets.ts";
import { LARGEST_SIZE, lengthsOf } from "../../../../games/battleship/rules/rules.ts";
import { cellsOf, type Hull, hullsOver } from "../../../../games/battleship/rules/ship.ts";

export type Wreck = Hull;

/** "C3–C5", or "C3" for a ship of one square. */
export function spanOf(wreck: Wreck): string {
  const back = step(wreck, wreck.direction, wreck.length - 1);
  return wreck.length === 1 ? makeCoordinate(wreck) : `${makeCoordinate(wreck)}–${makeCoordinate(back)}`;
}

/** Every way that a ship of one of these lengths can lie over a square, longest first. Some stick out of the board. */
export function wrecksOver(cell: Cell, lengths: readonly number[]): Wreck[] {
  return [...new Set(lengths)].sort((one, other) => other - one).flatMap((length) => hullsOver(cell, length));
}

/** The lengths that are left once others are taken away; undefined if one of those is not there. */
export function without(lengths: readonly number[], taken: readonly number[]): number[] | undefined {
  const left = [...lengths];
  for (const length of taken) {
    if (!left.includes(length)) return undefined;
    left.splice(left.indexOf(length), 1);
  }
  return left;
}

const USUAL_FLEETS = Object.values(FLEETS).map((fleet) => lengthsOf(fleet));

export function isUsualFleet(lengths: readonly number[]): boolean {
  return USUAL_FLEETS.some((fleet) => without(fleet, lengths)?.length === 0);
}

/** Wrecks that cover a position's sunk squares: the rest of this fleet or a usual one if that fits, and else the longest lines. */
export function wrecksIn({ marks, afloat }: Position, likelyFleet: readonly number[]): Wreck[] {
  const sunk = cellsMarked(marks, "sunk");
  const rests = [likelyFleet, ...USUAL_FLEETS].map((fleet) => without(fleet, afloat));
  return rests.map((lengths) => lengths && coverWith(sunk, lengths)).find(Boolean) ?? coverWithLongest(sunk);
}

/** Wrecks of just these lengths that cover just these squares, if there are any. */
function coverWith(cells: readonly Cell[], lengths: readonly number[]): Wreck[] | undefined {
  if (cells.length !== sumOf(lengths)) return undefined;
  if (cells.length === 0) return [];
  for (const wreck of wrecksOverFirst(cells, lengths)) {
    const rest = coverWith(uncovered(cells, wreck), without(lengths, [wreck.length]) ?? []);
    if (rest) return [wreck, ...rest];
  }
  return undefined;
}

function coverWithLongest(cells: readonly Cell[]): Wreck[] {
  const anyLength = Array.from({ length: LARGEST_SIZE }, (_, index) => index + 1);
  const [wreck] = wrecksOverFirst(cells, anyLength);
  return wreck ? [wreck, ...coverWithLongest(uncovered(cells, wreck))] : [];
}

/** @param cells In reading order, so that the first can only be a ship's front. */
function wrecksOverFirst(cells: readonly Cell[], lengths: readonly number[]): Wreck[] {
  const [first] = cells;
  if (!first) return [];
  return wrecksOver(first, lengths).filter(
    (wreck) => sameCell(wreck, first) && cellsOf(wreck).every((cell) => isAmong(cell, cells)),
  );
}

function uncovered(cells: readonly Cell[], wreck: Wreck): Cell[] {
  return cells.filter((cell) => !isAmong(cell, cellsOf(wreck)));
}
