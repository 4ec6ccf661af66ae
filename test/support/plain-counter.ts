import type { Puzzle } from "../../src/games/solitaire/puzzle.ts";

/** Every solution of a small puzzle. It shares nothing with the solver: it fills in square after square, and checks. */
export function allSolutions({ fleet, rows, columns, given }: Puzzle): string[] {
  const [height, width] = [rows.length, columns.length];
  const grid = rows.map(() => columns.map(() => 0));
  const at = (row: number, column: number): number => grid[row]?.[column] ?? 0;
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const found: string[] = [];

  function symbolAt(row: number, column: number): string {
    const sides = [at(row, column - 1), at(row, column + 1), at(row - 1, column), at(row + 1, column)].join(
      "",
    );
    return { "0000": "o", "0100": "<", "1000": ">", "0001": "^", "0010": "v" }[sides] ?? "#";
  }

  function isSolution(): boolean {
    const lengths: number[] = [];
    for (const [square, symbol] of [...given].entries()) {
      const [row, column] = [Math.floor(square / width), square % width];
      if (!at(row, column)) continue;
      if (!".x".includes(symbol) && symbol !== symbolAt(row, column)) return false;
      if (at(row - 1, column) || at(row, column - 1)) continue;
      let length = 1;
      while (at(row, column + 1) ? at(row, column + length) : at(row + length, column)) length++;
      lengths.push(length);
    }
    return String(lengths.sort((one, other) => other - one)) === String(fleet);
  }

  function fill(square: number, left: number): void {
    if (square === height * width) {
      if (left === 0 && isSolution())
        found.push(grid.flatMap((row) => row.map((ship) => (ship ? "x" : "~"))).join(""));
      return;
    }
    const [row, column] = [Math.floor(square / width), square % width];
    const line = grid[row] ?? [];
    const fits = (number: number | null | undefined, count: number, toCome: number): boolean =>
      typeof number !== "number" || (count <= number && count + toCome >= number);
    for (const ship of given[square] === "." ? [0, 1] : given[square] === "~" ? [0] : [1]) {
      if (ship && (left === 0 || at(row - 1, column - 1) || at(row - 1, column + 1))) continue;
      line[column] = ship;
      const inColumn = sum(rows.map((_, other) => at(other, column)));
      if (fits(rows[row], sum(line), width - 1 - column) && fits(columns[column], inColumn, height - 1 - row))
        fill(square + 1, left - ship);
      line[column] = 0;
    }
  }

  fill(0, sum(fleet));
  return found;
}
