/** What the solver is asked: a puzzle's solutions, its grade, its explanation and a hint. All answers are plain data. */

import { sumOf } from "../../../core/numbers.ts";
import { accept, type Refusal, type Result, refuse } from "../../../core/result.ts";
import type { SolitaireSetup } from "../game.ts";
import { EMPTY, GRADES, type Grade, type Puzzle, squareName, wrongSquaresOf } from "../puzzle.ts";
import { Board } from "./board.ts";
import { countSolutions, wrongTotalOf } from "./count.ts";
import { deduceAll, EASY_RULES, easiestDeduction } from "./deductions.ts";
import { Effort, tooHardToSolve } from "./effort.ts";
import { lengthOf, type Step, stepOf, stepsOf } from "./steps.ts";
import { Search } from "./suppositions.ts";

export interface Explanation {
  readonly grade: Grade;
  readonly steps: readonly Step[];
}

/** A square that is marked wrongly, or else the next step. */
export type Hint = { readonly wrong: number } | Step;

/** The marks of a puzzle's one solution, or why it does not have just one. */
export function solutionOf(puzzle: Puzzle): Result<string> {
  const { solutions, isCutShort } = countSolutions(puzzle, 2);
  if (isCutShort) return tooHardToSolve();
  return solutions.length === 1 ? accept(solutions[0]!) : whyUnsound(puzzle, solutions);
}

/** A puzzle from elsewhere, graded, if it is fit to play. */
export function setupOfEntered(puzzle: Puzzle): Result<SolitaireSetup> {
  const solution = solutionOf(puzzle);
  return solution.ok
    ? accept({ puzzle, grade: gradeOf(puzzle, solution.value), origin: "entered" })
    : solution;
}

/** @param solutions None, or two of several. */
export function whyUnsound(puzzle: Puzzle, solutions: readonly string[]): Refusal {
  if (solutions.length > 0)
    return refuse(
      "several-solutions",
      "This puzzle has several solutions: {square} is a ship in one and water in another.",
      {
        square: squareName(puzzle, firstDifference(solutions)),
      },
    );
  const wrong = wrongTotalOf(puzzle);
  if (!wrong) return refuse("no-solution", "This puzzle has no solution.");
  return refuse(
    "wrong-total",
    "This puzzle has no solution: the numbers of its {lines, select, rows {rows} other {columns}} add up to {total}, but the fleet has {squares, plural, one {# square} other {# squares}}.",
    { ...wrong, squares: sumOf(puzzle.fleet) },
  );
}

export function firstDifference([one = "", other = ""]: readonly string[]): number {
  return [...one].findIndex((mark, square) => mark !== other[square]);
}

/** The easiest grade whose reasoning settles every square. Any puzzle that needs more than `hard` is called fiendish. */
export function gradeOf(puzzle: Puzzle, solution: string, effort = new Effort()): Grade {
  const board = Board.of(puzzle);
  return GRADES.find((grade) => grade === "fiendish" || settles(board, grade, solution, effort))!;
}

/** Marks all that the reasoning of a grade can. @returns Whether that is every square. */
export function settles(
  board: Board,
  grade: Exclude<Grade, "fiendish">,
  solution: string,
  effort = new Effort(),
): boolean {
  if (grade === "hard") new Search(solution, effort).settleAll(board);
  else deduceAll(board, grade === "easy" ? EASY_RULES : undefined);
  return board.emptyCount === 0;
}

/** Every step from the given squares to a puzzle's one solution. */
export function explain(puzzle: Puzzle, solution: string, effort = new Effort()): Result<Explanation> {
  const board = Board.of(puzzle);
  const grade = gradeOf(puzzle, solution, effort);
  const plan = new Search(solution, effort).plan(board);
  return plan ? accept({ grade, steps: stepsOf(board, plan) }) : tooHardToSolve();
}

/** The easiest next step from marks that are not yet the whole solution. */
export function hintFor(puzzle: Puzzle, marks: string): Result<Hint> {
  const solution = solutionOf(puzzle);
  if (!solution.ok) return solution;
  const [wrong] = wrongSquaresOf(marks, solution.value);
  if (wrong !== undefined) return accept({ wrong });
  if (!marks.includes(EMPTY)) return refuse("game-over", "The game is over.");
  const board = Board.of(puzzle, marks);
  const step = easiestDeduction(board) ?? shortestSupposition(board, solution.value);
  return step ? accept(step) : tooHardToSolve();
}

/** The shortest that can be made now, of those that lead to the solution. Many others hold, but lead nowhere. */
function shortestSupposition(board: Board, solution: string): Step | undefined {
  const plan = new Search(solution, new Effort()).plan(board) ?? [];
  const steps = plan.flatMap((argument) => stepOf(board, argument) ?? []);
  return steps.toSorted((one, other) => lengthOf(one) - lengthOf(other))[0];
}
