/** Battleship Solitaire. The player marks squares as ship or water until the ships are the fleet. Nothing is secret. */

import * as v from "valibot";
import { type Game, PLAYER, type Status } from "../../core/game.ts";
import { sumOf } from "../../core/numbers.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { boundedList, type Schema, wholeNumber } from "../../core/schema.ts";
import {
  EMPTY,
  GRADES,
  type Grade,
  givenMarks,
  LONGEST_SIDE,
  type Marking,
  type Puzzle,
  puzzleSchema,
  SHIP,
  squareName,
  squaresWith,
  WATER,
  withMarking,
} from "./puzzle.ts";
import { surveyOf } from "./survey.ts";

/** Past this, some 25,000 taps, the steps to undo are let go, so that the game still fits in a file. */
const LONGEST_PAST = 400_000;

export interface SolitaireSetup {
  readonly puzzle: Puzzle;
  readonly grade: Grade;
  /** Missing for a puzzle that Flotilla made. */
  readonly origin?: "lesson" | "entered";
}

/** `try` begins a trial, and `keep` or `drop` ends it. These too can be undone. */
export const TRIAL_AND_UNDO = ["undo", "redo", "try", "keep", "drop"] as const;
export type Action = Marking | (typeof TRIAL_AND_UNDO)[number];

export interface SolitaireMove {
  /** Just one, except where a long game's moves have been joined. */
  readonly actions: readonly Action[];
  /** The time that the player took over it. */
  readonly seconds: number;
}

/** The grid at one moment. */
interface Sheet {
  readonly marks: string;
  /** The marks when the open trial began. */
  readonly beforeTrial?: string;
}

/** Sheets, the nearest first. Each state shares the rest of its pile with the states before it. */
interface Pile {
  readonly top: Sheet;
  readonly rest?: Pile;
}

interface Work {
  readonly sheet: Sheet;
  readonly toUndo?: Pile;
  readonly toRedo?: Pile;
}

interface SolitaireState extends Work {
  readonly setup: SolitaireSetup;
  readonly seconds: number;
}

export interface SolitaireView extends SolitaireSetup, Sheet {
  readonly status: Status;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly seconds: number;
}

export interface Solitaire {
  readonly setup: SolitaireSetup;
  readonly state: SolitaireState;
  readonly move: SolitaireMove;
  readonly view: SolitaireView;
}

const squaresSchema = v.optional(boundedList(wholeNumber(0, LONGEST_SIDE ** 2 - 1), LONGEST_SIDE ** 2));
const actionSchema: Schema<Action> = v.union([
  v.picklist(TRIAL_AND_UNDO),
  v.object({ ships: squaresSchema, water: squaresSchema, empty: squaresSchema }),
]);

export const solitaire: Game<Solitaire> = {
  id: "solitaire",
  title: "Battleship Solitaire",
  setupSchema: v.object({
    puzzle: puzzleSchema,
    grade: v.picklist(GRADES),
    origin: v.optional(v.picklist(["lesson", "entered"])),
  }),
  moveSchema: v.object({
    actions: v.pipe(v.array(actionSchema), v.minLength(1)),
    seconds: wholeNumber(0, 1e9),
  }),
  start: (setup) => accept({ setup, sheet: { marks: givenMarks(setup.puzzle) }, seconds: 0 }),
  status: statusOf,

  play({ setup, seconds, ...before }, _seat, move) {
    let work: Work = before;
    for (const action of move.actions) {
      const next = act(setup.puzzle, work, action);
      if (!next.ok) return next;
      work = next.value;
    }
    return accept({ ...work, setup, seconds: seconds + move.seconds });
  },

  view(state) {
    const { setup, sheet, toUndo, toRedo, seconds } = state;
    return { ...setup, ...sheet, status: statusOf(state), canUndo: !!toUndo, canRedo: !!toRedo, seconds };
  },

  joinMoves(moves, view) {
    const actions = moves.flatMap((move) => move.actions);
    const isTooLong = JSON.stringify(actions).length > LONGEST_PAST;
    return {
      actions: isTooLong ? actionsToReach(view) : actions,
      seconds: sumOf(moves.map(({ seconds }) => seconds)),
    };
  },
};

function statusOf({ setup: { puzzle }, sheet: { marks } }: SolitaireState): Status {
  // Counting first spares nearly every move of a replay the survey.
  const isSolved =
    squaresWith(marks, SHIP).length === sumOf(puzzle.fleet) && surveyOf(puzzle, marks).isSolved;
  return isSolved ? { over: true, winner: PLAYER } : { over: false, toMove: [PLAYER] };
}

function act(puzzle: Puzzle, { sheet, toUndo, toRedo }: Work, action: Action): Result<Work> {
  if (action === "undo") {
    if (!toUndo) return refuse("nothing-to-undo", "There is nothing to undo.");
    return accept({ sheet: toUndo.top, toUndo: toUndo.rest, toRedo: { top: sheet, rest: toRedo } });
  }
  const past = { top: sheet, rest: toUndo };
  if (action === "redo") {
    if (!toRedo) return refuse("nothing-to-redo", "There is nothing to redo.");
    return accept({ sheet: toRedo.top, toUndo: past, toRedo: toRedo.rest });
  }
  const next = typeof action === "string" ? afterTrial(sheet, action) : afterMarking(puzzle, sheet, action);
  return next.ok ? accept({ sheet: next.value, toUndo: past }) : next;
}

function afterTrial({ marks, beforeTrial }: Sheet, action: "try" | "keep" | "drop"): Result<Sheet> {
  if (action === "try")
    return beforeTrial
      ? refuse("trial-open", "A trial is open already.")
      : accept({ marks, beforeTrial: marks });
  if (!beforeTrial) return refuse("no-trial", "There is no trial to end.");
  return accept({ marks: action === "keep" ? marks : beforeTrial });
}

function afterMarking(puzzle: Puzzle, sheet: Sheet, marking: Marking): Result<Sheet> {
  const { ships = [], water = [], empty = [] } = marking;
  for (const square of [...ships, ...water, ...empty]) {
    if (square >= puzzle.given.length) return refuse("no-such-square", "The grid has no such square.");
    if (puzzle.given[square] !== EMPTY)
      return refuse("given-square", "{square} is given, and cannot be changed.", {
        square: squareName(puzzle, square),
      });
  }
  return accept({ ...sheet, marks: withMarking(sheet.marks, marking) });
}

/** The fewest actions that lead from the given squares to what a view shows. */
function actionsToReach({ puzzle, marks, beforeTrial }: SolitaireView): Action[] {
  const markingOf = (wanted: string): Marking => {
    const free = (mark: string): number[] =>
      squaresWith(wanted, mark).filter((square) => puzzle.given[square] === EMPTY);
    return { ships: free(SHIP), water: free(WATER), empty: free(EMPTY) };
  };
  return beforeTrial ? [markingOf(beforeTrial), "try", markingOf(marks)] : [markingOf(marks)];
}
