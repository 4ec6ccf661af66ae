import { MARK_CHARACTERS, type Mark } from "../rules/position.ts";
import { fleetOfLengths } from "../rules/presets.ts";
import type { Puzzle } from "./puzzle.ts";

/** The ideas that a newcomer's first puzzles teach, in order. */
export const IDEAS = ["open-water", "chessboard", "line"] as const;
export type Idea = (typeof IDEAS)[number];

export const IDEA_PUZZLES: Readonly<Record<Idea, Puzzle>> = {
  "open-water": lesson(
    3,
    `..o.o.
     .o...o
     o.....
     .o...o
     ..o.o.
     ...o..`,
  ),
  chessboard: lesson(
    2,
    `o.o.o.
     .o.o.o
     o.o.o.
     .o...o
     o.o.o.
     .o.o..`,
  ),
  line: lesson(
    4,
    `....o.
     ......
     .xx...
     ......
     ...o..
     .o....`,
  ),
};

/** A board with one ship, which is afloat. */
function lesson(length: number, board: string): Puzzle {
  const markOf = (character: string): Mark =>
    character === MARK_CHARACTERS.miss ? "miss" : character === MARK_CHARACTERS.hit ? "hit" : "untouched";
  const marks = board.split(/\s+/).map((row) => [...row].map(markOf));
  const ships = fleetOfLengths([length]).map((ship) => ({ ...ship, sunk: false, placement: null }));
  return { board: { marks, ships, ready: true }, touching: true };
}
