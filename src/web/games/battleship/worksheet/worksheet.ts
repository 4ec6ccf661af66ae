import { signal } from "@preact/signals";
import { JsonFormat } from "../../../../core/format.ts";
import { type Cell, DIRECTIONS, type Direction, Grid, sameCell, step } from "../../../../core/grid.ts";
import {
  type Mark,
  type Marks,
  markAt,
  type Position,
  positionSchema,
} from "../../../../games/battleship/rules/position.ts";
import { CLASSIC_RULES } from "../../../../games/battleship/rules/presets.ts";
import { lengthsOf, type Rules } from "../../../../games/battleship/rules/rules.ts";
import { Stored } from "../../../app/storage.ts";

// Not the position's own text, because a worksheet in mid-edit may be an impossible position.
const worksheetFormat = new JsonFormat<Position>(
  "the odds page's board",
  { format: "flotilla-worksheet", version: 1 },
  positionSchema,
);

export function openingPosition({ size, fleet, touching }: Rules): Position {
  return { afloat: lengthsOf(fleet), touching, marks: new Grid(size).map(() => "untouched") };
}

/** The position that someone is copying from a real board. It is kept between visits, and each edit can be undone. */
class Worksheet {
  private readonly stored = new Stored(
    "odds-worksheet.json",
    worksheetFormat,
    openingPosition(CLASSIC_RULES),
  );
  private readonly earlier = signal<readonly Position[]>([]);
  /** A wreck that is being marked square by square. */
  private run?: { readonly before: Position; readonly cells: readonly Cell[]; readonly after: Position };

  get position(): Position {
    return this.stored.value;
  }

  get canUndo(): boolean {
    return this.earlier.value.length > 0;
  }

  change(changes: Partial<Position>): void {
    this.earlier.value = [...this.earlier.value, this.position];
    this.stored.update(changes);
  }

  undo(): void {
    const last = this.earlier.value.at(-1);
    this.earlier.value = this.earlier.value.slice(0, -1);
    if (last) this.stored.set(last);
  }

  /**
   * Marks a square, or clears one that has that mark already.
   * @returns The length of the ship that sank, if one did.
   */
  mark(cell: Cell, mark: Mark): number | undefined {
    const { marks } = this.position;
    const isClearing = markAt(marks, cell) === mark;
    if (mark === "sunk" && !isClearing) return this.sink(cell);
    this.change({ marks: withMark(marks, [cell], isClearing ? "untouched" : mark) });
    return undefined;
  }

  /**
   * A sinking takes in the line of hits that it ends, or the squares just marked as sunk beside it. If only
   * one such line is the length of a ship afloat, that ship comes off the list.
   */
  private sink(cell: Cell): number | undefined {
    const isBeside = ({ row, column }: Cell): boolean =>
      Math.hypot(row - cell.row, column - cell.column) === 1;
    const run = this.run?.after === this.position && this.run.cells.some(isBeside) ? this.run : undefined;
    const before = run?.before ?? this.position;
    const cells = [...(run?.cells ?? []), cell];
    const { marks, afloat } = before;
    const wreck = wreckThrough({ ...before, marks: withMark(marks, cells, "hit") }, cell);
    this.change({
      marks: withMark(marks, [...cells, ...(wreck ?? [])], "sunk"),
      afloat: wreck ? afloat.toSpliced(afloat.indexOf(wreck.length), 1) : afloat,
    });
    this.run = wreck && wreck.length > cells.length ? undefined : { before, cells, after: this.position };
    return wreck?.length;
  }
}

export const worksheet = new Worksheet();

function withMark(marks: Marks, cells: readonly Cell[], mark: Mark): Marks {
  return new Grid(marks.length).map((square) =>
    cells.some((cell) => sameCell(cell, square)) ? mark : (markAt(marks, square) ?? "untouched"),
  );
}

function wreckThrough({ marks, afloat }: Position, cell: Cell): Cell[] | undefined {
  const lines = DIRECTIONS.map((direction) => lineOfHits(marks, cell, direction));
  const [only, other] = lines.every((line) => line.length === 1)
    ? [[cell]]
    : lines.filter((line) => line.length > 1);
  const fitting = [only, other].filter((line) => line && afloat.includes(line.length));
  return fitting.length === 1 ? fitting[0] : undefined;
}

function lineOfHits(marks: Marks, cell: Cell, direction: Direction): Cell[] {
  const line = [cell];
  for (const way of [-1, 1]) {
    for (
      let next = step(cell, direction, way);
      markAt(marks, next) === "hit";
      next = step(next, direction, way)
    ) {
      line.push(next);
    }
  }
  return line;
}
