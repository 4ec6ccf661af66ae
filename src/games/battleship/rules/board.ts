import { offBoard } from "../../../core/coordinates.ts";
import type { Cell } from "../../../core/grid.ts";
import { t } from "../../../core/messages.ts";
import { type Coordinates, namingOf } from "../../../core/naming.ts";
import { accept, type Refusal, type Result, refuse } from "../../../core/result.ts";
import type { Fleet } from "./fleet.ts";
import { type Mark, type Marks, markAt } from "./position.ts";
import type { Ship } from "./ship.ts";

/** One side's board: its fleet, and the marks that the other side's shots have left. */
export class Board {
  constructor(
    readonly fleet: Fleet,
    readonly marks: Marks = fleet.grid.map(() => "untouched"),
  ) {}

  get afloat(): Ship[] {
    return this.fleet.ships.filter((ship) => !this.hasSunk(ship));
  }

  /** How many ships have not been sunk. A side with no fleet, as in a solo game, never loses one. */
  get shipsLeft(): number {
    return this.fleet.rules.fleet.length - this.fleet.ships.filter((ship) => this.hasSunk(ship)).length;
  }

  hasSunk(ship: Ship): boolean {
    return markAt(this.marks, ship.placement) === "sunk";
  }

  /** The board after a shot, or why that square cannot be fired at. */
  receive(cell: Cell): Result<Board> {
    if (!markAt(this.marks, cell)) return offBoard(t("That square"), this.fleet.grid);
    const tried = alreadyTried(this.marks, cell);
    if (tried) return tried;
    const ship = this.fleet.shipAt(cell);
    const struck = this.marked([cell], ship ? "hit" : "miss");
    const isSunk = ship?.cells.every((part) => markAt(struck.marks, part) === "hit");
    return accept(ship && isSunk ? struck.sink(ship) : struck);
  }

  private sink(ship: Ship): Board {
    // Where ships may not touch, the squares around a sunk one are known to be empty.
    const around = this.fleet.rules.touching
      ? []
      : ship.cells.flatMap((cell) => this.fleet.grid.around(cell));
    return this.marked(around, "miss").marked(ship.cells, "sunk");
  }

  private marked(cells: readonly Cell[], mark: Mark): Board {
    let { marks } = this;
    for (const { row, column } of cells) marks = marks.with(row, marks[row]?.with(column, mark) ?? []);
    return new Board(this.fleet, marks);
  }
}

/** The refusal of a shot at a square that has a mark, or undefined if it has none. */
export function alreadyTried(
  marks: Marks,
  cell: Cell,
  coordinates: Coordinates = "letters",
): Refusal | undefined {
  const mark = markAt(marks, cell) ?? "untouched";
  if (mark === "untouched") return undefined;
  return refuse(
    "already-tried",
    "{square} is already marked as {mark, select, miss {empty water} hit {a hit} other {a sunk ship}}. Choose another square.",
    { square: namingOf(coordinates, marks.length).name(cell), mark },
  );
}
