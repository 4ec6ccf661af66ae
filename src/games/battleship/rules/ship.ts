import { type Cell, DIRECTIONS, type Direction, line, step } from "../../../core/grid.ts";
import type { ShipSpec } from "./rules.ts";

/** Where a ship lies: its front is its leftmost or topmost square. */
export interface Placement extends Cell {
  readonly direction: Direction;
}

/** A ship that has a place. */
export class Ship {
  readonly name: string;
  readonly length: number;
  readonly placement: Placement;
  /** Its rightmost or lowest square. */
  readonly back: Cell;

  constructor({ name, length }: ShipSpec, { row, column, direction }: Placement) {
    this.name = name;
    this.length = length;
    this.placement = { row, column, direction };
    this.back = step(this.placement, direction, length - 1);
  }

  /** Its squares, from the front. */
  get cells(): Cell[] {
    return line(this.placement, this.placement.direction, this.length);
  }

  covers(cell: Cell): boolean {
    return this.distanceToBox(cell, cell) === 0;
  }

  /** A king's moves to the other ship: 0 when they overlap, 1 when they touch. */
  distanceTo(other: Ship): number {
    return this.distanceToBox(other.placement, other.back);
  }

  private distanceToBox(topLeft: Cell, bottomRight: Cell): number {
    return Math.max(
      0,
      topLeft.row - this.back.row,
      topLeft.column - this.back.column,
      this.placement.row - bottomRight.row,
      this.placement.column - bottomRight.column,
    );
  }
}

/** A ship's place and length, as plain data. */
export interface Hull extends Placement {
  readonly length: number;
}

export function cellsOf(hull: Hull): Cell[] {
  return line(hull, hull.direction, hull.length);
}

/** Every way that a ship can lie over a square. Some stick out of the board, and a single square has no direction. */
export function hullsOver(cell: Cell, length: number): Hull[] {
  return DIRECTIONS.slice(0, length).flatMap((direction) =>
    line(step(cell, direction, 1 - length), direction, length).map((front) => ({
      ...front,
      direction,
      length,
    })),
  );
}
