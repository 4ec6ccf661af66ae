/** What the marks on a grid show without any reasoning: the pieces' shapes, the ships found and the rules broken. */

import { sumOf } from "../../core/numbers.ts";
import { EMPTY, gridOf, linesOf, numbersOf, type Puzzle, SHIP, squaresWith, WATER } from "./puzzle.ts";

export type LineState = "open" | "met" | "over" | "short";

/** A broken rule, and the squares or the line that break it. */
export type Fault =
  | { readonly kind: "touch" | "shape" | "long" | "surplus"; readonly squares: readonly number[] }
  | { readonly kind: "over" | "short"; readonly line: number };

export interface Survey {
  /** The marks, with a piece's own symbol wherever its shape is known. */
  readonly shapes: string;
  /** The squares of each ship that is closed at both ends. */
  readonly ships: readonly (readonly number[])[];
  /** For each ship of the fleet. */
  readonly isFound: readonly boolean[];
  readonly lines: readonly LineState[];
  readonly faults: readonly Fault[];
  readonly isSolved: boolean;
}

/** What may lie left of, right of, above and below each piece. A middle has two ways to lie. */
const SIDES: readonly (readonly [symbol: string, sides: string])[] = [
  ["o", "~~~~"],
  ["<", "~x~~"],
  [">", "x~~~"],
  ["^", "~~~x"],
  ["v", "~~x~"],
  ["#", "xx~~"],
  ["#", "~~xx"],
];

export function surveyOf(puzzle: Puzzle, marked: string): Survey {
  const { fleet, given } = puzzle;
  const grid = gridOf(puzzle);
  const pieces = squaresWith(marked, SHIP);
  const isFull = pieces.length === sumOf(fleet);
  // The water need not be marked.
  const marks = isFull ? marked.replaceAll(EMPTY, WATER) : marked;
  const markBeside = (square: number, down: number, right: number): string => {
    const { row, column } = grid.cellAt(square);
    const cell = { row: row + down, column: column + right };
    return grid.contains(cell) ? marks.charAt(grid.indexOf(cell)) : WATER;
  };
  const symbolsAt = (square: number): string[] =>
    symbolsBetween([
      markBeside(square, 0, -1),
      markBeside(square, 0, 1),
      markBeside(square, -1, 0),
      markBeside(square, 1, 0),
    ]);
  const isShaped = (square: number): boolean => !".~x".includes(given.charAt(square));
  const shapes = Array.from(marked, (mark, square) => {
    if (isShaped(square)) return given.charAt(square);
    const [only, other] = mark === SHIP ? symbolsAt(square) : [];
    return only && !other ? only : mark;
  }).join("");

  const lineSquares = linesOf(grid);
  const runs = lineSquares.flatMap((squares, line) => runsIn(squares, shapes, line >= grid.rows));
  const ships = runs.filter(({ isClosed }) => isClosed).map(({ squares }) => squares);
  const shipsOf = (length: number): number[][] => ships.filter((ship) => ship.length === length);
  const numbers = numbersOf(puzzle);
  const lines = lineSquares.map((squares, line) =>
    stateOf(
      numbers[line] ?? null,
      squares.map((square) => marks.charAt(square)),
    ),
  );

  const touching = pieces.flatMap((square) =>
    [-1, 1]
      .filter((right) => markBeside(square, 1, right) === SHIP)
      .map((right) => [square, square + grid.columns + right]),
  );
  const misshapen = pieces.filter(
    (square) => isShaped(square) && !symbolsAt(square).includes(given.charAt(square)),
  );
  const longest = Math.max(...fleet);
  const surplus = ships.filter(
    ({ length }) =>
      length <= longest && shipsOf(length).length > fleet.filter((other) => other === length).length,
  );
  const faults: Fault[] = [
    ...touching.map((squares) => ({ kind: "touch" as const, squares })),
    ...misshapen.map((square) => ({ kind: "shape" as const, squares: [square] })),
    ...runs
      .filter(({ squares }) => squares.length > longest)
      .map(({ squares }) => ({ kind: "long" as const, squares })),
    ...lines.flatMap((kind, line) => (kind === "over" || kind === "short" ? { kind, line } : [])),
    ...surplus.map((squares) => ({ kind: "surplus" as const, squares })),
  ];
  const isFound = fleet.map((length, index) => index - fleet.indexOf(length) < shipsOf(length).length);
  return { shapes, ships, isFound, lines, faults, isSolved: isFull && faults.length === 0 };
}

/** The symbols that a piece could have, given the marks on its four sides. */
function symbolsBetween(marks: readonly string[]): string[] {
  const fitting = SIDES.filter(([, sides]) =>
    marks.every((mark, side) => mark === EMPTY || mark === sides[side]),
  );
  return [...new Set(fitting.map(([symbol]) => symbol))];
}

/** The unbroken runs of pieces along a line. A ship of one square counts in its row. */
function runsIn(
  line: readonly number[],
  shapes: string,
  isDown: boolean,
): { squares: number[]; isClosed: boolean }[] {
  const text = line.map((square) => shapes.charAt(square)).join("");
  return [...text.matchAll(/[^.~]+/g)].map(({ 0: run, index }) => ({
    squares: line.slice(index, index + run.length),
    isClosed: (isDown ? /^\^#*v$/ : /^(?:o|<#*>)$/).test(run),
  }));
}

function stateOf(number: number | null, marks: readonly string[]): LineState {
  if (number === null) return "open";
  const ships = marks.filter((mark) => mark === SHIP).length;
  if (ships >= number) return ships === number ? "met" : "over";
  return marks.filter((mark) => mark !== WATER).length < number ? "short" : "open";
}
