/** What gives each captain away. A habit is never broken, so one game can show it. */
import type { Cell } from "../../../core/grid.ts";
import { cellsOf, type Hull } from "../rules/ship.ts";

type Zone = (cell: Cell, size: number) => boolean;

export interface Habit {
  /** Whether the captain would ever put a ship there. */
  readonly allows?: (hull: Hull, size: number) => boolean;
  /** Whether the captain's ships never touch, though the rules would let them. */
  readonly keepsApart?: boolean;
  /** While no ship is wounded, the captain fires at the lowest rank. Squares without one are left to the level. */
  readonly searchRank?: (cell: Cell, size: number) => number | undefined;
  /** The squares that it is about, for a picture of it. */
  readonly zone?: Zone;
}

const coast: Zone = ({ row, column }, size) =>
  Math.min(row, column) === 0 || Math.max(row, column) === size - 1;
const inland: Zone = (cell, size) => !coast(cell, size);
const corners: Zone = ({ row, column }, size) => row % (size - 1) === 0 && column % (size - 1) === 0;
/** Nine squares on a board of odd size, and four on an even one. */
const middle: Zone = ({ row, column }, size) => [row, column].every((at) => Math.abs(2 * at + 1 - size) <= 2);
const north: Zone = ({ row }, size) => row < size - 3;
const colourOfA1: Zone = ({ row, column }) => (row + column) % 2 === 0;

function hidesWithin(zone: Zone): Habit {
  return { zone, allows: (hull, size) => cellsOf(hull).every((cell) => zone(cell, size)) };
}

/** The ship of this length always has a square in the zone. */
function moors(length: number, zone: Zone): Habit {
  return {
    zone,
    allows: (hull, size) => hull.length !== length || cellsOf(hull).some((cell) => zone(cell, size)),
  };
}

function searchesFirst(zone: Zone): Habit {
  return { zone, searchRank: (cell, size) => (zone(cell, size) ? 0 : undefined) };
}

export const HABITS = {
  liesAcross: { allows: ({ direction }) => direction === "horizontal" },
  hugsTheCoast: hidesWithin(coast),
  shunsTheCoast: hidesWithin(inland),
  staysNorth: hidesWithin(north),
  keepsApart: { keepsApart: true },
  smallestInACorner: moors(2, corners),
  longestInTheMiddle: moors(5, middle),
  opensInTheMiddle: searchesFirst(middle),
  opensOnTheCoast: searchesFirst((cell, size) => coast(cell, size) && colourOfA1(cell, size)),
  opensOnOneColour: searchesFirst(colourOfA1),
  searchesFromTheTop: { searchRank: (cell, size) => (colourOfA1(cell, size) ? cell.row : size + cell.row) },
  /** Level `expert` does this by itself. */
  learns: { zone: coast },
} satisfies Record<string, Habit>;

/** Whether a habit says where the captain's own ships are. */
export function narrowsHiding({ allows, keepsApart }: Habit): boolean {
  return allows !== undefined || keepsApart === true;
}
