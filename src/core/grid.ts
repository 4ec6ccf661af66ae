/** A square, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export const DIRECTIONS = ["horizontal", "vertical"] as const;
/** Which way a ship runs from its front: `"horizontal"` is right, and `"vertical"` is down. */
export type Direction = (typeof DIRECTIONS)[number];

export function turned(direction: Direction): Direction {
  return direction === "horizontal" ? "vertical" : "horizontal";
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one.row === other.row && one.column === other.column;
}

export function isAmong(cell: Cell, cells: readonly Cell[]): boolean {
  return cells.some((other) => sameCell(other, cell));
}

/** The square so many steps to the right or down; negative steps go back. */
export function step(from: Cell, direction: Direction, steps: number): Cell {
  return direction === "horizontal"
    ? { row: from.row, column: from.column + steps }
    : { row: from.row + steps, column: from.column };
}

/** The squares of a straight line that runs right or down from its front. */
export function line(front: Cell, direction: Direction, length: number): Cell[] {
  // Here and in `Grid.cells`, which every shot needs, `Array.from` takes several times as long as a loop.
  const cells: Cell[] = [];
  for (let steps = 0; steps < length; steps++) cells.push(step(front, direction, steps));
  return cells;
}

/** The shape of a board. It holds no contents. */
export class Grid {
  constructor(
    readonly rows: number,
    readonly columns: number = rows,
  ) {}

  contains({ row, column }: Cell): boolean {
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns;
  }

  /** A square's place in reading order. */
  indexOf({ row, column }: Cell): number {
    return row * this.columns + column;
  }

  cellAt(index: number): Cell {
    return { row: Math.floor(index / this.columns), column: index % this.columns };
  }

  /** Every square, in reading order. */
  cells(): Cell[] {
    const cells: Cell[] = [];
    for (let index = 0; index < this.rows * this.columns; index++) cells.push(this.cellAt(index));
    return cells;
  }

  /** A value for every square, a row at a time. */
  map<Value>(valueAt: (cell: Cell) => Value): Value[][] {
    return Array.from({ length: this.rows }, (_, row) =>
      Array.from({ length: this.columns }, (_, column) => valueAt({ row, column })),
    );
  }

  /** The square of the board that is nearest to one that may be off it. */
  clamp({ row, column }: Cell): Cell {
    return {
      row: Math.max(0, Math.min(this.rows - 1, row)),
      column: Math.max(0, Math.min(this.columns - 1, column)),
    };
  }

  /** The squares that share a side or a corner with this one. */
  around({ row, column }: Cell): Cell[] {
    return [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].map((right) => ({ row: row + down, column: column + right })))
      .filter((cell) => this.contains(cell) && !sameCell(cell, { row, column }));
  }
}
