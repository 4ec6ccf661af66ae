/** The ways to name a board's squares to a person. Records and protocols keep rows and columns. */
import { makeCoordinate, parseCoordinate, rowLetter } from "./coordinates.ts";
import { type Cell, Grid } from "./grid.ts";
import { accept, type Result, refuse } from "./result.ts";
import { quoted } from "./text.ts";
import { plainText } from "./typed.ts";

export const COORDINATES = ["letters", "pairs", "quadrants"] as const;
/** `B7`; `(x, y)` from the bottom left; or `(x, y)` from the middle. */
export type Coordinates = (typeof COORDINATES)[number];

/** The names of one board's squares. */
export interface Naming {
  /** A name to show as a model. */
  readonly example: string;
  name(cell: Cell): string;
  /** Reads a square of the board as people type it. */
  parse(text: string): Result<Cell>;
  columnLabel(column: number): string;
  rowLabel(row: number): string;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

const LONGEST_POINT = 40;
const LONGEST_POINTS = 400;
/** Besides the comma, schools part the numbers with a semicolon, a bar or a stroke. */
const POINT = /^[([]? ?([-+]? ?\d{1,3})(?: ?[,;|/、،] ?| )([-+]? ?\d{1,3}) ?[)\]]?$/;

/** A board of even size has no middle, so there `quadrants` gives `pairs`. */
export function namingOf(coordinates: Coordinates, size: number): Naming {
  return coordinates === "letters" ? new Letters(size) : planeOf(coordinates, size);
}

export function planeOf(coordinates: Exclude<Coordinates, "letters">, size: number): Plane {
  const middle = (size - 1) / 2;
  const isCentred = coordinates === "quadrants" && suitsSize(coordinates, size);
  return new Plane(size, isCentred ? { row: middle, column: middle } : { row: size - 1, column: 0 });
}

export function suitsSize(coordinates: Coordinates, size: number): boolean {
  return coordinates !== "quadrants" || size % 2 === 1;
}

class Letters implements Naming {
  readonly example = "B7";
  readonly name = makeCoordinate;
  readonly rowLabel = rowLetter;

  constructor(private readonly size: number) {}

  parse(text: string): Result<Cell> {
    return parseCoordinate(text, new Grid(this.size));
  }

  columnLabel(column: number): string {
    return String(column + 1);
  }
}

/** A coordinate plane, with a point for each square: x runs right and y runs up. */
export class Plane implements Naming {
  constructor(
    readonly size: number,
    readonly origin: Cell,
  ) {}

  get example(): string {
    return makePoint({ x: this.origin.column > 0 ? -2 : 2, y: 3 });
  }

  pointAt({ row, column }: Cell): Point {
    return { x: column - this.origin.column, y: this.origin.row - row };
  }

  /** The square of a point, unless it is off the board. */
  cellAt({ x, y }: Point): Cell | undefined {
    const cell = { row: this.origin.row - y, column: this.origin.column + x };
    return new Grid(this.size).contains(cell) ? cell : undefined;
  }

  name(cell: Cell): string {
    return makePoint(this.pointAt(cell));
  }

  parse(text: string): Result<Cell> {
    const point = parsePoint(text);
    if (!point.ok) return point;
    const cell = this.cellAt(point.value);
    if (cell) return accept(cell);
    return refuse("off-plane", "{point} is off the board: x and y run from {least} to {most}.", {
      point: makePoint(point.value),
      least: this.columnLabel(0),
      most: this.rowLabel(0),
    });
  }

  columnLabel(column: number): string {
    return String(column - this.origin.column);
  }

  rowLabel(row: number): string {
    return String(this.origin.row - row);
  }
}

export function makePoint({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

/** Reads a point as people type it: `(-2, 3)`, `-2,3`, `-2 3` or `(−2|3)`. */
export function parsePoint(text: string): Result<Point> {
  const tidy = text.length > LONGEST_POINT ? "" : plainNumbers(text);
  const [x, y] = (POINT.exec(tidy) ?? []).slice(1).map((number) => Number(number.replace(" ", "")) || 0);
  return x === undefined || y === undefined
    ? refuse("not-a-point", "{text} is not a point. Give x and then y, such as (2, 3).", {
        text: quoted(text),
      })
    : accept({ x, y });
}

/** The points of a text that holds nothing else, as `(1, 2) (3, 4)` and `1,2 to 3,4` do. Otherwise there are none. */
export function splitPoints(text: string): string[] {
  const tidy = text.length > LONGEST_POINTS ? "" : plainNumbers(text);
  const pair = /[-+]?\d+(?: ?[,;|/、،] ?| )[-+]?\d+/g;
  return /^(?:[ ,;、،()[\]-]|to)*$/.test(tidy.replace(pair, "")) ? (tidy.match(pair) ?? []) : [];
}

/** Text with plain digits, one space for any gap, and a hyphen for any dash or minus sign. */
function plainNumbers(text: string): string {
  return plainText(text)
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ");
}
