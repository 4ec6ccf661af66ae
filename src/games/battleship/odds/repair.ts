import type { Random } from "../../../core/random.ts";
import type { Candidate, CandidateBoard } from "./candidates.ts";

/** Old faults are half forgiven after so many rounds, or they would hide the new ones. */
const ROUNDS_REMEMBERED = 40;

/**
 * Finds layouts of a position so tight that dropping ships in at random fails. The ships are put in anyhow, and
 * one at a time they move to where they break the rules least. A fault costs more for each round that it lasts,
 * which drives the ships out of dead ends (the breakout method). Every ship must have a candidate.
 */
export class LayoutRepair {
  /** For each square, the boxes on it; and what it costs to have two there, or none on a hit. */
  private readonly boxes: Int32Array;
  private readonly penalties: Int32Array;
  private readonly isHit: readonly boolean[];
  /** Running sums of what one more box would cost on each square, with a row and a column of zeros first. */
  private readonly sums: Int32Array;
  private roundsLeft: number;

  constructor(
    private readonly board: CandidateBoard,
    private readonly random: Random,
    /** For all the layouts that it is asked for. */
    mostWork: number,
  ) {
    const area = board.marks.length;
    this.boxes = new Int32Array(area);
    this.penalties = new Int32Array(area);
    this.isHit = board.marks.map((mark) => mark === "hit");
    this.sums = new Int32Array((board.size + 1) ** 2);
    this.roundsLeft = mostWork / board.ships.reduce((work, { length }) => work + length + area, 0);
  }

  /** A candidate for each ship, found from a new start; undefined once the work is spent. */
  next(): Candidate[] | undefined {
    const layout = this.board.ships.map((candidates) => this.random.pick(candidates));
    this.boxes.fill(0);
    this.penalties.fill(1);
    for (const candidate of layout) this.addBox(candidate, 1);
    for (let round = 1; this.roundsLeft > 0; round++, this.roundsLeft--) {
      for (let ship = 0; ship < layout.length; ship++) {
        this.addBox(layout[ship]!, -1);
        layout[ship] = this.cheapestFor(ship);
        this.addBox(layout[ship]!, 1);
      }
      if (!this.punishFaults()) return layout;
      if (round % ROUNDS_REMEMBERED === 0)
        this.penalties.set(this.penalties.map((penalty) => (penalty + 1) >> 1));
    }
    return undefined;
  }

  private addBox({ row, column, bottom, right }: Candidate, change: number): void {
    const { size } = this.board;
    for (let down = row; down <= bottom; down++)
      for (let across = column; across <= right; across++) this.boxes[down * size + across]! += change;
  }

  /** Ties are broken at random. */
  private cheapestFor(ship: number): Candidate {
    const sums = this.sumCosts();
    const side = this.board.size + 1;
    let cheapest: Candidate[] = [];
    let least = Number.POSITIVE_INFINITY;
    for (const candidate of this.board.ships[ship]!) {
      const { row, column, bottom, right } = candidate;
      const above = row * side;
      const below = (bottom + 1) * side;
      const cost =
        sums[below + right + 1]! - sums[below + column]! - sums[above + right + 1]! + sums[above + column]!;
      if (cost < least) cheapest = [candidate];
      else if (cost === least) cheapest.push(candidate);
      least = Math.min(least, cost);
    }
    return this.random.pick(cheapest);
  }

  private sumCosts(): Int32Array {
    const { boxes, penalties, isHit, sums } = this;
    const { size } = this.board;
    for (let row = 0, square = 0; row < size; row++) {
      for (let column = 1, along = 0; column <= size; column++, square++) {
        along += penalties[square]! * (boxes[square] === 0 && isHit[square] ? -1 : boxes[square]!);
        sums[(row + 1) * (size + 1) + column] = along + sums[row * (size + 1) + column]!;
      }
    }
    return sums;
  }

  /** Raises the penalty of every fault, and says whether there was one. */
  private punishFaults(): boolean {
    const { boxes, penalties, isHit } = this;
    let hasFault = false;
    for (let square = 0; square < boxes.length; square++) {
      if (boxes[square]! > 1 || (boxes[square] === 0 && isHit[square])) {
        penalties[square]!++;
        hasFault = true;
      }
    }
    return hasFault;
  }
}
