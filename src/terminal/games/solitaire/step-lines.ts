import { type Puzzle, squareName } from "../../../games/solitaire/puzzle.ts";
import { tellClaim, tellStep } from "../../../games/solitaire/reasons.ts";
import type { Settled } from "../../../games/solitaire/solver/board.ts";
import type { Step } from "../../../games/solitaire/solver/steps.ts";

const INDENT = "   ";

/** Numbered steps, each with what it settles, and below it the suppositions that it rests on. */
export function tellSteps(puzzle: Puzzle, steps: readonly Step[]): string[] {
  return steps.flatMap((step, index) => {
    const [first, ...rest] = tellWhole(puzzle, step);
    return [`${String(index + 1).padStart(2)}. ${first}`, ...rest.map((line) => ` ${line}`)];
  });
}

export function tellWhole(puzzle: Puzzle, step: Step): string[] {
  const inside = (step.suppositions ?? []).flatMap(({ claim, chain }) => [
    tellClaim(puzzle, claim),
    ...chain.flatMap((link) => tellWhole(puzzle, link)).map((line) => INDENT + line),
  ]);
  const settled = step.isBreach ? "" : ` [${tellSettled(puzzle, step)}]`;
  return [tellStep(puzzle, step) + settled, ...inside.map((line) => INDENT + line)];
}

/** "ship B7 B8, water C7". */
export function tellSettled(puzzle: Puzzle, { ships, water }: Settled): string {
  return Object.entries({ ship: ships, water })
    .filter(([, squares]) => squares.length > 0)
    .map(([mark, squares]) => `${mark} ${squares.map((square) => squareName(puzzle, square)).join(" ")}`)
    .join(", ");
}
