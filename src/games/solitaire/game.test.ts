import { expect, test } from "vitest";
import { describeContract } from "../../../test/support/contract.ts";
import { Match } from "../../core/match.ts";
import type { Random } from "../../core/random.ts";
import { unwrap } from "../../core/result.ts";
import { type Action, type Solitaire, type SolitaireView, solitaire } from "./game.ts";
import { makePuzzle } from "./make.ts";
import { squaresWith } from "./puzzle.ts";
import { hintFor } from "./solver/solve.ts";
import { surveyOf } from "./survey.ts";
import { parsePuzzle } from "./text.ts";
import { tellFault } from "./words.ts";

describeContract({
  game: solitaire,
  setup: (random: Random) => ({
    puzzle: makePuzzle({ size: 6, grade: "easy" }, String(random.fraction())),
    grade: "easy",
  }),
  move({ puzzle, marks, canUndo }: SolitaireView, random: Random) {
    const hint = hintFor(puzzle, marks);
    const stray = { ships: [random.pick(squaresWith(puzzle.given, "."))] };
    const helped = !hint.ok ? stray : "wrong" in hint.value ? { empty: [hint.value.wrong] } : hint.value;
    return {
      actions: [random.pick([helped, helped, helped, helped, canUndo ? "undo" : stray, stray])],
      seconds: 1,
    };
  },
  changeSecret: undefined,
});

const puzzle = unwrap(parsePuzzle("fleet: 2 1\n<... 2\n.... 0\n.... 1\n.... 0\n1 1 0 1"));
const START = unwrap(Match.start(solitaire, { puzzle, grade: "easy" }, { seed: "" }));
const after = (actions: readonly Action[], start = START): Match<Solitaire> =>
  actions.reduce((match, action) => unwrap(match.play(0, { actions: [action], seconds: 1 })), start);
const marksAfter = (...actions: Action[]): string => after(actions).view(0).marks;

test("it is solved when the ships are the fleet, with no water marked", () => {
  expect(after([{ ships: [1] }]).status.over).toBe(false);
  expect(after([{ ships: [1, 10] }]).status.over).toBe(false);
  expect(after([{ ships: [1, 11] }]).status).toEqual({ over: true, winner: 0 });
});

test("a given square cannot be changed", () => {
  expect(START.play(0, { actions: [{ water: [0] }], seconds: 0 })).toMatchObject({
    reason: "A1 is given, and cannot be changed.",
  });
});

test("undo and redo go both ways, until a new mark is made", () => {
  expect(marksAfter({ water: [2] }, { water: [3] }, "undo", "undo", "redo")).toBe("x.~.............");
  expect(after([{ water: [2] }, "undo", { water: [3] }]).view(0)).toMatchObject({
    canUndo: true,
    canRedo: false,
  });
});

test("a trial is dropped in one step, which can itself be undone", () => {
  const trial: Action[] = [{ water: [2] }, "try", { ships: [2] }, { water: [3] }];
  expect(marksAfter(...trial, "drop")).toBe("x.~.............");
  expect(marksAfter(...trial, "keep")).toBe("x.x~............");
  expect(after([...trial, "drop", "undo"]).view(0)).toEqual({
    ...after(trial).view(0),
    canRedo: true,
    seconds: 6,
  });
});

test("a solve of more moves than a record holds is saved, and undone to its start", () => {
  const taps = Array.from({ length: 5100 }, (_, tap): Action => (tap % 2 ? { ships: [5] } : { water: [5] }));
  const format = Match.format(solitaire);
  const reopened = unwrap(format.parse(format.make(after(taps))));
  expect(reopened.view(0).seconds).toBe(5100);
  const undone = unwrap(reopened.play(0, { actions: taps.map(() => "undo"), seconds: 0 }));
  expect(undone.view(0)).toMatchObject({ marks: "x...............", canUndo: false });
});

test("a past that would outgrow a file is let go, and the marks and the trial stay", () => {
  const taps = Array.from({ length: 30_000 }, (): Action => ({ water: [5] }));
  const long = unwrap(START.play(0, { actions: [...taps, "try", { ships: [7] }], seconds: 9 }));
  const joined = solitaire.joinMoves?.(
    long.record.moves.map(({ move }) => move),
    long.view(0),
  );
  expect(joined?.actions).toHaveLength(3);
  expect(unwrap(START.play(0, joined ?? { actions: [], seconds: 0 })).view(0)).toEqual(long.view(0));
});

test.each([
  ["x....x..........", "Ships touch at A1 and B2."],
  ["x~..............", "The piece at A1 cannot have its given shape."],
  ["x.......xxx.....", "The ship at C1–C3 is longer than any of the fleet."],
  ["x.............x.", "Row D has too many ship squares."],
  ["x.......~~~~....", "Row C has too little room left for its number."],
])("the marks %s break a rule", (marks, fault) => {
  expect(surveyOf(puzzle, marks).faults.map((found) => tellFault(puzzle, found))).toContain(fault);
});

test("a piece takes its shape once that is certain, and a closed ship is crossed off", () => {
  expect(surveyOf(puzzle, "xx..............")).toMatchObject({
    shapes: "<x..............",
    isFound: [false, false],
    faults: [],
  });
  expect(surveyOf(puzzle, "xx~.............")).toMatchObject({
    shapes: "<>~.............",
    isFound: [true, false],
  });
});
