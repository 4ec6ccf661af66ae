import type { Cell } from "../../core/grid.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import type { Counts } from "./difficulty.ts";
import { type Family, type Item, type ItemPlace, itemOf } from "./items.ts";
import { MAP_GRID, makeLocation, onMap } from "./location.ts";

/** Where everything lies. It never changes during a game, and nothing on it overlaps. */
export class SeaMap {
  private constructor(
    /** In the order of the places that they were made from. */
    readonly items: readonly Item[],
    private readonly bySquare: ReadonlyMap<number, Item>,
  ) {}

  static of(places: readonly ItemPlace[]): Result<SeaMap> {
    const items = places.map(itemOf);
    const bySquare = new Map<number, Item>();
    for (const item of items) {
      for (const cell of item.cells) {
        const inside = onMap(cell);
        if (!inside.ok) return inside;
        if (bySquare.has(MAP_GRID.indexOf(cell)))
          return refuse("items-overlap", "Two things overlap at {location}.", {
            location: makeLocation(cell),
          });
        bySquare.set(MAP_GRID.indexOf(cell), item);
      }
    }
    return accept(new SeaMap(items, bySquare));
  }

  get counts(): Counts {
    const count = (family: Family): number => this.items.filter((item) => item.family === family).length;
    return { ships: count("ship"), traps: count("trap"), potions: count("potion") };
  }

  itemOn(cell: Cell): Item | undefined {
    return this.bySquare.get(MAP_GRID.indexOf(cell));
  }
}

/** The sonar's reading: squares to the nearest of these items' ships, where a diagonal counts as one. */
export function distanceToShip({ row, column }: Cell, items: readonly Item[]): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    if (item.family !== "ship") continue;
    for (const cell of item.cells) {
      nearest = Math.min(nearest, Math.max(Math.abs(cell.row - row), Math.abs(cell.column - column)));
    }
  }
  return nearest;
}
