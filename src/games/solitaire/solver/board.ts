import {
  EMPTY,
  givenMarks,
  gridOf,
  LONGEST_SIDE,
  type Mark,
  numbersOf,
  type Puzzle,
  SHIP,
  WATER,
} from "../puzzle.ts";
import { countBits, covers, Geometry, type Placement } from "./geometry.ts";

/** Squares that are said to be ships, and squares that are said to be water. */
export interface Settled {
  readonly ships: readonly number[];
  readonly water: readonly number[];
}

/** What all the boards of one puzzle share. */
interface Clues {
  readonly puzzle: Puzzle;
  readonly geometry: Geometry;
  readonly numbers: readonly (number | null)[];
  /** The most ship squares that each line may hold. */
  readonly limits: readonly number[];
  /** The given pieces whose shape is known. */
  readonly shaped: readonly number[];
  /** The fleet's lengths, each once, longest first. */
  readonly lengths: readonly number[];
}

/** What is left to find. It is replaced and never changed, so that copies of a board can share it. */
interface Remainder {
  /** How many ships are missing, by length. A ship is found once it has water or the edge at its ends. */
  readonly missing: readonly number[];
  /** Where they could still lie, by length. */
  readonly places: readonly (readonly Placement[])[];
  /** The bits of each row that belong to a found ship. */
  readonly found: readonly number[];
}

/** The solver's own copy of a puzzle. Marks are only ever added, so to try something out, make a copy. */
export class Board {
  /** Whether marks were added since the remainder was worked out. */
  private isStale = true;

  private constructor(
    readonly clues: Clues,
    /** The bits of each line that are ships, and those that are water. */
    private readonly ships: number[],
    private readonly water: number[],
    /** The squares that are ships. */
    readonly pieces: number[],
    public emptyCount: number,
    private lastRemainder: Remainder,
  ) {}

  static of(puzzle: Puzzle, marks = givenMarks(puzzle)): Board {
    const { fleet, given } = puzzle;
    const geometry = Geometry.of(gridOf(puzzle));
    const lengths = [...new Set(fleet)].sort((one, other) => other - one);
    const shaped = [...given].flatMap((symbol, square) => (".~x".includes(symbol) ? [] : square));
    const suitsShapes = ({ squares, pieces }: Placement): boolean =>
      shaped.every(
        (square) => !squares.includes(square) || given[square] === pieces[squares.indexOf(square)],
      );
    const missing = Array.from({ length: lengths[0]! + 1 }, () => 0);
    for (const length of fleet) missing[length]!++;
    const places = missing.map((count, length) =>
      count ? geometry.placesOf(length).filter(suitsShapes) : [],
    );

    const numbers = numbersOf(puzzle);
    const limits = numbers.map((number) => number ?? LONGEST_SIDE);
    const clues = { puzzle, geometry, numbers, limits, shaped, lengths };
    const noBits = (): number[] => Array.from({ length: geometry.lines.length + 1 }, () => 0);
    const remainder = { missing, places, found: noBits() };
    const board = new Board(clues, noBits(), noBits(), [], given.length, remainder);
    for (let square = 0; square < marks.length; square++) {
      if (marks[square] !== EMPTY) board.mark(square, marks[square] === SHIP);
    }
    return board;
  }

  copy(): Board {
    const { clues, ships, water, pieces, emptyCount, remainder } = this;
    const copy = new Board(clues, ships.slice(), water.slice(), pieces.slice(), emptyCount, remainder);
    copy.isStale = false;
    return copy;
  }

  /** A copy on which no ship may lie at some places. */
  without(excluded: readonly Placement[]): Board {
    const { missing, places, found } = this.remainder;
    const copy = this.copy();
    const left = places.map((ofLength) => ofLength.filter((place) => !excluded.includes(place)));
    copy.lastRemainder = { missing, places: left, found };
    return copy;
  }

  markAt(square: number): Mark {
    const { rowOf, columnOf } = this.clues.geometry;
    const row = rowOf[square]!;
    const bit = 1 << columnOf[square]!;
    if (this.ships[row]! & bit) return SHIP;
    return this.water[row]! & bit ? WATER : EMPTY;
  }

  get marks(): string {
    return Array.from(this.clues.puzzle.given, (_, square) => this.markAt(square)).join("");
  }

  /** Adds marks, which must not go against those that are there. */
  settle({ ships, water }: Settled): this {
    for (const square of ships) if (this.markAt(square) === EMPTY) this.mark(square, true);
    for (const square of water) if (this.markAt(square) === EMPTY) this.mark(square, false);
    return this;
  }

  has({ ships, water }: Settled): boolean {
    for (const square of ships) if (this.markAt(square) !== SHIP) return false;
    for (const square of water) if (this.markAt(square) !== WATER) return false;
    return true;
  }

  contradicts({ ships, water }: Settled): boolean {
    return (
      ships.some((square) => this.markAt(square) === WATER) ||
      water.some((square) => this.markAt(square) === SHIP)
    );
  }

  /** How many more ship squares a line needs, unless its number is hidden. */
  neededIn(line: number): number | undefined {
    const number = this.clues.numbers[line] ?? null;
    return number === null ? undefined : number - countBits(this.ships[line]!);
  }

  emptyBitsOf(line: number): number {
    return this.clues.geometry.wholeLines[line]! & ~(this.ships[line]! | this.water[line]!);
  }

  /** Whether the four corners of a square are all water, or off the grid. */
  hasWaterAtCorners(square: number): boolean {
    const { rowOf, columnOf, wholeLines, grid } = this.clues.geometry;
    const row = rowOf[square]!;
    const corners = ((5 << columnOf[square]!) >> 1) & wholeLines[row]!;
    const above = row > 0 ? this.water[row - 1]! : corners;
    const below = row + 1 < grid.rows ? this.water[row + 1]! : corners;
    return (above & below & corners) === corners;
  }

  hasEmptyAmong(squares: readonly number[]): boolean {
    for (const square of squares) if (this.markAt(square) === EMPTY) return true;
    return false;
  }

  isFound(square: number): boolean {
    const { rowOf, columnOf } = this.clues.geometry;
    return ((this.remainder.found[rowOf[square]!]! >> columnOf[square]!) & 1) === 1;
  }

  emptyAmong(squares: readonly number[]): number[] {
    return squares.filter((square) => this.markAt(square) === EMPTY);
  }

  /** Whether every square of a place is marked as a ship. */
  isFilled({ line, bits }: Placement): boolean {
    return (this.ships[line]! & bits) === bits;
  }

  get remainder(): Remainder {
    if (this.isStale) this.lastRemainder = this.narrow(this.lastRemainder);
    this.isStale = false;
    return this.lastRemainder;
  }

  /** The length of the longest missing ship. */
  get longest(): number | undefined {
    const { missing } = this.remainder;
    return this.clues.lengths.find((length) => missing[length]! > 0);
  }

  /** The places that cover a square. */
  placesOver(square: number): Placement[] {
    const { rowOf, columnOf } = this.clues.geometry;
    const row = rowOf[square]!;
    const column = columnOf[square]!;
    const over: Placement[] = [];
    for (const places of this.remainder.places) {
      for (const place of places) if (covers(place, row, column)) over.push(place);
    }
    return over;
  }

  private mark(square: number, isShip: boolean): void {
    const { rowOf, columnOf, grid } = this.clues.geometry;
    const bits = isShip ? this.ships : this.water;
    bits[rowOf[square]!]! |= 1 << columnOf[square]!;
    bits[grid.rows + columnOf[square]!]! |= 1 << rowOf[square]!;
    if (isShip) this.pieces.push(square);
    this.emptyCount--;
    this.isStale = true;
  }

  /** Crosses off the ships that have been found, and drops the places that no longer fit. */
  private narrow(before: Remainder): Remainder {
    const places = before.places.slice();
    let { missing, found } = before;
    for (const length of this.clues.lengths) {
      if (missing[length] === 0) continue;
      const open: Placement[] = [];
      for (const place of places[length]!) {
        if (!this.fits(place)) continue;
        if (!this.isFilled(place) || this.hasEmptyAmong(place.ends)) open.push(place);
        else if (missing[length]! > 0) {
          missing = missing.with(length, missing[length]! - 1);
          found = withPlace(found, place);
        }
      }
      places[length] = missing[length]! > 0 ? open : [];
    }
    return { missing, places, found };
  }

  /** Whether a ship there would meet no water, touch no other ship, and not overfill its line. */
  private fits({ line, bits, reach, lineBefore, lineAfter }: Placement): boolean {
    const { ships, water } = this;
    if (water[line]! & bits) return false;
    if (((ships[line]! & ~bits) | ships[lineBefore]! | ships[lineAfter]!) & reach) return false;
    return countBits(ships[line]! | bits) <= this.clues.limits[line]!;
  }
}

function withPlace(rows: readonly number[], { top, bottom, left, right }: Placement): number[] {
  const bits = (2 << right) - (1 << left);
  const marked = rows.slice();
  for (let row = top; row <= bottom; row++) marked[row]! |= bits;
  return marked;
}
