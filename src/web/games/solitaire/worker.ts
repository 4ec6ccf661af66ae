import { expose } from "comlink";
import { accept, type Result, unwrap } from "../../../core/result.ts";
import type { SolitaireSetup } from "../../../games/solitaire/game.ts";
import type { PuzzleKind } from "../../../games/solitaire/kinds.ts";
import { makePuzzle } from "../../../games/solitaire/make.ts";
import type { Puzzle } from "../../../games/solitaire/puzzle.ts";
import {
  type Explanation,
  explain,
  hintFor,
  setupOfEntered,
  solutionOf,
} from "../../../games/solitaire/solver/solve.ts";

/** The solver's work. What goes in and comes out is plain data. */
const TASKS = {
  hintFor,
  solutionOf,
  setupOfEntered,
  makeSetup: (kind: PuzzleKind, seed: string): Result<SolitaireSetup> =>
    accept({ puzzle: makePuzzle(kind, seed), grade: kind.grade }),
  makeSolved(kind: PuzzleKind, seeds: readonly string[]): Result<{ puzzle: Puzzle; solution: string }[]> {
    const puzzles = seeds.map((seed) => makePuzzle(kind, seed));
    return accept(puzzles.map((puzzle) => ({ puzzle, solution: unwrap(solutionOf(puzzle)) })));
  },
  explain(puzzle: Puzzle): Result<Explanation> {
    const solution = solutionOf(puzzle);
    return solution.ok ? explain(puzzle, solution.value) : solution;
  },
};

export type Tasks = typeof TASKS;

expose(TASKS);
