import type { Direction } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import type { Candidate, CandidateBoard, Candidates } from "./candidates.ts";
import { PartialLayout } from "./partial-layout.ts";

/** A square that some box could hold, with the candidates clear of hits that start there. */
interface Slot {
  readonly row: number;
  readonly column: number;
  readonly candidates: Candidate[];
}

/** A backtracking search for one layout, for positions so tight that dropping ships in at random fails. */
export class LayoutSearch {
  readonly layout: PartialLayout;
  private readonly through: ReadonlyMap<number, Candidates>;
  private readonly slots: readonly Slot[];
  private readonly lengths: readonly number[];
  private looks = 0;

  constructor(
    private readonly board: CandidateBoard,
    random: Random,
    /** The direction to try first. A tight fleet mostly fits with its ships side by side. */
    direction: Direction,
    /** How many candidates it may look at before it gives up. */
    private readonly mostLooks: number,
  ) {
    this.layout = new PartialLayout(board);
    this.lengths = board.ships.map((candidates) => candidates[0]?.length ?? 0);
    // Candidates that explain the most, and then the longest ships, are the likeliest to lead somewhere.
    const isAlong = (candidate: Candidate): number => Number(candidate.direction === direction);
    const promising = random
      .shuffled(board.candidates)
      .sort(
        (one, other) =>
          other.hits.length - one.hits.length || isAlong(other) - isAlong(one) || other.length - one.length,
      );
    this.through = board.throughHits(promising);
    this.slots = slotsOf(promising, board.size + board.margin);
  }

  get gaveUp(): boolean {
    return this.looks > this.mostLooks;
  }

  /** Whether it found a layout, which is then in `layout`. The hit with the fewest explanations goes first. */
  run(): boolean {
    if (this.gaveUp || !this.hasRoomFrom(0)) return false;
    const { openHits } = this.layout;
    if (openHits.length === 0) return this.fillFrom(0, this.spareSquares());
    const choices = openHits.map((hit) => this.open(this.through.get(hit)!));
    const fewest = choices.reduce((one, other) => (other.length < one.length ? other : one));
    return fewest.some((candidate) => this.tryCandidate(candidate, () => this.run()));
  }

  /** Fills the board in reading order: each free square either starts a ship or stays empty. */
  private fillFrom(start: number, spare: number): boolean {
    if (this.layout.waiting.length === 0) return true;
    for (let at = start, left = spare; at < this.slots.length && left >= 0 && !this.gaveUp; at++) {
      const { row, column, candidates } = this.slots[at]!;
      if (this.layout.isTaken(row, column)) continue;
      if (!this.hasRoomFrom(row * this.board.size + column)) break;
      const fillRest = (): boolean => this.fillFrom(at + 1, left);
      if (this.open(candidates).some((candidate) => this.tryCandidate(candidate, fillRest))) return true;
      left--;
    }
    return false;
  }

  private tryCandidate(candidate: Candidate, placeTheRest: () => boolean): boolean {
    const ship = this.shipFor(candidate);
    this.layout.put(ship, candidate);
    if (placeTheRest()) return true;
    this.layout.lift(ship);
    return false;
  }

  /** Those of the candidates that are free and that a ship is waiting for. */
  private open(candidates: Candidates): Candidates {
    this.looks += candidates.length + this.lengths.length;
    return candidates.filter((candidate) => this.layout.isFree(candidate) && this.shipFor(candidate) >= 0);
  }

  private shipFor(candidate: Candidate): number {
    return this.lengths.findIndex(
      (length, ship) => length === candidate.length && !this.layout.candidates[ship],
    );
  }

  /** Whether each waiting ship still has a free candidate that starts at this square or later. */
  private hasRoomFrom(square: number): boolean {
    const isOpen = (candidate: Candidate): boolean => {
      this.looks++;
      return candidate.front >= square && this.layout.isFree(candidate);
    };
    return this.layout.waiting.every((ship) => this.board.ships[ship]!.findLast(isOpen));
  }

  /** The squares that will stay empty. */
  private spareSquares(): number {
    this.looks += this.slots.length;
    const { margin } = this.board;
    const free = this.slots.filter(({ row, column }) => !this.layout.isTaken(row, column)).length;
    return this.layout.waiting.reduce(
      (left, ship) => left - (this.lengths[ship]! + margin) * (1 + margin),
      free,
    );
  }
}

function slotsOf(candidates: Candidates, side: number): Slot[] {
  const slots: (Slot | undefined)[] = Array.from({ length: side * side });
  for (const candidate of candidates.filter(({ hits }) => hits.length === 0)) {
    for (let row = candidate.row; row < candidate.row + candidate.height; row++) {
      for (let column = candidate.column; column < candidate.column + candidate.width; column++) {
        slots[row * side + column] ??= { row, column, candidates: [] };
      }
    }
    slots[candidate.row * side + candidate.column]!.candidates.push(candidate);
  }
  return slots.filter((slot) => slot !== undefined);
}
