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
