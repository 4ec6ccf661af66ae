import { DIRECTIONS, type Direction } from "../../../core/grid.ts";
import { sumOf } from "../../../core/numbers.ts";
import type { Random } from "../../../core/random.ts";
import { itemAt, type Result, refuse } from "../../../core/result.ts";
import { Fleet } from "../rules/fleet.ts";
import { lengthsOf } from "../rules/rules.ts";
import type { Placement } from "../rules/ship.ts";

/** Enough to settle all but freak fleets, and few enough to answer at once. */
const MOST_SEARCH_STEPS = 400_000;

/** Some way to give the unplaced ships a place, or why there is none. With `random`, the way varies. */
export function pack(fleet: Fleet, random?: Random): Result<Fleet> {
  const { size, touching } = fleet.rules;
  const board = { size, touching: String(touching) };
  const length = Math.max(...lengthsOf(fleet.rules.fleet));
  if (length > size) {
    return refuse("ship-too-long", "A ship of {length} squares is too long for a {size}×{size} field.", {
      length,
      size,
    });
  }

  const packer = new Packer(fleet, random);
  if (packer.spare < 0) {
    const squares = sumOf(lengthsOf(fleet.rules.fleet));
    return refuse(
      "fleet-too-large",
      "{touching, select, true {The fleet's {squares} squares are more than fit a {size}×{size} field.} other {The fleet's {squares} squares, with the water that keeps them apart, are more than fit a {size}×{size} field without touching.}}",
      { ...board, squares },
    );
  }
  if (packer.fillFrom(0, packer.spare)) return packer.packed();
  // The rules accepted this fleet by the fixed search, so an unlucky random one must not refuse it.
  if (random && packer.gaveUp) return pack(fleet);
  if (fleet.ships.length > 0)
    return refuse("no-room-left", "The ships already placed leave no room for the rest.");
  return packer.gaveUp
    ? refuse(
        "fleet-too-tight",
        "The fleet is too tight for a {size}×{size} field{touching, select, true {} other { without touching}}: no way to fit it was found.",
        board,
      )
    : refuse(
        "fleet-does-not-fit",
        "There is no way to fit the fleet on a {size}×{size} field{touching, select, true {} other { without touching}}.",
        board,
      );
}

/**
 * A search that fills the board in reading order: each free square either starts a ship or stays water.
 * Where ships may not touch, each is a box with a margin to its right and below, on a board one square larger.
 */
class Packer {
  /** The squares that will stay water. */
  readonly spare: number;
  private readonly margin: number;
  private readonly side: number;
  /** A bit for each taken square, a number a row. */
  private readonly rows: Int32Array;
  private readonly layout: (Placement | null)[];
  private readonly lengths: readonly number[];
  private steps = 0;

  constructor(
    private readonly fleet: Fleet,
    private readonly random?: Random,
  ) {
    this.margin = fleet.rules.touching ? 0 : 1;
    this.side = fleet.rules.size + this.margin;
    this.rows = new Int32Array(this.side);
    this.layout = [...fleet.layout];
    this.lengths = lengthsOf(fleet.rules.fleet);
    for (const ship of fleet.ships) this.toggle(ship.length, ship.placement);
    const area = (length: number): number => (length + this.margin) * (1 + this.margin);
    this.spare = this.lengths.reduce((left, length) => left - area(length), this.side ** 2);
  }

  get gaveUp(): boolean {
    return this.steps > MOST_SEARCH_STEPS;
  }

  packed(): Result<Fleet> {
    return Fleet.of(this.fleet.rules, this.layout);
  }

  fillFrom(start: number, spare: number): boolean {
    if (!this.layout.includes(null)) return true;
    for (let square = start, left = spare; square < this.side ** 2 && left >= 0 && !this.gaveUp; square++) {
      const [row, column] = [Math.floor(square / this.side), square % this.side];
      if ((itemAt(this.rows, row) >> column) & 1) continue;
      this.steps++;
      for (const direction of this.random?.shuffled(DIRECTIONS) ?? DIRECTIONS) {
        if (this.startShip({ row, column, direction }, () => this.fillFrom(square + 1, left))) return true;
      }
      left--;
    }
    return false;
  }

  private startShip(placement: Placement, fillRest: () => boolean): boolean {
    let tried = 0;
    for (const [index, length] of this.lengths.entries()) {
      // Ships of one length are interchangeable, and a single square has no direction.
      if (this.layout[index] || length === tried || (length === 1 && placement.direction === "vertical"))
        continue;
      tried = length;
      if (!this.isFree(length, placement)) continue;
      this.toggle(length, placement);
      this.layout[index] = placement;
      if (fillRest()) return true;
      this.layout[index] = null;
      this.toggle(length, placement);
    }
    return false;
  }

  private isFree(length: number, { row, column, direction }: Placement): boolean {
    const { width, height } = this.box(length, direction);
    if (column + width > this.side || row + height > this.side) return false;
    const bits = ((1 << width) - 1) << column;
    for (let at = row; at < row + height; at++) if (itemAt(this.rows, at) & bits) return false;
    return true;
  }

  private toggle(length: number, { row, column, direction }: Placement): void {
    const { width, height } = this.box(length, direction);
    const bits = ((1 << width) - 1) << column;
    for (let at = row; at < row + height; at++) this.rows[at] = itemAt(this.rows, at) ^ bits;
  }

  private box(length: number, direction: Direction): { width: number; height: number } {
    const [along, across] = [length + this.margin, 1 + this.margin];
    return direction === "horizontal" ? { width: along, height: across } : { width: across, height: along };
  }
}
