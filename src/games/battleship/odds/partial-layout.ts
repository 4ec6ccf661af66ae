import type { Candidate, CandidateBoard } from "./candidates.ts";

/** A layout in the making: ships are put in and lifted out, and whether a candidate is free takes one look. */
export class PartialLayout {
  /** The candidate of each ship of the board, if it has one. */
  readonly candidates: (Candidate | undefined)[];
  /** A bit for each square of a box: a number a row, and again a number a column. */
  private readonly rows: Int32Array;
  private readonly columns: Int32Array;
  private readonly explained: Uint8Array;

  constructor(private readonly board: CandidateBoard) {
    this.candidates = board.ships.map(() => undefined);
    this.rows = new Int32Array(board.size + board.margin);
    this.columns = new Int32Array(board.size + board.margin);
    this.explained = new Uint8Array(board.size ** 2);
  }

  /** The candidates of the ships that have one. */
  get placed(): Candidate[] {
    return this.candidates.filter((candidate) => candidate !== undefined);
  }

  /** The hits that no ship covers yet. */
  get openHits(): number[] {
    return this.board.hits.filter((hit) => !this.explained[hit]);
  }

  /** The ships that have no candidate yet, longest first. */
  get waiting(): number[] {
    const waiting: number[] = [];
    for (let ship = 0; ship < this.candidates.length; ship++) if (!this.candidates[ship]) waiting.push(ship);
    return waiting;
  }

  isFree({ row, column, bottom, right, stride }: Candidate): boolean {
    // A box is at most two squares thick.
    return stride === 1
      ? ((this.rows[row]! | this.rows[bottom]!) & bitsBetween(column, right)) === 0
      : ((this.columns[column]! | this.columns[right]!) & bitsBetween(row, bottom)) === 0;
  }

  isTaken(row: number, column: number): boolean {
    return ((this.rows[row]! >> column) & 1) === 1;
  }

  put(ship: number, candidate: Candidate): void {
    this.candidates[ship] = candidate;
    this.toggle(candidate);
  }

  lift(ship: number): void {
    const candidate = this.candidates[ship];
    if (candidate) this.toggle(candidate);
    this.candidates[ship] = undefined;
  }

  private toggle({ row, column, width, height, hits }: Candidate): void {
    const bottom = row + height - 1;
    const right = column + width - 1;
    for (let down = row; down <= bottom; down++) this.rows[down]! ^= bitsBetween(column, right);
    for (let across = column; across <= right; across++) this.columns[across]! ^= bitsBetween(row, bottom);
    for (const hit of hits) this.explained[hit]! ^= 1;
  }
}

function bitsBetween(first: number, last: number): number {
  return (2 << last) - (1 << first);
}
