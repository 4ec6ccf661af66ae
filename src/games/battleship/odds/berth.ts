import type { Direction } from "../../../core/grid.ts";
import type { Hull } from "../rules/ship.ts";

/**
 * One place where a ship afloat could lie. No two ships may share a square of their boxes. A box is the
 * hull itself, or where ships may not touch, the hull with a margin to its right and below.
 */
export class Berth implements Hull {
  /** The size of its box, whose margin may lie off the field. */
  readonly width: number;
  readonly height: number;
  /** The last row and column of its box that are on the field. Margins that meet off it also meet on it. */
  readonly bottom: number;
  readonly right: number;
  /** The hull's first square, as a place in reading order. */
  readonly front: number;
  /** How far apart in reading order the hull's squares are. */
  readonly stride: number;

  constructor(
    /** Its place in the chart's list, and so in a tally. */
    readonly id: number,
    readonly row: number,
    readonly column: number,
    readonly direction: Direction,
    readonly length: number,
    /** The hits that it would explain, as places in reading order. */
    readonly hits: readonly number[],
    { size, margin }: { readonly size: number; readonly margin: number },
  ) {
    const isAcross = direction === "horizontal";
    this.width = (isAcross ? length : 1) + margin;
    this.height = (isAcross ? 1 : length) + margin;
    this.bottom = Math.min(size, row + this.height) - 1;
    this.right = Math.min(size, column + this.width) - 1;
    this.front = row * size + column;
    this.stride = isAcross ? 1 : size;
  }

  clashesWith(other: Berth): boolean {
    return (
      this.row <= other.bottom &&
      other.row <= this.bottom &&
      this.column <= other.right &&
      other.column <= this.right
    );
  }

  /** Whether the hull lies on a square, given as a place in reading order. */
  covers(square: number): boolean {
    const part = (square - this.front) / this.stride;
    return Number.isInteger(part) && part >= 0 && part < this.length;
  }

  /** Adds an amount to each square of the hull, in a list of squares in reading order. */
  addTo(squares: Float64Array, amount: number): void {
    for (let part = 0; part < this.length; part++) squares[this.front + part * this.stride]! += amount;
  }
}

/** The berths that are open to one ship. */
export type Berths = readonly Berth[];

/** A number for each berth of a chart, by its id. */
export type PerBerth = Float64Array;
