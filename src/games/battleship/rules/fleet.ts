import { type Cell, DIRECTIONS, type Direction, Grid } from "../../../core/grid.ts";
import { type Coordinates, namingOf } from "../../../core/naming.ts";
import { accept, itemAt, type Result, refuse } from "../../../core/result.ts";
import { listed } from "../../../core/text.ts";
import { shipName } from "./names.ts";
import type { Rules } from "./rules.ts";
import { type Placement, Ship } from "./ship.ts";

/** A place for each ship of the rules' fleet, in its order; null for a ship that has none yet. */
export type Layout = readonly (Placement | null)[];

/** One side's ships, placed so far. A fleet is always legal, and a change gives a new one. */
export class Fleet {
  /** @internal */
  readonly grid: Grid;

  private constructor(
    readonly rules: Rules,
    /** In the order of the rules' fleet. */
    private readonly byNumber: readonly (Ship | null)[],
  ) {
    this.grid = new Grid(rules.size);
  }

  /** A fleet with no ship placed yet. */
  static empty(rules: Rules): Fleet {
    return new Fleet(
      rules,
      rules.fleet.map(() => null),
    );
  }

  /** The fleet with this layout, or why the layout breaks the rules. */
  static of(rules: Rules, layout: Layout): Result<Fleet> {
    if (layout.length !== rules.fleet.length) {
      return refuse("wrong-ship-count", "The fleet has {due} ships, not {count}.", {
        due: rules.fleet.length,
        count: layout.length,
      });
    }
    let fleet = accept(Fleet.empty(rules));
    for (const [index, placement] of layout.entries()) {
      if (fleet.ok && placement) fleet = fleet.value.place(index, placement);
    }
    return fleet;
  }

  /** The ships that have a place. @internal */
  get ships(): Ship[] {
    return this.byNumber.filter((ship) => ship !== null);
  }

  /** Where each ship lies, as a `place` move takes it. */
  get layout(): Layout {
    return this.byNumber.map((ship) => ship?.placement ?? null);
  }

  /** The numbers, in the rules' fleet, of the ships that have no place yet. */
  get unplaced(): number[] {
    return this.byNumber.flatMap((ship, index) => (ship ? [] : [index]));
  }

  /** This fleet if every ship has a place, or else what is missing. */
  whole(): Result<Fleet> {
    const missing = this.unplaced.map((index) => shipName(itemAt(this.rules.fleet, index).name));
    if (missing.length === 0) return accept(this);
    if (missing.length <= 3)
      return refuse("ships-unplaced", "First place the {ships}.", { ships: listed(missing) });
    return refuse("many-ships-unplaced", "First place the {ship} and {more} more ships.", {
      ship: itemAt(missing, 0),
      more: missing.length - 1,
    });
  }

  /** The ship that lies on a square. @internal */
  shipAt(cell: Cell): Ship | undefined {
    return this.byNumber.find((ship) => ship?.covers(cell)) ?? undefined;
  }

  /** The fleet with this ship placed or moved, or why it cannot lie there. */
  place(index: number, placement: Placement, coordinates: Coordinates = "letters"): Result<Fleet> {
    const ship = this.shipFor(index, placement);
    const obstacle = this.obstacleTo(index, ship);
    if (!obstacle) return accept(new Fleet(this.rules, this.byNumber.with(index, ship)));
    const placed = {
      ship: shipName(ship.name),
      square: namingOf(coordinates, this.rules.size).name(placement),
    };
    if (obstacle === "edge") {
      return refuse(
        "ship-off-board",
        "The {ship} at {square} would stick out of the field: it is {length} long.",
        { ...placed, length: ship.length },
      );
    }
    const both = { ...placed, other: shipName(obstacle.name) };
    return ship.distanceTo(obstacle) === 0
      ? refuse("ships-overlap", "The {ship} at {square} would overlap the {other}.", both)
      : refuse("ships-touch", "The {ship} at {square} would touch the {other}.", both);
  }

  /** Whether this ship could lie there, given where the others are. */
  fits(index: number, placement: Placement): boolean {
    return !this.obstacleTo(index, this.shipFor(index, placement));
  }

  /** Every place where this ship could lie, in reading order for each direction. */
  placesFor(index: number, directions: readonly Direction[] = DIRECTIONS): Placement[] {
    const cells = this.grid.cells();
    return directions
      .flatMap((direction) => cells.map((cell) => ({ ...cell, direction })))
      .filter((placement) => this.fits(index, placement));
  }

  private shipFor(index: number, placement: Placement): Ship {
    return new Ship(itemAt(this.rules.fleet, index), placement);
  }

  private obstacleTo(index: number, ship: Ship): Ship | "edge" | undefined {
    if (!this.grid.contains(ship.placement) || !this.grid.contains(ship.back)) return "edge";
    const gap = this.rules.touching ? 1 : 2;
    return (
      this.byNumber.find((other, at) => at !== index && other && ship.distanceTo(other) < gap) ?? undefined
    );
  }
}
