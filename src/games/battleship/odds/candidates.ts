import { DIRECTIONS, type Direction, Grid } from "../../../core/grid.ts";
import type { Mark, Position } from "../rules/position.ts";
import type { Hull } from "../rules/ship.ts";

/**
 * One place where a ship afloat could lie. No two ships may share a square of their boxes. A box is the
 * hull itself, or where ships may not touch, the hull with a margin to its right and below.
 */
export class Candidate implements Hull {
  /** The size of its box, whose margin may lie off the board. */
  readonly width: number;
  readonly height: number;
  /** The last row and column of its box that are on the board. Margins that meet off it also meet on it. */
  readonly bottom: number;
  readonly right: number;
  /** The hull's first square, as a place in reading order. */
  readonly front: number;
  /** How far apart in reading order the hull's squares are. */
  readonly stride: number;
  /** Its number by `placeOf`. */
  readonly place: number;

  constructor(
    /** Its index in the board's list of candidates. */
    readonly id: number,
    readonly row: number,
    readonly column: number,
    readonly direction: Direction,
    readonly length: number,
    /** The hits that it would explain, as places in reading order. */
    readonly hits: readonly number[],
    { size, margin }: { readonly size: number; readonly margin: number },
  ) {
    const isAcross = direction === "horizontal";
    this.width = (isAcross ? length : 1) + margin;
    this.height = (isAcross ? 1 : length) + margin;
    this.bottom = Math.min(size, row + this.height) - 1;
    this.right = Math.min(size, column + this.width) - 1;
    this.front = row * size + column;
    this.stride = isAcross ? 1 : size;
    this.place = placeOf(this, size);
  }

  clashesWith(other: Candidate): boolean {
    return (
      this.row <= other.bottom &&
      other.row <= this.bottom &&
      this.column <= other.right &&
      other.column <= this.right
    );
  }

  /** Whether the hull lies on a square, given as a place in reading order. */
  covers(square: number): boolean {
    const part = (square - this.front) / this.stride;
    return Number.isInteger(part) && part >= 0 && part < this.length;
  }

  /** Adds an amount to each square of the hull, in a list of squares in reading order. */
  addTo(squares: Float64Array, amount: number): void {
    for (let part = 0; part < this.length; part++) squares[this.front + part * this.stride]! += amount;
  }
}

/** The candidates that are open to one ship. */
export type Candidates = readonly Candidate[];

/** A number for each candidate of a board, by its id. */
export type PerCandidate = Float64Array;

/** A number for each place of one ship. A single square has no direction. */
export function placeOf({ row, column, direction, length }: Hull, size: number): number {
  return 2 * (row * size + column) + (direction === "vertical" && length > 1 ? 1 : 0);
}

const NO_HITS: readonly number[] = [];

/** A position with every candidate that it leaves open to each ship, taken alone. Squares are numbered in reading order. */
export class CandidateBoard {
  readonly size: number;
  /** The gap that a ship keeps around it: 1 where ships may not touch. */
  readonly margin: number;
  readonly marks: readonly Mark[];
  /** The squares of the hits on ships that are still afloat. */
  readonly hits: readonly number[];
  /** The candidates of each ship afloat, longest ship first. Ships of one length share a list. */
  readonly ships: readonly Candidates[];
  private readonly all: Candidate[] = [];
  /** By length and place. */
  private readonly byPlace: (Candidate | undefined)[][] = [];

  constructor({ marks, afloat, touching }: Position) {
    this.size = marks.length;
    this.margin = touching ? 0 : 1;
    this.marks = ([] as Mark[]).concat(...marks);
    this.hits = this.squaresMarked("hit");
    const lengths = afloat.toSorted((one, other) => other - one);
    const byLength = new Map([...new Set(lengths)].map((length) => [length, this.findCandidates(length)]));
    this.ships = lengths.map((length) => byLength.get(length)!);
  }

  /** The board before the first shot. */
  static open(size: number, afloat: readonly number[], touching: boolean): CandidateBoard {
    return new CandidateBoard({ marks: new Grid(size).map(() => "untouched"), afloat, touching });
  }

  /** The candidates of all lengths, in the order of their ids. */
  get candidates(): Candidates {
    return this.all;
  }

  /** The candidate that lies just where a hull does, if the position leaves it open. */
  candidateAt(hull: Hull): Candidate | undefined {
    return this.byPlace[hull.length]?.[placeOf(hull, this.size)];
  }

  squaresMarked(mark: Mark): number[] {
    const squares: number[] = [];
    for (let square = 0; square < this.marks.length; square++) {
      if (this.marks[square] === mark) squares.push(square);
    }
    return squares;
  }

  /** For each hit, those of the candidates that would explain it. */
  throughHits(candidates: Candidates): Map<number, Candidates> {
    const through = new Map(this.hits.map((hit): [number, Candidate[]] => [hit, []]));
    for (const candidate of candidates) for (const hit of candidate.hits) through.get(hit)!.push(candidate);
    return through;
  }

  /** The same number for every candidate. */
  perCandidate(value: number): PerCandidate {
    return new Float64Array(this.all.length).fill(value);
  }

  weigh(weightOf: (candidate: Candidate) => number): PerCandidate {
    const weights = this.perCandidate(0);
    for (const candidate of this.all) weights[candidate.id] = weightOf(candidate);
    return weights;
  }

  /** For each square, the sum of the amounts of the candidates that cover it. */
  perSquare(amounts: PerCandidate, candidates: Candidates = this.all): Float64Array {
    const squares = new Float64Array(this.marks.length);
    for (const candidate of candidates) candidate.addTo(squares, amounts[candidate.id]!);
    return squares;
  }

  private findCandidates(length: number): Candidates {
    const first = this.all.length;
    this.byPlace[length] = Array(2 * this.marks.length);
    // A single square has no direction.
    for (const direction of length === 1 ? DIRECTIONS.slice(0, 1) : DIRECTIONS) {
      const rows = direction === "vertical" ? this.size - length + 1 : this.size;
      const columns = direction === "horizontal" ? this.size - length + 1 : this.size;
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) this.addIfOpen(row, column, direction, length);
      }
    }
    return this.all.slice(first);
  }

  private addIfOpen(row: number, column: number, direction: Direction, length: number): void {
    const stride = direction === "horizontal" ? 1 : this.size;
    let hits = NO_HITS;
    for (let part = 0, square = row * this.size + column; part < length; part++, square += stride) {
      const mark = this.marks[square];
      if (mark === "hit") hits = [...hits, square];
      else if (mark !== "untouched") return;
    }
    // A ship that was hit in every square would have sunk.
    if (hits.length === length) return;
    const candidate = new Candidate(this.all.length, row, column, direction, length, hits, this);
    if (this.margin > 0 && this.shipSquaresNear(candidate) > hits.length) return;
    this.all.push(candidate);
    this.byPlace[length]![candidate.place] = candidate;
  }

  /** How many squares on or beside a candidate are known to hold a ship. */
  private shipSquaresNear({ row, column, bottom, right }: Candidate): number {
    let count = 0;
    for (let down = Math.max(0, row - 1); down <= bottom; down++) {
      for (let across = Math.max(0, column - 1); across <= right; across++) {
        const mark = this.marks[down * this.size + across];
        if (mark === "hit" || mark === "sunk") count++;
      }
    }
    return count;
  }
}
