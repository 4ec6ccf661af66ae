/**
 * Makes puzzles. The daily puzzles come from here, so a seed must give the same puzzle in every release.
 * It therefore asks the solver only what can be settled, and never in which order or how quickly.
 */

import { Grid } from "../../core/grid.ts";
import { Random } from "../../core/random.ts";
import { FLEETS, type PuzzleKind, type Size } from "./kinds.ts";
import { EMPTY, type Grade, linesOf, type Puzzle, replacedAt, SHIP, WATER } from "./puzzle.ts";
import { Board } from "./solver/board.ts";
import { countSolutions } from "./solver/count.ts";
import { Geometry } from "./solver/geometry.ts";
import { gradeOf, settles } from "./solver/solve.ts";

/** The rarest kind, a fiendish 6×6, needs some thousands. */
const MOST_FLEETS = 1_000_000;
/** A piece is more fun to work from than water. */
const SHARE_OF_PIECES = 0.7;

/** A puzzle with one solution, of exactly this grade. */
export function makePuzzle({ size, grade }: PuzzleKind, seed: string): Puzzle {
  const random = new Random(`${seed}/solitaire/${size}/${grade}`);
  for (let tried = 0; tried < MOST_FLEETS; tried++) {
    const shapes = scatterFleet(size, random);
    const puzzle = shapes && puzzleOf(shapes, size, grade, random);
    if (puzzle) return puzzle;
  }
  throw new Error(`No ${grade} puzzle of size ${size} was found.`);
}

/** The symbol of every square, unless the ships that came first left no room for the rest. */
function scatterFleet(size: Size, random: Random): string | undefined {
  const geometry = Geometry.of(new Grid(size));
  const shapes = geometry.squares.map(() => EMPTY);
  for (const length of FLEETS[size]) {
    const free = geometry
      .placesOf(length)
      .filter(({ squares }) => squares.every((square) => shapes[square] === EMPTY));
    if (free.length === 0) return undefined;
    const { squares, pieces, around } = random.pick(free);
    for (const [index, square] of squares.entries()) shapes[square] = pieces.charAt(index);
    for (const square of around) shapes[square] = WATER;
  }
  return shapes.join("").replaceAll(EMPTY, WATER);
}

/** Gives squares until the rules solve it, and then takes some back. Undefined if that does not lead to the grade. */
function puzzleOf(shapes: string, size: Size, grade: Grade, random: Random): Puzzle | undefined {
  const solution = shapes.replace(/[^~]/g, SHIP);
  const numbers = linesOf(new Grid(size)).map(
    (line) => line.filter((square) => solution[square] === SHIP).length,
  );
  const giving = (squares: readonly number[]): Puzzle => ({
    fleet: FLEETS[size],
    rows: numbers.slice(0, size),
    columns: numbers.slice(size),
    given: Array.from(shapes, (symbol, square) => (squares.includes(square) ? symbol : EMPTY)).join(""),
  });
  const rules = grade === "easy" ? grade : "medium";

  let given: number[] = [];
  const allBut = (square: number): number[] => given.filter((other) => other !== square);
  for (let board = Board.of(giving(given)); !settles(board, rules, solution); ) {
    const square = squareToGive(board, solution, random);
    given.push(square);
    board = Board.of(giving(given), replacedAt(board.marks, [square], solution.charAt(square)));
  }
  for (const square of random.shuffled(given)) {
    if (settles(Board.of(giving(allBut(square))), rules, solution)) given = allBut(square);
  }
  // It stops at the first square that brings the grade, since a barer puzzle is only more of a slog.
  for (const square of grade === rules ? [] : random.shuffled(given)) {
    if (countSolutions(giving(allBut(square)), 2).total > 1) continue;
    given = allBut(square);
    if (gradeOf(giving(given), solution) === grade) break;
  }
  return gradeOf(giving(given), solution) === grade ? giving(given) : undefined;
}

function squareToGive(board: Board, solution: string, random: Random): number {
  const empty = board.emptyAmong(board.clues.geometry.squares);
  const pieces = empty.filter((square) => solution[square] === SHIP);
  return random.pick(pieces.length > 0 && random.fraction() < SHARE_OF_PIECES ? pieces : empty);
}
