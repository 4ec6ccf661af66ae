import type { Cell, Grid } from "../../core/grid.ts";
import type { Key } from "./terminal.ts";

/** Where a key takes a cursor. It stops at the edges. */
export function moved({ row, column }: Cell, key: Key, grid: Grid): Cell {
  const targets: Partial<Record<Key, Cell>> = {
    up: { row: row - 1, column },
    down: { row: row + 1, column },
    left: { row, column: column - 1 },
    right: { row, column: column + 1 },
    home: { row, column: 0 },
    end: { row, column: grid.columns },
    pageup: { row: 0, column },
    pagedown: { row: grid.rows, column },
  };
  return grid.clamp(targets[key] ?? { row, column });
}

/** How far a key moves down a list that shows so many rows at once. The caller stops it at the ends. */
export function stepsThroughList(key: Key, page: number): number {
  const forwards: Partial<Record<Key, number>> = {
    down: 1,
    right: page,
    pagedown: page,
    space: page,
    end: Infinity,
  };
  const backwards: Partial<Record<Key, number>> = { up: 1, left: page, pageup: page, home: Infinity };
  return (forwards[key] ?? 0) - (backwards[key] ?? 0);
}
