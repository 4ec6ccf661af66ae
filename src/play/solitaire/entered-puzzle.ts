import { fingerprintOf } from "../../core/random.ts";
import { routeOfPuzzle } from "../../games/solitaire/code.ts";
import type { Puzzle } from "../../games/solitaire/puzzle.ts";

/** A puzzle from elsewhere takes its seed from itself, so that it counts once however often it is opened. */
export function seedOfEntered(puzzle: Puzzle): string {
  return `puzzle/${fingerprintOf(routeOfPuzzle(puzzle))}`;
}
