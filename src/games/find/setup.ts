import * as v from "valibot";
import { type Cell, DIRECTIONS, step, turned } from "../../core/grid.ts";
import { parseName } from "../../core/name.ts";
import { Random } from "../../core/random.ts";
import { accept, itemAt, type Result } from "../../core/result.ts";
import { boundedList, type Schema } from "../../core/schema.ts";
import {
  type Counts,
  checkCounts,
  DIFFICULTIES,
  DIFFICULTY_NAMES,
  type Difficulty,
  SQUARES,
} from "./difficulty.ts";
import {
  cellsOf,
  type ItemPlace,
  itemPlaceSchema,
  LONGEST_SHIP,
  POTION_KINDS,
  SHORTEST_SHIP,
  type ShipPlace,
  TRAP_KINDS,
} from "./items.ts";
import { MAP_GRID } from "./location.ts";

const DRAWS_FOR_A_SHIP = 500;

/** Random places for counts that `checkCounts` has accepted. Nothing overlaps. */
function scatterItems({ ships, traps, potions }: Counts, random: Random): ItemPlace[] {
  const fleet = scatterShips(ships, SQUARES - traps - potions, random) ?? packShips(ships, random);
  const taken = new Set(fleet.flatMap(indexesOf));
  const singles = [...deal(TRAP_KINDS, traps, random), ...deal(POTION_KINDS, potions, random)];
  return [
    ...fleet,
    ...singles.map((kind) => {
      let index = random.below(SQUARES);
      while (taken.has(index)) index = random.below(SQUARES);
      taken.add(index);
      return { kind, ...MAP_GRID.cellAt(index) };
    }),
  ];
}

/** The kinds in equal shares, so that each is there, and in a random order. */
function deal<Kind>(kinds: readonly Kind[], count: number, random: Random): Kind[] {
  const order = random.shuffled(kinds);
  return random.shuffled(Array.from({ length: count }, (_, index) => itemAt(order, index % order.length)));
}

/** Ships of every length that cover at most `room` squares; undefined if the map jams. */
function scatterShips(count: number, room: number, random: Random): ShipPlace[] | undefined {
  const taken = new Set<number>();
  const ships: ShipPlace[] = [];
  while (ships.length < count) {
    const longest = Math.min(LONGEST_SHIP, room - taken.size - (count - ships.length - 1) * SHORTEST_SHIP);
    const ship = drawShip(SHORTEST_SHIP + random.below(longest - SHORTEST_SHIP + 1), taken, random);
    if (!ship) return undefined;
    ships.push(ship);
    for (const index of indexesOf(ship)) taken.add(index);
  }
  return ships;
}

function drawShip(length: number, taken: ReadonlySet<number>, random: Random): ShipPlace | undefined {
  for (let draw = 0; draw < DRAWS_FOR_A_SHIP; draw++) {
    const front = MAP_GRID.cellAt(random.below(SQUARES));
    const ship: ShipPlace = { kind: "ship", ...front, direction: random.pick(DIRECTIONS), length };
    const isInside = MAP_GRID.contains(step(front, ship.direction, length - 1));
    if (isInside && indexesOf(ship).every((index) => !taken.has(index))) return ship;
  }
  return undefined;
}

/** For a crowded map: tiles it with the shortest ships, in blocks that run either way, and keeps so many. */
function packShips(count: number, random: Random): ShipPlace[] {
  const length = SHORTEST_SHIP;
  const isCorner = ({ row, column }: Cell): boolean => row % length === 0 && column % length === 0;
  const places = MAP_GRID.cells()
    .filter(isCorner)
    .flatMap((corner) => {
      const direction = corner.row + length > MAP_GRID.rows ? "horizontal" : random.pick(DIRECTIONS);
      const across = turned(direction);
      return Array.from({ length }, (_, lane) => step(corner, across, lane))
        .filter((front) => MAP_GRID.contains(front))
        .map((front): ShipPlace => ({ kind: "ship", ...front, direction, length }));
    });
  return random.shuffled(places).slice(0, count);
}

function indexesOf(place: ItemPlace): number[] {
  return cellsOf(place).map((cell) => MAP_GRID.indexOf(cell));
}

/** The choices and the hidden map of a game of Find the Battleship. */
export interface FindSetup {
  /** The player's name, for the Top 10. */
  readonly name: string;
  readonly difficulty: Difficulty | "custom";
  /** Whether empty water shows the distance to the nearest hidden ship. */
  readonly sonar: boolean;
  readonly items: readonly ItemPlace[];
}

/** What the player chooses before a game. */
export interface FindChoices {
  readonly name: string;
  /** A preset, or custom numbers. */
  readonly difficulty: Difficulty | Counts;
  readonly sonar: boolean;
}

export const setupSchema: Schema<FindSetup> = v.object({
  name: v.pipe(v.string(), v.check(isTidyName)),
  difficulty: v.picklist([...DIFFICULTY_NAMES, "custom"]),
  sonar: v.boolean(),
  items: boundedList(itemPlaceSchema, SQUARES),
});

/** The map that a seed gives, in every front end, or why these choices cannot be played. */
export function findSetup({ name, difficulty, sonar }: FindChoices, seed: string): Result<FindSetup> {
  const player = parseName(name);
  if (!player.ok) return player;
  const isPreset = typeof difficulty === "string";
  const counts = checkCounts(isPreset ? DIFFICULTIES[difficulty] : difficulty);
  if (!counts.ok) return counts;
  const items = scatterItems(counts.value, new Random(`${seed}/map`));
  return accept({ name: player.value, difficulty: isPreset ? difficulty : "custom", sonar, items });
}

function isTidyName(text: string): boolean {
  const name = parseName(text);
  return name.ok && name.value === text;
}
