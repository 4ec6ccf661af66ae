import { makeCoordinate } from "../../../core/coordinates.ts";
import { type Cell, DIRECTIONS, Grid, line, sameCell } from "../../../core/grid.ts";
import { counted } from "../../../core/text.ts";
import { cellsMarked, type Mark, markAt, type Position } from "../rules/position.ts";

/** Why a position cannot be right, and the square to look at, where there is one. */
export interface Flaw {
  readonly reason: string;
  readonly cell?: Cell;
}

export const NO_LAYOUT = "No layout fits this position.";

/**
 * A mistake that a person can see in a position, found without counting. A flaw proves that there is
 * no layout. The converse does not hold: ships that each have room may still not fit all at once.
 */
export function findFlaw(position: Position): Flaw | undefined {
  return findForbiddenTouch(position) ?? findWrongSum(position) ?? findLackOfRoom(position);
}

function findForbiddenTouch({ marks, touching }: Position): Flaw | undefined {
  if (touching) return undefined;
  const grid = new Grid(marks.length);
  for (const cell of cellsMarked(marks, "hit")) {
    const isOtherShip = (near: Cell): boolean =>
      markAt(marks, near) === "sunk" ||
      (markAt(marks, near) === "hit" && near.row !== cell.row && near.column !== cell.column);
    const other = grid.around(cell).find(isOtherShip);
    if (!other) continue;
    const pair = `${makeCoordinate(cell)} and ${makeCoordinate(other)}`;
    return { cell, reason: `${pair} must belong to different ships, but ships may not touch.` };
  }
  return undefined;
}

function findWrongSum({ marks, afloat }: Position): Flaw | undefined {
  const hits = cellsMarked(marks, "hit");
  const squares = afloat.reduce((sum, length) => sum + length, 0);
  const [cell] = hits;
  if (cell && afloat.length === 0) {
    return { cell, reason: `${makeCoordinate(cell)} is a hit on a ship afloat, but no ship is afloat.` };
  }
  const bearable = squares - afloat.length;
  if (hits.length > bearable) {
    const limit = `the ships afloat can take only ${bearable} without one sinking`;
    return { reason: `The board shows ${counted(hits.length, "hit")}, but ${limit}.` };
  }
  const open = hits.length + cellsMarked(marks, "untouched").length;
  if (squares <= open) return undefined;
  return { reason: `The ships afloat need ${counted(squares, "square")}, and the board has ${open} left.` };
}

function findLackOfRoom(position: Position): Flaw | undefined {
  const size = position.marks.length;
  const grid = new Grid(size);
  const coverable = new Set<number>();
  for (const length of new Set(position.afloat)) {
    if (length > size)
      return { reason: `A ship of ${length} squares is too long for a ${size}×${size} board.` };
    const hulls = grid
      .cells()
      .flatMap((front) => DIRECTIONS.map((direction) => line(front, direction, length)))
      .filter((hull) => couldBeAfloat(position, hull));
    if (hulls.length === 0)
      return { reason: `There is no room left for a ship of ${counted(length, "square")}.` };
    for (const cell of hulls.flat()) coverable.add(grid.indexOf(cell));
  }
  const cell = cellsMarked(position.marks, "hit").find((hit) => !coverable.has(grid.indexOf(hit)));
  if (!cell) return undefined;
  const hit = makeCoordinate(cell);
  return { cell, reason: `No ship afloat can cover the hit at ${hit}. If its ship sank, mark it as sunk.` };
}

function couldBeAfloat({ marks, touching }: Position, hull: readonly Cell[]): boolean {
  const is = (cell: Cell, ...kinds: Mark[]): boolean => kinds.some((kind) => kind === markAt(marks, cell));
  if (!hull.every((cell) => is(cell, "untouched", "hit")) || hull.every((cell) => is(cell, "hit")))
    return false;
  if (touching) return true;
  const grid = new Grid(marks.length);
  const isOtherShip = (near: Cell): boolean =>
    is(near, "hit", "sunk") && !hull.some((cell) => sameCell(cell, near));
  return !hull.some((cell) => grid.around(cell).some(isOtherShip));
}
