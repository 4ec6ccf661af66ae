import { DIRECTIONS, type Direction, Grid } from "../../../core/grid.ts";
import type { Mark, Position } from "../rules/position.ts";
import { Berth, type Berths, type PerBerth } from "./berth.ts";

const NO_HITS: readonly number[] = [];

/** Every berth that a position leaves open, to each ship taken alone. Squares are numbered in reading order. */
export class Chart {
  readonly size: number;
  /** The water that a ship keeps around it: 1 where ships may not touch. */
  readonly margin: number;
  readonly marks: readonly Mark[];
  /** The squares of the hits on ships that are still afloat. */
  readonly hits: readonly number[];
  /** The berths of each ship afloat, longest ship first. Ships of one length share a list. */
  readonly ships: readonly Berths[];
  private readonly all: Berth[] = [];

  constructor({ marks, afloat, touching }: Position) {
    this.size = marks.length;
    this.margin = touching ? 0 : 1;
    this.marks = ([] as Mark[]).concat(...marks);
    this.hits = this.squaresMarked("hit");
    const lengths = afloat.toSorted((one, other) => other - one);
    const byLength = new Map([...new Set(lengths)].map((length) => [length, this.findBerths(length)]));
    this.ships = lengths.map((length) => byLength.get(length)!);
  }

  /** The chart of a field before the first shot. */
  static open(size: number, afloat: readonly number[], touching: boolean): Chart {
    return new Chart({ marks: new Grid(size).map(() => "untouched"), afloat, touching });
  }

  /** The berths of all lengths, in the order of their ids. */
  get berths(): Berths {
    return this.all;
  }

  squaresMarked(mark: Mark): number[] {
    const squares: number[] = [];
    for (let square = 0; square < this.marks.length; square++) {
      if (this.marks[square] === mark) squares.push(square);
    }
    return squares;
  }

  /** For each hit, those of the berths that would explain it. */
  throughHits(berths: Berths): Map<number, Berths> {
    const through = new Map(this.hits.map((hit): [number, Berth[]] => [hit, []]));
    for (const berth of berths) for (const hit of berth.hits) through.get(hit)!.push(berth);
    return through;
  }

  /** The same number for every berth. */
  perBerth(value: number): PerBerth {
    return new Float64Array(this.all.length).fill(value);
  }

  weigh(weightOf: (berth: Berth) => number): PerBerth {
    const weights = this.perBerth(0);
    for (const berth of this.all) weights[berth.id] = weightOf(berth);
    return weights;
  }

  /** For each square, the sum of the amounts of the berths that cover it. */
  perSquare(amounts: PerBerth, berths: Berths = this.all): Float64Array {
    const squares = new Float64Array(this.marks.length);
    for (const berth of berths) berth.addTo(squares, amounts[berth.id]!);
    return squares;
  }

  private findBerths(length: number): Berths {
    const first = this.all.length;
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
    const berth = new Berth(this.all.length, row, column, direction, length, hits, this);
    if (this.margin === 0 || this.shipSquaresNear(berth) === hits.length) this.all.push(berth);
  }

  /** How many squares on or beside a berth are known to hold a ship. */
  private shipSquaresNear({ row, column, bottom, right }: Berth): number {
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
