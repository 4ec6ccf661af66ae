/** Hints and explanations as slides: each a sentence, and what to draw on the grid meanwhile. */

import { t } from "../../core/messages.ts";
import { itemAt } from "../../core/result.ts";
import {
  EMPTY,
  givenMarks,
  gridOf,
  linesOf,
  type Marking,
  type Puzzle,
  withMarking,
  wrongSquaresOf,
} from "./puzzle.ts";
import { tellClaim, tellStep, tellWhere } from "./reasons.ts";
import type { Hint } from "./solver/solve.ts";
import type { Step } from "./solver/steps.ts";
import { lineName, tellSquares } from "./words.ts";

export interface Slide {
  readonly text: string;
  /** The marks to draw, with all that the reasoning has added so far. */
  readonly marks: string;
  /** Those that are certain, where the slide stands in for the player's own marks. */
  readonly inked?: string;
  /** The squares that the sentence is about. */
  readonly look: readonly number[];
  /** The line whose number it uses. */
  readonly line?: number;
  /** The squares of each place that it weighs. */
  readonly places?: readonly (readonly number[])[];
  /** The squares that it settles or supposes. */
  readonly settled?: readonly number[];
  readonly wrong?: readonly number[];
  readonly isBreach?: boolean;
  /** The suppositions that it stands inside, outermost first, in words. */
  readonly under?: readonly string[];
}

export interface Advice {
  /** The marks that it was given on. */
  readonly marks: string;
  /** Of a hint, the first shows where to look and the second why. Any others go through its suppositions. */
  readonly slides: readonly Slide[];
  /** What following it would mark. */
  readonly marking?: Marking;
}

export function adviceOfHint(puzzle: Puzzle, marks: string, hint: Hint): Advice {
  if ("wrong" in hint) {
    const line = gridOf(puzzle).cellAt(hint.wrong).row;
    const text = t("{line} has a wrong mark.", { line: lineName(puzzle, line) });
    const where = { text, marks, line, look: itemAt(linesOf(gridOf(puzzle)), line) };
    return {
      marks,
      slides: [where, slideOfWrong(puzzle, marks, [hint.wrong])],
      marking: { empty: [hint.wrong] },
    };
  }
  const where = { text: tellWhere(puzzle, hint), marks, ...focusOf(puzzle, hint) };
  const slides = slidesOf(puzzle, marks, hint, []);
  const why = slides.length > 1 ? slides.slice(-1) : [];
  return { marks, slides: [where, ...why, ...slides], marking: { ships: hint.ships, water: hint.water } };
}

export function adviceOfCheck(puzzle: Puzzle, marks: string, solution: string): Advice {
  const wrong = wrongSquaresOf(marks, solution);
  if (wrong.length === 0)
    return { marks, slides: [{ text: t("Every mark so far is right."), marks, look: [] }] };
  return { marks, slides: [slideOfWrong(puzzle, marks, wrong)], marking: { empty: wrong } };
}

/** Every step from the given squares on. */
export function slidesOfSolution(puzzle: Puzzle, steps: readonly Step[]): Slide[] {
  let inked = givenMarks(puzzle);
  return steps.flatMap((step) => {
    const slides = slidesOf(puzzle, inked, step, []).map((slide) => ({ ...slide, inked }));
    inked = withMarking(inked, step);
    return slides;
  });
}

/** Whether advice still helps: the player has changed only its squares, and has not finished with them. */
export function isBeingFollowed({ marks: before, marking = {} }: Advice, now: string): boolean {
  // A wrong mark that has become the other mark is right, and must not be called wrong any longer.
  if (marking.empty?.some((square) => now[square] !== before[square] && now[square] !== EMPTY)) return false;
  const wanted = withMarking(before, marking);
  return now === before || (now !== wanted && withMarking(now, marking) === wanted);
}

function slideOfWrong(puzzle: Puzzle, marks: string, wrong: readonly number[]): Slide {
  const text = t(
    "{count, plural, one {The mark at {squares} is wrong} other {The marks at {squares} are wrong}}.",
    {
      count: wrong.length,
      squares: tellSquares(puzzle, wrong),
    },
  );
  return { text, marks, look: wrong, wrong };
}

function slidesOfChain(
  puzzle: Puzzle,
  start: string,
  chain: readonly Step[],
  under: readonly string[],
): Slide[] {
  let marks = start;
  return chain.flatMap((step) => {
    const slides = slidesOf(puzzle, marks, step, under);
    marks = withMarking(marks, step);
    return slides;
  });
}

/** A step's suppositions, and then its conclusion. */
function slidesOf(puzzle: Puzzle, marks: string, step: Step, under: readonly string[]): Slide[] {
  const supposing = (step.suppositions ?? []).flatMap(({ claim, chain }) => {
    const [text, supposed] = [tellClaim(puzzle, claim), withMarking(marks, claim)];
    const settled = claim.place?.squares ?? [...claim.ships, ...claim.water];
    const first = { text, marks: supposed, look: [...claim.ships, ...claim.water], settled, under };
    return [first, ...slidesOfChain(puzzle, supposed, chain, [...under, text])];
  });
  const settled = [...step.ships, ...step.water];
  const { look, line, places } = focusOf(puzzle, step);
  const conclusion = {
    text: tellStep(puzzle, step),
    marks: withMarking(marks, step),
    isBreach: step.isBreach,
  };
  const weighed = places && step.places.map(({ squares }) => squares);
  return [
    ...supposing,
    { ...conclusion, look: [...look, ...settled], line, places: weighed, settled, under },
  ];
}

function focusOf(puzzle: Puzzle, step: Step): Pick<Slide, "look" | "line" | "places"> {
  const { rule, subject, suppositions = [] } = step;
  const grid = gridOf(puzzle);
  const places = [...step.places, ...suppositions.flatMap(({ claim }) => claim.place ?? [])].map(
    ({ squares }) => squares,
  );
  const near = (): number[] => [
    subject,
    ...grid.around(grid.cellAt(subject)).map((cell) => grid.indexOf(cell)),
  ];
  switch (rule) {
    case "line":
      return { look: itemAt(linesOf(grid), subject), line: subject };
    case "shape":
    case "corners":
      return { look: near() };
    case "piece":
      return { look: [...near(), ...places.flat()], places };
    case "whole":
    case "length":
      return { look: places.flat(), places };
    case "unreachable":
      return { look: step.water };
    case "opposite":
      return { look: [subject] };
  }
}
