import { Grid } from "../../../core/grid.ts";
import { linesOf, pieceOf } from "../puzzle.ts";

/** Where one ship could lie. The solver holds each line as bits, with bit 0 for its first square. */
export interface Placement {
  readonly length: number;
  readonly squares: readonly number[];
  /** The symbol that each of its squares would show. */
  readonly pieces: string;
  /** The squares that it touches, corners included. */
  readonly around: readonly number[];
  /** The squares by which it could grow longer. */
  readonly ends: readonly number[];
  /** Its first and last row and column. */
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  readonly line: number;
  /** Its squares in its line. */
  readonly bits: number;
  /** The same, and one more at each end. */
  readonly reach: number;
  /** The lines on its two sides. Off the grid, that is a spare line after the last, which never holds a ship. */
  readonly lineBefore: number;
  readonly lineAfter: number;
}

/** What the solver looks up about a grid of one size. It is worked out once. */
export class Geometry {
  private static readonly known = new Map<string, Geometry>();

  readonly squares: readonly number[];
  readonly lines: readonly (readonly number[])[];
  readonly lineIndexes: readonly number[];
  /** Each line with all its bits set, and the spare line with none. */
  readonly wholeLines: readonly number[];
  /** These four are by square. */
  readonly rowOf: readonly number[];
  readonly columnOf: readonly number[];
  readonly around: readonly (readonly number[])[];
  readonly corners: readonly (readonly number[])[];
  private readonly places = new Map<number, Placement[]>();

  private constructor(readonly grid: Grid) {
    const cells = grid.cells();
    this.squares = [...cells.keys()];
    this.lines = linesOf(grid);
    this.lineIndexes = [...this.lines.keys()];
    this.wholeLines = [...this.lines.map(({ length }) => (1 << length) - 1), 0];
    this.rowOf = cells.map(({ row }) => row);
    this.columnOf = cells.map(({ column }) => column);
    this.around = cells.map((cell) => grid.around(cell).map((other) => grid.indexOf(other)));
    this.corners = this.around.map((around, square) =>
      around.filter((other) => !this.isInLine(square, other)),
    );
  }

  static of({ rows, columns }: Grid): Geometry {
    const size = `${rows}×${columns}`;
    if (!Geometry.known.has(size)) Geometry.known.set(size, new Geometry(new Grid(rows, columns)));
    return Geometry.known.get(size)!;
  }

  /** The square so many rows down and columns right of another, if the grid has it. */
  beside(square: number, down: number, right: number): number | undefined {
    const cell = { row: this.rowOf[square]! + down, column: this.columnOf[square]! + right };
    return this.grid.contains(cell) ? this.grid.indexOf(cell) : undefined;
  }

  /** Every place for a ship of one length. A ship of one square counts as lying in its row. */
  placesOf(length: number): readonly Placement[] {
    if (!this.places.has(length)) {
      const lines = length === 1 ? this.lines.slice(0, this.grid.rows) : this.lines;
      const places = lines.flatMap((squares, line) =>
        squares.slice(length - 1).map((_, start) => this.makePlace(line, start, length)),
      );
      this.places.set(length, places);
    }
    return this.places.get(length)!;
  }

  private makePlace(line: number, start: number, length: number): Placement {
    const squares = this.lines[line]!.slice(start, start + length);
    const near = new Set(squares.flatMap((square) => this.around[square]!));
    const around = [...near].filter((square) => !squares.includes(square)).sort((one, other) => one - other);
    const bits = ((1 << length) - 1) << start;
    const [spare, { rows }] = [this.lines.length, this.grid];
    return {
      length,
      squares,
      pieces: squares.map((_, index) => pieceOf(index, length, line >= rows)).join(""),
      around,
      ends: around.filter((other) => squares.every((square) => this.isInLine(square, other))),
      top: this.rowOf[squares[0]!]!,
      bottom: this.rowOf[squares.at(-1)!]!,
      left: this.columnOf[squares[0]!]!,
      right: this.columnOf[squares.at(-1)!]!,
      line,
      bits,
      reach: bits | (bits << 1) | (bits >> 1),
      lineBefore: line === 0 || line === rows ? spare : line - 1,
      lineAfter: line === rows - 1 ? spare : line + 1,
    };
  }

  private isInLine(one: number, other: number): boolean {
    return this.rowOf[one] === this.rowOf[other] || this.columnOf[one] === this.columnOf[other];
  }
}

export function covers({ top, bottom, left, right }: Placement, row: number, column: number): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

/** How many bits of a line are set, by adding them in pairs, fours and eights. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}
