/** The search for suppositions that break the rules. It finds which ones to make, and steps.ts spells them out. */

import { sumOf } from "../../../core/numbers.ts";
import { SHIP, WATER } from "../puzzle.ts";
import type { Board, Settled } from "./board.ts";
import { type Deduction, deduce, deduceAll, endsInBreach, LENGTH } from "./deductions.ts";
import type { Effort } from "./effort.ts";
import type { Placement } from "./geometry.ts";

/** What making a supposition costs a reader, in deductions. */
const SUPPOSITION_SIZE = 10;

/** That one square is a ship or water, or that a whole ship lies at a place. */
export interface Claim extends Settled {
  readonly place?: Placement;
}

/** A claim that leads to a breach, with the help of the arguments inside it. */
export interface Refutation {
  readonly claim: Claim;
  readonly inner: readonly Argument[];
  /** About how many deductions it takes. */
  readonly size: number;
}

/** Refutations that together settle something: that of one claim about a square, or those of some places of one length. */
export type Argument = readonly Refutation[];

/** An argument, and the board on which it was made. */
interface Made {
  readonly argument: Argument;
  readonly before: Board;
}

/** What follows if claims are false: the opposite of one about a square, or what the other places of a ship settle. */
export function conclusionOf(board: Board, refuted: readonly { claim: Claim }[]): Deduction | undefined {
  const claim = refuted[0]?.claim;
  if (!claim) return undefined;
  if (!claim.place)
    return deduce(board, "opposite", claim.ships[0] ?? claim.water[0]!, claim.water, claim.ships);
  return LENGTH.apply(board.without(refuted.map(({ claim }) => claim.place!)), claim.place.length);
}

/** A search for arguments. Their `depth` is how many suppositions stand inside one another. */
export class Search {
  /** @param solution Spares it the trial of what is true, and is never a reason. */
  constructor(
    private readonly solution: string,
    private readonly effort: Effort,
  ) {}

  /** Marks all that the rules and single suppositions settle, in whatever order is quickest. */
  settleAll(board: Board): void {
    deduceAll(board);
    while (board.emptyCount > 0) {
      const [argument] = this.argumentsOn(board, 1, this.solution);
      if (!argument) return;
      conclude(board, argument);
    }
  }

  /** Every argument of one supposition at a time, or else one that is no deeper than it must be. */
  private nextArguments(board: Board): Argument[] {
    const simple = [...this.argumentsOn(board, 1, this.solution)];
    for (let depth = 2; simple.length === 0 && !this.effort.isSpent; depth++) {
      const [nested] = this.argumentsOn(board, depth, this.solution);
      if (nested) return [nested];
    }
    return simple;
  }

  /** The arguments that solve a board, with none that the others can do without. Undefined if the effort runs out. */
  plan(start: Board): Argument[] | undefined {
    const board = start.copy();
    const made: Made[] = [];
    deduceAll(board);
    while (board.emptyCount > 0) {
      const found = this.nextArguments(board);
      if (this.effort.isSpent) return undefined;
      concludeAll(board, found, made);
    }
    return onlyNeeded(made, (ending, isBroken) => !isBroken && ending.emptyCount === 0);
  }

  /** The one about the longest ship comes first, and then those about squares. The board must not change meanwhile. */
  private *argumentsOn(board: Board, depth: number, solution?: string): Generator<Argument> {
    // A claim that is part of a board which stood its trial would stand its own.
    const survivors: Board[] = [];
    const attempt = (claim: Claim): Refutation[] => {
      if (solution && isTrueIn(solution, claim)) return [];
      if (survivors.some((survivor) => survivor.has(claim)) || !this.effort.spendOn(board)) return [];
      const supposed = board.copy().settle(claim);
      const refutation = this.refute(supposed, claim, depth);
      if (!refutation) survivors.push(supposed);
      return refutation ? [refutation] : [];
    };
    const aboutLongest = claimsAboutLongest(board).flatMap(attempt);
    if (conclusionOf(board, aboutLongest)) yield aboutLongest;
    for (const claim of claimsAboutSquares(board)) {
      const aboutSquare = attempt(claim);
      if (aboutSquare.length > 0) yield aboutSquare;
    }
  }

  /** Follows a claim that has been marked on a board, until the rules break or nothing more follows. */
  private refute(board: Board, claim: Claim, depth: number): Refutation | undefined {
    const deductions = deduceAll(board);
    const size = SUPPOSITION_SIZE + deductions.length;
    if (endsInBreach(deductions)) return { claim, inner: [], size };
    if (depth === 1) return undefined;
    const made: Made[] = [];
    for (let isBroken = false; !isBroken; ) {
      const found = [...this.argumentsOn(board, depth - 1)];
      if (found.length === 0 || this.effort.isSpent) return undefined;
      isBroken = concludeAll(board, found, made);
    }
    const inner = onlyNeeded(made, (_, isBroken) => isBroken);
    return { claim, inner, size: size + sizeOf(inner.flat()) };
  }
}

/** Marks what some arguments settle, and adds those that it used to a list. @returns Whether that ends in a breach. */
function concludeAll(board: Board, found: readonly Argument[], made: Made[]): boolean {
  for (const argument of mostFruitfulFirst(board, found)) {
    if (!conclusionOf(board, argument)) continue;
    made.push({ argument, before: board.copy() });
    if (conclude(board, argument)) return true;
  }
  return false;
}

/** Marks an argument's conclusion, and what the rules make of it. @returns Whether that ends in a breach. */
function conclude(board: Board, argument: Argument): boolean {
  const conclusion = conclusionOf(board, argument);
  if (!conclusion) return false;
  return conclusion.isBreach || endsInBreach(deduceAll(board.settle(conclusion)));
}

/** By the deductions that each takes for the squares that it opens up. A breach is worth several whole boards. */
function mostFruitfulFirst(board: Board, found: readonly Argument[]): readonly Argument[] {
  if (found.length < 2) return found;
  const costOf = (argument: Argument): number => {
    const after = board.copy();
    const gain = conclude(after, argument) ? 4 * board.emptyCount : board.emptyCount - after.emptyCount;
    return sizeOf(argument) / gain;
  };
  const costs = new Map(found.map((argument) => [argument, costOf(argument)]));
  return found.toSorted((one, other) => costs.get(one)! - costs.get(other)!);
}

/** Drops each argument without which the later ones still reach the goal, from the last to the first. */
function onlyNeeded(
  made: readonly Made[],
  isReached: (ending: Board, isBroken: boolean) => boolean,
): Argument[] {
  const kept: Argument[] = [];
  for (const { argument, before } of made.toReversed()) {
    const board = before.copy();
    if (!isReached(board, follow(board, kept))) kept.unshift(argument);
  }
  return kept;
}

/**
 * Marks what each argument settles in turn, and stops at one that does not hold on this board.
 * @returns Whether that ends in a breach.
 */
function follow(board: Board, plan: readonly Argument[]): boolean {
  for (const argument of plan) {
    const holding = argument.filter((refutation) => holds(board, refutation));
    if (holding.length === 0) return false;
    if (conclude(board, holding)) return true;
  }
  return false;
}

function holds(board: Board, { claim, inner }: Refutation): boolean {
  if (board.contradicts(claim)) return true;
  const supposed = board.copy().settle(claim);
  return endsInBreach(deduceAll(supposed)) || follow(supposed, inner);
}

function sizeOf(argument: Argument): number {
  return sumOf(argument.map(({ size }) => size));
}

function claimsAboutLongest({ longest, remainder }: Board): Claim[] {
  const places = longest ? remainder.places[longest]! : [];
  return places.map((place) => ({ ships: place.squares, water: place.around, place }));
}

function claimsAboutSquares(board: Board): Claim[] {
  const empty = board.emptyAmong(board.clues.geometry.squares);
  return [
    ...empty.map((square) => ({ ships: [square], water: [] })),
    ...empty.map((square) => ({ ships: [], water: [square] })),
  ];
}

function isTrueIn(solution: string, { ships, water }: Claim): boolean {
  return (
    ships.every((square) => solution[square] === SHIP) && water.every((square) => solution[square] === WATER)
  );
}
