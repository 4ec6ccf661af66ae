import { DIRECTIONS, type Direction, Grid } from "../../../core/grid.ts";
import type { Chart } from "../odds/chart.ts";
import type { Hull } from "../rules/ship.ts";
import { squaresOf } from "./leanings.ts";

/** The sunk squares as ships. Marks do not show where touching wrecks part, so the longest line is taken first. */
export function wrecksOf(chart: Chart): Hull[] {
  const grid = new Grid(chart.size);
  const left = new Set(chart.squaresMarked("sunk"));

  function lineFrom(front: number, direction: Direction): Hull {
    const { row, column } = grid.cellAt(front);
    const [stride, start] = direction === "horizontal" ? [1, column] : [chart.size, row];
    let length = 1;
    while (start + length < chart.size && left.has(front + length * stride)) length++;
    return { row, column, direction, length };
  }

  const wrecks: Hull[] = [];
  while (left.size > 0) {
    let longest: Hull | undefined;
    for (const front of left) {
      for (const direction of DIRECTIONS) {
        const line = lineFrom(front, direction);
        if (line.length > (longest?.length ?? 0)) longest = line;
      }
    }
    wrecks.push(longest!);
    for (const square of squaresOf(longest!, chart.size)) left.delete(square);
  }
  return wrecks;
}
