import { type Cell, DIRECTIONS, type Direction, step } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { cellsMarked, hasRoomFor, type Marks, markAt, type Position } from "../rules/position.ts";
import { cellsOf, hullsOver } from "../rules/ship.ts";
import { bestCells, Opponent } from "./opponent.ts";

/** Level `normal`: fires at random until it hits, then tries the squares beside the hit and follows the line. */
export class NormalOpponent extends Opponent {
  aim(position: Position, shots: number, random: Random): Cell[] {
    const untried = cellsMarked(position.marks, "untouched");
    return bestCells(untried, shots, (cell) => scoreOf(position, cell), random);
  }
}

/** The longest line of hits that a shot here would continue; below zero where the rules allow no ship. */
export function scoreOf(position: Position, cell: Cell): number {
  if (!position.touching && !hasRoomForShip(position, cell)) return -1;
  return Math.max(...DIRECTIONS.map((direction) => hitsInLine(position.marks, cell, direction)));
}

function hitsInLine(marks: Marks, cell: Cell, direction: Direction): number {
  let hits = 0;
  for (const way of [-1, 1]) {
    for (let far = 1; markAt(marks, step(cell, direction, way * far)) === "hit"; far++) hits++;
  }
  return hits;
}

/** Whether some ship afloat could cover this square without touching another that has been hit. */
function hasRoomForShip(position: Position, cell: Cell): boolean {
  return [...new Set(position.afloat)]
    .reverse()
    .some((length) => hullsOver(cell, length).some((hull) => hasRoomFor(position, cellsOf(hull))));
}
