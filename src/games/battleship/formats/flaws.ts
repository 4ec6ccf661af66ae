import { makeCoordinate } from "../../../core/coordinates.ts";
import { type Cell, DIRECTIONS, Grid, line } from "../../../core/grid.ts";
import { t } from "../../../core/messages.ts";
import { sumOf } from "../../../core/numbers.ts";
import { type Refusal, refuse } from "../../../core/result.ts";
import { cellsMarked, hasRoomFor, markAt, type Position } from "../rules/position.ts";

/** Why a position cannot be right, and the square to look at, where there is one. */
export interface Flaw {
  readonly reason: string;
  readonly cell?: Cell;
}

type NameSquare = (cell: Cell) => string;

/** The refusal of a position that no layout fits, with the flaw where one is known. */
export function refuseLayout(flaw?: Flaw): Refusal {
  const refusal = refuse("flaw-unknown", "No layout fits this position.");
  return flaw ? { ...refusal, reason: `${refusal.reason} ${flaw.reason}` } : refusal;
}

/**
 * A mistake that a person can see in a position, found without counting. A flaw proves that there is
 * no layout. The converse does not hold: ships that each have room may still not fit all at once.
 */
export function findFlaw(position: Position, nameSquare: NameSquare = makeCoordinate): Flaw | undefined {
  return (
    findForbiddenTouch(position, nameSquare) ??
    findWrongSum(position, nameSquare) ??
    findLackOfRoom(position, nameSquare)
  );
}

function findForbiddenTouch({ marks, touching }: Position, nameSquare: NameSquare): Flaw | undefined {
  if (touching) return undefined;
  const grid = new Grid(marks.length);
  for (const cell of cellsMarked(marks, "hit")) {
    const isOtherShip = (near: Cell): boolean =>
      markAt(marks, near) === "sunk" || (markAt(marks, near) === "hit" && isDiagonal(cell, near));
    const other = grid.around(cell).find(isOtherShip);
    if (other) return flawOfTouch(cell, other, nameSquare);
  }
  return undefined;
}

/** Wrecks that meet at a corner, where ships may not touch. The ships afloat may have layouts all the same. */
export function findTouchingWrecks(
  { marks, touching }: Position,
  nameSquare: NameSquare = makeCoordinate,
): Flaw | undefined {
  const grid = new Grid(marks.length);
  for (const cell of touching ? [] : cellsMarked(marks, "sunk")) {
    const other = grid.around(cell).find((near) => markAt(marks, near) === "sunk" && isDiagonal(cell, near));
    if (other) return flawOfTouch(cell, other, nameSquare);
  }
  return undefined;
}

export function flawOfTouch(cell: Cell, other: Cell, nameSquare: NameSquare = makeCoordinate): Flaw {
  const squares = { square: nameSquare(cell), other: nameSquare(other) };
  return {
    cell,
    reason: t("{square} and {other} must belong to different ships, but ships may not touch.", squares),
  };
}

function isDiagonal(one: Cell, other: Cell): boolean {
  return one.row !== other.row && one.column !== other.column;
}

function findWrongSum({ marks, afloat }: Position, nameSquare: NameSquare): Flaw | undefined {
  const hits = cellsMarked(marks, "hit");
  const squares = sumOf(afloat);
  const [cell] = hits;
  if (cell && afloat.length === 0) {
    return {
      cell,
      reason: t("{square} is a hit on a ship afloat, but no ship is afloat.", { square: nameSquare(cell) }),
    };
  }
  const bearable = squares - afloat.length;
  if (hits.length > bearable) {
    return {
      reason: t(
        "The board shows {hits, plural, one {# hit} other {# hits}}, but the ships afloat can take only {most} without one sinking.",
        { hits: hits.length, most: bearable },
      ),
    };
  }
  const open = hits.length + cellsMarked(marks, "untouched").length;
  if (squares <= open) return undefined;
  return {
    reason: t(
      "The ships afloat need {squares, plural, one {# square} other {# squares}}, and the board has {open} left.",
      { squares, open },
    ),
  };
}

function findLackOfRoom(position: Position, nameSquare: NameSquare): Flaw | undefined {
  const size = position.marks.length;
  const grid = new Grid(size);
  const coverable = new Set<number>();
  for (const length of new Set(position.afloat)) {
    if (length > size)
      return {
        reason: t("A ship of length {length} is too long for a {size}×{size} board.", { length, size }),
      };
    const hulls = grid
      .cells()
      .flatMap((front) => DIRECTIONS.map((direction) => line(front, direction, length)))
      .filter((hull) => couldBeAfloat(position, hull));
    if (hulls.length === 0)
      return { reason: t("There is no room left for a ship of length {length}.", { length }) };
    for (const cell of hulls.flat()) coverable.add(grid.indexOf(cell));
  }
  const cell = cellsMarked(position.marks, "hit").find((hit) => !coverable.has(grid.indexOf(hit)));
  if (!cell) return undefined;
  return {
    cell,
    reason: t("No ship afloat can cover the hit at {square}. If its ship sank, mark it as sunk.", {
      square: nameSquare(cell),
    }),
  };
}

function couldBeAfloat(position: Position, hull: readonly Cell[]): boolean {
  return hasRoomFor(position, hull) && hull.some((cell) => markAt(position.marks, cell) === "untouched");
}
