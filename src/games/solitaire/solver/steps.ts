/** Reasoning as a person follows it: one step at a time, and each supposition as a chain with no spare link. */

import { sumOf } from "../../../core/numbers.ts";
import type { Board } from "./board.ts";
import { type Deduction, deduceAgain, easiestBreach, easiestDeduction, endsInBreach } from "./deductions.ts";
import { type Argument, type Claim, conclusionOf, type Refutation } from "./suppositions.ts";

export interface Step extends Deduction {
  /** What must be ruled out before the rule applies. Most steps need nothing. */
  readonly suppositions?: readonly Supposition[];
}

export interface Supposition {
  readonly claim: Claim;
  /** What follows from the claim. The last step is a breach. */
  readonly chain: readonly Step[];
}

/** How many sentences a step takes, with all that is inside it. */
export function lengthOf({ suppositions = [] }: Step): number {
  return 1 + sumOf(suppositions.map(({ chain }) => 1 + sumOf(chain.map(lengthOf))));
}

/** Follows a plan on a board, with the easiest rule first, until nothing more follows or the rules break. */
export function stepsOf(start: Board, plan: readonly Argument[]): Step[] {
  const board = start.copy();
  const steps: Step[] = [];
  const waiting = [...plan];
  while (!endsInBreach(steps)) {
    let step: Step | undefined = easiestBreach(board) ?? easiestDeduction(board);
    while (!step && waiting.length > 0) step = stepOf(board, waiting.shift()!);
    if (!step) break;
    steps.push(step);
    board.settle(step);
  }
  return steps;
}

/** Spells out an argument, with only the suppositions that its conclusion needs. */
export function stepOf(board: Board, argument: Argument): Step | undefined {
  const all = argument.flatMap((refutation) => suppositionOf(board, refutation) ?? []);
  const conclusion = conclusionOf(board, all);
  if (!conclusion) return undefined;
  let needed = all;
  for (const supposition of all) {
    const others = needed.filter((other) => other !== supposition);
    if (settlesAsMuch(conclusionOf(board, others), conclusion)) needed = others;
  }
  return concluded(board, needed);
}

function suppositionOf(board: Board, { claim, inner }: Refutation): Supposition | undefined {
  if (board.contradicts(claim)) return undefined;
  const supposed = board.copy().settle(claim);
  const chain = stepsOf(supposed, inner);
  return endsInBreach(chain) ? { claim, chain: trimmed(supposed, chain) } : undefined;
}

/** Drops each step without which the rest still end in a breach, from the last to the first. */
function trimmed(start: Board, chain: readonly Step[]): Step[] {
  const boards = [start];
  for (const step of chain) boards.push(boards.at(-1)!.copy().settle(step));
  let kept = chain.slice(-1);
  for (let index = chain.length - 2; index >= 0; index--) {
    const without = repeated(boards[index]!, kept);
    kept = endsInBreach(without) ? without : [chain[index]!, ...kept];
  }
  return kept;
}

/** The same reasoning on another board, less the steps that settle nothing there. */
export function repeated(start: Board, chain: readonly Step[]): Step[] {
  let board = start;
  const steps: Step[] = [];
  for (const earlier of chain) {
    const step = repeatedStep(board, earlier);
    if (!step) continue;
    steps.push(step);
    if (step.isBreach) break;
    // A copy crosses off the ships found so far, so that a ship too many is always the latest.
    board = board.copy().settle(step);
  }
  return steps;
}

function repeatedStep(board: Board, step: Step): Step | undefined {
  if (!step.suppositions) return deduceAgain(board, step);
  const holding = step.suppositions.flatMap(({ claim, chain }) => {
    const again = board.contradicts(claim) ? [] : repeated(board.copy().settle(claim), chain);
    return endsInBreach(again) ? { claim, chain: again } : [];
  });
  return concluded(board, holding);
}

function concluded(board: Board, suppositions: readonly Supposition[]): Step | undefined {
  const conclusion = conclusionOf(board, suppositions);
  return conclusion && { ...conclusion, suppositions };
}

function settlesAsMuch(one: Deduction | undefined, other: Deduction): boolean {
  return (
    one?.isBreach === other.isBreach &&
    one.ships.length === other.ships.length &&
    one.water.length === other.water.length
  );
}
