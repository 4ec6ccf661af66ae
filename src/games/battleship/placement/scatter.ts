import { DIRECTIONS } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { accept, itemAt, type Result, unwrap } from "../../../core/result.ts";
import type { Fleet } from "../rules/fleet.ts";
import type { Placement } from "../rules/ship.ts";
import { pack } from "./packing.ts";

/** The classic fleet needs three draws on average, and Sea Battle's about 4,000. */
const MOST_DRAWS = 30_000;
const STIRS = 12;

/**
 * Gives the unplaced ships random places, with every legal layout equally likely. A clash redraws
 * them all, because placing ships one by one favours some layouts over others.
 */
export function scatter(fleet: Fleet, random: Random): Result<Fleet> {
  const { unplaced } = fleet;
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const drawn = drawShips(fleet, unplaced, random);
    if (drawn) return accept(drawn);
  }
  // A fleet this tight never fits by luck, so it is packed and then stirred, which is not quite uniform.
  const packed = pack(fleet, random);
  return packed.ok ? accept(stir(packed.value, unplaced, random)) : packed;
}

function drawShips(start: Fleet, unplaced: readonly number[], random: Random): Fleet | undefined {
  let fleet = start;
  for (const index of unplaced) {
    const placement = drawPlacement(fleet.rules.size, itemAt(fleet.rules.fleet, index).length, random);
    if (!fleet.fits(index, placement)) return undefined;
    fleet = unwrap(fleet.place(index, placement));
  }
  return fleet;
}

function drawPlacement(size: number, length: number, random: Random): Placement {
  const direction = random.pick(DIRECTIONS);
  const [along, across] = [random.below(size - length + 1), random.below(size)];
  return direction === "horizontal"
    ? { row: across, column: along, direction }
    : { row: along, column: across, direction };
}

function stir(start: Fleet, movable: readonly number[], random: Random): Fleet {
  let fleet = start;
  for (let round = 0; round < STIRS; round++) {
    for (const index of random.shuffled(movable)) {
      fleet = unwrap(fleet.place(index, random.pick(fleet.placesFor(index))));
    }
  }
  return fleet;
}
