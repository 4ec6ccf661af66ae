/** The reasoning that needs no supposition. Each rule looks at one subject, and settles squares or sees a breach. */

import { EMPTY, type Mark, SHIP, WATER } from "../puzzle.ts";
import type { Board, Settled } from "./board.ts";
import { countBits, covers, type Placement } from "./geometry.ts";

export type RuleName =
  "line" | "shape" | "corners" | "whole" | "length" | "piece" | "unreachable" | "opposite";

/** What a rule has seen. Its squares were all empty. */
export interface Deduction extends Settled {
  readonly rule: RuleName;
  /** A line, a square or a length, as the rule has it. */
  readonly subject: number;
  /** The places that the rule weighed. */
  readonly places: readonly Placement[];
  /** How many more ship squares its line needed, or how many ships of its length had too few places to choose from. */
  readonly wanted: number;
  /** The marks cannot be right. */
  readonly isBreach: boolean;
}

export interface Rule {
  readonly name: RuleName;
  subjects(board: Board): readonly number[];
  apply(board: Board, subject: number): Deduction | undefined;
}

/** A line that has its number is otherwise water. One with only as many squares left as it needs is ships. */
const LINE: Rule = {
  name: "line",
  subjects: (board) => board.clues.geometry.lineIndexes,
  apply(board, line) {
    const needed = board.neededIn(line);
    if (needed === undefined) return undefined;
    const empty = countBits(board.emptyBitsOf(line));
    if (needed < 0 || needed > empty) return breach("line", line, [], needed);
    if (empty === 0 || (needed > 0 && needed < empty)) return undefined;
    const rest = board.emptyAmong(board.clues.geometry.lines[line]!);
    return deduce(board, "line", line, needed ? rest : [], needed ? [] : rest, [], needed);
  },
};

/** The rows down and columns right from a ship's end to its next square. */
const ONWARD: Readonly<Record<string, readonly [number, number]>> = {
  "<": [0, 1],
  ">": [0, -1],
  "^": [1, 0],
  v: [-1, 0],
};

/** A given piece shows which way its ship goes on. */
const SHAPE: Rule = {
  name: "shape",
  subjects: (board) => board.clues.shaped,
  apply(board, square) {
    const { geometry, puzzle } = board.clues;
    const symbol = puzzle.given[square]!;
    const around = geometry.around[square]!;
    if (!board.hasEmptyAmong(around)) return undefined;
    if (symbol === "o") return deduce(board, "shape", square, [], around);
    const next = symbol === "#" ? besideMiddle(board, square) : [geometry.beside(square, ...ONWARD[symbol]!)];
    if (!next) return undefined;
    if (!next.every((other) => other !== undefined)) return breach("shape", square);
    const water = around.filter((other) => !next.includes(other));
    return deduce(board, "shape", square, next, water);
  },
};

/** The two squares by which a middle piece goes on, once its direction is known. */
function besideMiddle(board: Board, square: number): (number | undefined)[] | undefined {
  const { geometry } = board.clues;
  const across = [geometry.beside(square, 0, -1), geometry.beside(square, 0, 1)];
  const down = [geometry.beside(square, -1, 0), geometry.beside(square, 1, 0)];
  const marksOf = (pair: (number | undefined)[]): string[] =>
    pair.map((other) => (other === undefined ? WATER : board.markAt(other)));
  if (marksOf(across).includes(WATER) || marksOf(down).includes(SHIP)) return down;
  return marksOf(down).includes(WATER) || marksOf(across).includes(SHIP) ? across : undefined;
}

/** Ships never touch, so the corners of every piece are water. */
const CORNERS: Rule = {
  name: "corners",
  subjects: (board) => board.pieces,
  apply: (board, square) =>
    board.hasWaterAtCorners(square)
      ? undefined
      : deduce(board, "corners", square, [], board.clues.geometry.corners[square]!),
};

/** A run of pieces that is as long as the longest missing ship can grow no more. */
const WHOLE: Rule = {
  name: "whole",
  subjects: ({ longest }) => (longest ? [longest] : []),
  apply(board, length) {
    const place = board.remainder.places[length]!.find((place) => board.isFilled(place));
    return place && deduce(board, "whole", length, [], place.around, [place]);
  },
};

/** The missing ships of one length take their places if there are no more, and else what all of those have in common. */
export const LENGTH: Rule = {
  name: "length",
  subjects: (board) => board.clues.lengths,
  apply(board, length) {
    const missing = board.remainder.missing[length]!;
    if (missing === 0) return undefined;
    const places = board.remainder.places[length]!;
    if (places.length < missing) return breach("length", length, places, missing);
    if (places.length > missing) return inCommon(board, "length", length, places);
    // One at a time, since two of them may touch.
    const { squares, around } = places[0]!;
    return deduce(board, "length", length, squares, around, places, missing);
  },
};

/** A piece belongs to one of the places over it, so what they all have in common is settled. */
const PIECE: Rule = {
  name: "piece",
  subjects: (board) => board.pieces,
  apply(board, square) {
    if (board.isFound(square)) return undefined;
    const places = board.placesOver(square);
    return places.length === 0 ? breach("piece", square) : inCommon(board, "piece", square, places);
  },
};

/** The squares that no place covers are water. */
const UNREACHABLE: Rule = {
  name: "unreachable",
  subjects: () => [0],
  apply(board) {
    const { lines, lineIndexes, columnOf, grid } = board.clues.geometry;
    const uncovered = lineIndexes.map((line) => board.emptyBitsOf(line));
    for (const places of board.remainder.places) {
      for (const place of places) uncovered[place.line]! &= ~place.bits;
    }
    const water: number[] = [];
    for (let row = 0; row < grid.rows; row++) {
      if (uncovered[row] === 0) continue;
      for (const square of lines[row]!) {
        const column = columnOf[square]!;
        if ((uncovered[row]! >> column) & (uncovered[grid.rows + column]! >> row) & 1) water.push(square);
      }
    }
    return deduce(board, "unreachable", 0, [], water);
  },
};

/** These are all that an easy puzzle needs. */
export const EASY_RULES: readonly Rule[] = [LINE, SHAPE, CORNERS, WHOLE];
/** Easiest first. A medium puzzle also needs those that weigh where the ships could lie. */
export const RULES: readonly Rule[] = [...EASY_RULES, LENGTH, PIECE, UNREACHABLE];

/** A square that all the places cover is a ship, and one that they all touch is water. */
function inCommon(
  board: Board,
  rule: RuleName,
  subject: number,
  places: readonly Placement[],
): Deduction | undefined {
  const { grid } = board.clues.geometry;
  // The rectangle that the places share. Its sides may cross.
  let { top, bottom, left, right } = places[0]!;
  for (const place of places) {
    top = Math.max(top, place.top);
    bottom = Math.min(bottom, place.bottom);
    left = Math.max(left, place.left);
    right = Math.min(right, place.right);
    if (top - bottom > 2 || left - right > 2) return undefined;
  }
  const ships: number[] = [];
  const water: number[] = [];
  for (let row = Math.max(0, top - 1); row <= Math.min(grid.rows - 1, bottom + 1); row++) {
    const empty = board.emptyBitsOf(row);
    for (let column = Math.max(0, left - 1); column <= right + 1; column++) {
      if (!((empty >> column) & 1)) continue;
      const isShared = row >= top && row <= bottom && column >= left && column <= right;
      if (isShared) ships.push(row * grid.columns + column);
      else if (!places.some((place) => covers(place, row, column))) water.push(row * grid.columns + column);
    }
  }
  return deduce(board, rule, subject, ships, water, places);
}

/** What is new in a rule's conclusion, if anything is. */
export function deduce(
  board: Board,
  rule: RuleName,
  subject: number,
  allShips: readonly number[],
  allWater: readonly number[],
  places: readonly Placement[] = [],
  wanted = 0,
): Deduction | undefined {
  const ships = toBeMarked(board, allShips, SHIP);
  const water = toBeMarked(board, allWater, WATER);
  if (!ships || !water) return breach(rule, subject, places, wanted);
  if (ships.length + water.length === 0) return undefined;
  return { rule, subject, ships, water, places, wanted, isBreach: false };
}

/** The empty ones of some squares, unless one has the opposite mark. */
function toBeMarked(board: Board, squares: readonly number[], mark: Mark): number[] | undefined {
  const empty: number[] = [];
  for (const square of squares) {
    const present = board.markAt(square);
    if (present === EMPTY) empty.push(square);
    else if (present !== mark) return undefined;
  }
  return empty;
}

function breach(rule: RuleName, subject: number, places: readonly Placement[] = [], wanted = 0): Deduction {
  return { rule, subject, ships: [], water: [], places, wanted, isBreach: true };
}

/** The same rule, applied to the same subject on another board. */
export function deduceAgain(board: Board, { rule, subject }: Deduction): Deduction | undefined {
  const { subjects, apply } = RULES.find(({ name }) => name === rule)!;
  return subjects(board).includes(subject) ? apply(board, subject) : undefined;
}

export function easiestBreach(board: Board): Deduction | undefined {
  for (const rule of RULES) {
    for (const subject of rule.subjects(board)) {
      const deduction = rule.apply(board, subject);
      if (deduction?.isBreach) return deduction;
    }
  }
  return undefined;
}

export function easiestDeduction(board: Board): Deduction | undefined {
  for (const rule of RULES) {
    for (const subject of rule.subjects(board)) {
      const deduction = rule.apply(board, subject);
      if (deduction) return deduction;
    }
  }
  return undefined;
}

/**
 * Marks all that the rules can settle. A harder rule has its turn only when the easier ones have nothing to add.
 * @returns The deductions in order. If the marks cannot be right, the last is a breach.
 */
export function deduceAll(board: Board, rules = RULES): Deduction[] {
  const made: Deduction[] = [];
  for (let index = 0; index < rules.length; ) {
    const rule = rules[index]!;
    const before = made.length;
    for (const subject of rule.subjects(board)) {
      const deduction = rule.apply(board, subject);
      if (!deduction) continue;
      made.push(deduction);
      if (deduction.isBreach) return made;
      board.settle(deduction);
    }
    index = made.length > before ? 0 : index + 1;
  }
  return made;
}

export function endsInBreach(deductions: readonly { readonly isBreach: boolean }[]): boolean {
  return deductions.at(-1)?.isBreach === true;
}
