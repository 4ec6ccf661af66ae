import { type Refusal, refuse } from "../../../core/result.ts";
import type { Board } from "./board.ts";

/** What a trial costs before any place is looked at, in places. */
const TRIAL = 40;

/** The bound on a search. It counts work and never time, so every machine gives the same answer. */
export class Effort {
  constructor(private left = 40_000_000) {}

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** Pays for one trial on a board. @returns Whether there was enough left. */
  spendOn({ remainder }: Board): boolean {
    this.left -= TRIAL;
    for (const { length } of remainder.places) this.left -= length;
    return !this.isSpent;
  }
}

export function tooHardToSolve(): Refusal {
  return refuse(
    "puzzle-too-open",
    "This puzzle leaves too much open to be solved in a moment. Check that no number or given square is missing.",
  );
}
