import { type Result, refuseWith } from "../core/result.ts";
import { counted } from "../core/text.ts";
import { type Puzzle, rowsOf, squareName } from "../games/solitaire/puzzle.ts";
import { tellClaim, tellStep } from "../games/solitaire/reasons.ts";
import type { Settled } from "../games/solitaire/solver/board.ts";
import { type Count, countSolutions } from "../games/solitaire/solver/count.ts";
import { tooHardToSolve } from "../games/solitaire/solver/effort.ts";
import { type Explanation, explain, firstDifference, whyUnsound } from "../games/solitaire/solver/solve.ts";
import type { Step } from "../games/solitaire/solver/steps.ts";
import { surveyOf } from "../games/solitaire/survey.ts";
import { makePuzzleText, parsePuzzle } from "../games/solitaire/text.ts";
import { gradeName, tellGrade } from "../games/solitaire/words.ts";
import { tellSteps } from "../terminal/games/solitaire/step-lines.ts";
import { orFail, readInput } from "../terminal/storage/input.ts";

/** Prints the solution of the puzzle in a file, or on standard input. */
export async function printSolution(
  file: string | undefined,
  options: { count?: boolean; json?: boolean },
): Promise<void> {
  const puzzle = await readInput(file, "puzzle", "solve", parsePuzzle);
  const count = countSolutions(puzzle, options.count ? Infinity : 2);
  if (count.isCutShort) orFail(file, count.total < 2 ? tooHardToSolve() : tooManyToCount(count));
  const [solution] = count.solutions;
  const explanation = solution && count.total === 1 ? orFail(file, explain(puzzle, solution)) : undefined;
  if (options.json) console.log(makeJson(puzzle, count, explanation));
  else console.log(makeLines(puzzle, count, options.count, explanation).join("\n"));
}

function tooManyToCount({ total }: Count): Result<never> {
  return refuseWith(
    `This puzzle has at least ${total} solutions, and counting them all would take too long.`,
  );
}

function makeLines(
  puzzle: Puzzle,
  { total, solutions }: Count,
  isWhole?: boolean,
  explanation?: Explanation,
): string[] {
  const grids = solutions.map((marks) =>
    makePuzzleText({ ...puzzle, given: surveyOf(puzzle, marks).shapes }),
  );
  const counting = isWhole || explanation ? [`${counted(total, "solution")}.`] : [];
  if (!explanation)
    return [...counting, whyUnsound(puzzle, solutions).reason, ...grids.map((grid) => `\n${grid.trimEnd()}`)];
  const { grade, steps } = explanation;
  return [...tellSteps(puzzle, steps), "", ...grids, `${counting} ${gradeName(grade)}. ${tellGrade(grade)}`];
}

function makeJson(puzzle: Puzzle, { total, solutions }: Count, explanation?: Explanation): string {
  const namesOf = ({ ships, water }: Settled): object => ({
    ships: ships.map((square) => squareName(puzzle, square)),
    water: water.map((square) => squareName(puzzle, square)),
  });
  const jsonOf = (step: Step): object => ({
    text: tellStep(puzzle, step),
    ...namesOf(step),
    suppositions: step.suppositions?.map(({ claim, chain }) => ({
      text: tellClaim(puzzle, claim),
      ...namesOf(claim),
      steps: chain.map(jsonOf),
    })),
  });
  return JSON.stringify({
    solutions: total,
    solution: solutions[0] && rowsOf(puzzle, solutions[0]),
    differsAt: total > 1 ? squareName(puzzle, firstDifference(solutions)) : undefined,
    grade: explanation?.grade,
    steps: explanation?.steps.map(jsonOf),
  });
}
