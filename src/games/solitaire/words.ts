/** The rules, the names of things and the broken rules, in words. */

import { rowLetter } from "../../core/coordinates.ts";
import { t } from "../../core/messages.ts";
import { itemAt } from "../../core/result.ts";
import { listed } from "../../core/text.ts";
import type { SolitaireSetup } from "./game.ts";
import { EMPTY, type Grade, type Puzzle, SHIP, squareName, squaresWith, WATER } from "./puzzle.ts";
import type { Fault } from "./survey.ts";

const MOST_NAMED = 4;

export function solitaireRules(): string[] {
  return [
    t(
      "Find the hidden fleet by reasoning alone. Ships lie across or down, and never touch, not even at a corner.",
    ),
    t("The number beside a row or under a column says how many of its squares hold a ship."),
    t(
      "A few squares are given. You have solved it when your ships are the fleet; the water need not be marked.",
    ),
  ];
}

export function gradeName(grade: Grade): string {
  return {
    easy: t("grade|Easy"),
    medium: t("grade|Medium"),
    hard: t("grade|Hard"),
    fiendish: t("grade|Fiendish"),
  }[grade];
}

export function tellGrade(grade: Grade): string {
  return {
    easy: t("Counting and the shapes of the pieces are enough."),
    medium: t("You must also weigh where each ship could still lie."),
    hard: t("You must suppose something, and see it break a rule."),
    fiendish: t("You must make one supposition inside another."),
  }[grade];
}

export function tellSize({ rows, columns }: Puzzle): string {
  return `${columns.length}×${rows.length}`;
}

/** "10×10 · Hard". */
export function tellKind({ puzzle, grade, origin }: SolitaireSetup): string {
  return origin === "lesson" ? t("First puzzle") : `${tellSize(puzzle)} · ${gradeName(grade)}`;
}

/** "4:07", or "1:04:07". */
export function tellTime(seconds: number): string {
  const twoDigits = (count: number): string => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`}:${twoDigits(seconds)}`;
}

/** "Row C" or "Column 7", to begin a sentence. */
export function lineName({ rows }: Puzzle, line: number): string {
  return line < rows.length
    ? t("Row {letter}", { letter: rowLetter(line) })
    : t("Column {number}", { number: line - rows.length + 1 });
}

/** "B2–B5" for squares in a line. */
export function placeName(puzzle: Puzzle, squares: readonly number[]): string {
  const ends = new Set([itemAt(squares, 0), itemAt(squares, squares.length - 1)]);
  return [...ends].map((square) => squareName(puzzle, square)).join("–");
}

/** "A1, B2 and C3", cut short if there are many. */
export function tellSquares(puzzle: Puzzle, squares: readonly number[]): string {
  const names = squares.toSorted((one, other) => one - other).map((square) => squareName(puzzle, square));
  if (names.length <= MOST_NAMED) return listed(names);
  const count = names.length - MOST_NAMED + 1;
  return listed([
    ...names.slice(0, MOST_NAMED - 1),
    t("{count, plural, one {# more square} other {# more squares}}", { count }),
  ]);
}

/** A sentence for each mark that some squares have newly got. */
export function tellChange(puzzle: Puzzle, before: string, after: string): string[] {
  const sentences = {
    [SHIP]: (squares: string) => t("Ship: {squares}.", { squares }),
    [WATER]: (squares: string) => t("Water: {squares}.", { squares }),
    [EMPTY]: (squares: string) => t("Empty: {squares}.", { squares }),
  };
  return Object.entries(sentences).flatMap(([mark, tell]) => {
    const changed = squaresWith(after, mark).filter((square) => before[square] !== mark);
    return changed.length > 0 ? tell(tellSquares(puzzle, changed)) : [];
  });
}

export function tellFault(puzzle: Puzzle, fault: Fault): string {
  switch (fault.kind) {
    case "over":
      return t("{line} has too many ship squares.", { line: lineName(puzzle, fault.line) });
    case "short":
      return t("{line} has too little room left for its number.", { line: lineName(puzzle, fault.line) });
    case "touch":
      return t("Ships touch at {squares}.", { squares: tellSquares(puzzle, fault.squares) });
    case "shape":
      return t("The piece at {square} cannot have its given shape.", {
        square: placeName(puzzle, fault.squares),
      });
    case "long":
      return t("The ship at {place} is longer than any of the fleet.", {
        place: placeName(puzzle, fault.squares),
      });
    case "surplus":
      return t("There are more ships of length {length} than the fleet has.", {
        length: fault.squares.length,
      });
  }
}
