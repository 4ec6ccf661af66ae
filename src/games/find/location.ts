import { type Cell, Grid } from "../../core/grid.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { quoted } from "../../core/text.ts";
import { plainText } from "../../core/typed.ts";

export const MAP_GRID = new Grid(20, 60);
const LONGEST_LOCATION = 40;

/** `(3, 15)` for the third row and the fifteenth column. */
export function makeLocation({ row, column }: Cell): string {
  return `(${row + 1}, ${column + 1})`;
}

/** Reads a row and a column, counted from 1: `3 15`, `3,15` or `(3, 15)`. */
export function parseLocation(text: string): Result<Cell> {
  const tidy = text.length > LONGEST_LOCATION ? "" : plainText(text);
  const [, row, column] = /^[([]?\s*(-?\d+)\s*[\s,;،、]\s*(-?\d+)\s*[)\]]?$/.exec(tidy) ?? [];
  if (row === undefined || column === undefined) {
    return refuse("not-a-location", "{text} is not a location. Give a row and a column, such as 3 15.", {
      text: quoted(text),
    });
  }
  return onMap({ row: Number(row) - 1, column: Number(column) - 1 });
}

export function onMap(cell: Cell): Result<Cell> {
  if (MAP_GRID.contains(cell)) return accept(cell);
  const limits = { rows: MAP_GRID.rows, columns: MAP_GRID.columns };
  return refuse("off-map", "{location} is off the map: rows are 1 to {rows} and columns 1 to {columns}.", {
    location: makeLocation(cell),
    ...limits,
  });
}
