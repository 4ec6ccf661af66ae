import { step } from "../../../core/grid.ts";
import type { Fleet } from "../rules/fleet.ts";
import type { Placement } from "../rules/ship.ts";

/**
 * Where a ship comes to rest when it is dropped with its front at `wanted`, which may lie between
 * squares or off the board. Undefined when it fits nowhere in that direction.
 */
export function snap(fleet: Fleet, index: number, wanted: Placement): Placement | undefined {
  const { direction } = wanted;
  const front = fleet.grid.clamp({ row: Math.round(wanted.row), column: Math.round(wanted.column) });

  for (let cell = front; fleet.grid.contains(cell); cell = step(cell, direction, -1)) {
    if (fleet.fits(index, { ...cell, direction })) return { ...cell, direction };
  }

  // The sort is stable and the places come in reading order, so ties go up, then left.
  const distance = ({ row, column }: Placement): number =>
    (row - front.row) ** 2 + (column - front.column) ** 2;
  return fleet.placesFor(index, [direction]).sort((one, other) => distance(one) - distance(other))[0];
}
