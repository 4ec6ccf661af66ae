import { describe, expect, test } from "vitest";
import { allSolutions } from "../../../../test/support/plain-counter.ts";
import { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { SIZES } from "../kinds.ts";
import { makePuzzle } from "../make.ts";
import { GRADES, givenMarks, type Puzzle, squaresWith, withMarking, wrongSquaresOf } from "../puzzle.ts";
import { tellStep } from "../reasons.ts";
import { surveyOf } from "../survey.ts";
import { parsePuzzle } from "../text.ts";
import { Board } from "./board.ts";
import { countSolutions } from "./count.ts";
import { deduceAll, endsInBreach } from "./deductions.ts";
import { Effort } from "./effort.ts";
import { explain, hintFor, solutionOf } from "./solve.ts";
import { repeated, type Step } from "./steps.ts";

const depthOf = ({ suppositions }: Step): number =>
  suppositions ? 1 + Math.max(...suppositions.flatMap(({ chain }) => chain.map(depthOf))) : 0;

/** A small puzzle with hidden numbers, pieces of unknown shape and perhaps a slip, so with any number of solutions. */
function roughPuzzle(seed: number): Puzzle {
  const random = new Random(`rough ${seed}`);
  const sound = makePuzzle({ size: 6, grade: "medium" }, String(seed));
  const { shapes } = surveyOf(sound, unwrap(solutionOf(sound)));
  const blurred = (numbers: Puzzle["rows"]): Puzzle["rows"] =>
    numbers.map((number) => (random.below(5) ? number : null));
  const given = Array.from(shapes, (symbol) =>
    random.below(9)
      ? "."
      : random.pick([symbol, symbol, symbol, symbol.replace(/[^~]/, "x"), random.pick([..."~xo<>^v#"])]),
  );
  // An extra column makes the grid oblong.
  const wider = given.flatMap((symbol, square) => (square % 6 === 5 ? [symbol, "."] : symbol));
  const columns = [...blurred(sound.columns), random.pick([0, null])];
  return { fleet: sound.fleet, rows: blurred(sound.rows), columns, given: wider.join("") };
}

describe("beside a plain counter", () => {
  const rough = Array.from({ length: 150 }, (_, seed) => roughPuzzle(seed)).map((puzzle) => ({
    puzzle,
    all: allSolutions(puzzle),
  }));

  test("the count is the same, be it none, one or several", () => {
    for (const { puzzle, all } of rough) {
      const { total, solutions } = countSolutions(puzzle);
      expect(total).toBe(all.length);
      expect(all).toEqual(expect.arrayContaining([...solutions]));
    }
    expect(new Set(rough.map(({ all }) => Math.min(2, all.length)))).toEqual(new Set([0, 1, 2]));
  });

  test("every puzzle with one solution is explained to it", () => {
    for (const { puzzle, all } of rough.filter(({ all }) => all.length === 1)) {
      const { steps } = unwrap(explain(puzzle, unwrap(solutionOf(puzzle))));
      expect([steps.reduce(withMarking, givenMarks(puzzle))]).toEqual(all);
    }
  });

  test("what the rules settle holds in every solution, whichever squares were supposed", () => {
    for (const { puzzle, all } of rough.filter(({ all }) => all.length > 1)) {
      for (const square of new Random(puzzle.given).shuffled(squaresWith(puzzle.given, ".")).slice(0, 6)) {
        const board = Board.of(puzzle).settle({ ships: [square], water: [] });
        const left = all.filter((solution) => solution[square] === "x");
        if (endsInBreach(deduceAll(board))) expect(left).toEqual([]);
        else for (const solution of left) expect(wrongSquaresOf(board.marks, solution)).toEqual([]);
      }
    }
  });

  test("the grid calls just the solutions solved", () => {
    for (const { puzzle, all } of rough) {
      const unshaped = { ...puzzle, given: givenMarks(puzzle), rows: puzzle.rows.with(0, null) };
      for (const marks of countSolutions(unshaped, 2).solutions)
        expect(surveyOf(puzzle, marks.replaceAll("~", ".")).isSolved).toBe(all.includes(marks));
    }
  });
});

describe.each(SIZES.flatMap((size) => GRADES.map((grade) => ({ size, grade }))))(
  "a $grade puzzle of size $size",
  (kind) => {
    const count = kind.grade !== "fiendish" ? 8 : kind.size === 6 ? 1 : 2;
    const made = Array.from({ length: count }, (_, seed) => makePuzzle(kind, String(seed))).map((puzzle) => {
      const solution = unwrap(solutionOf(puzzle));
      return { puzzle, solution, ...unwrap(explain(puzzle, solution)) };
    });
    const depth = { easy: 0, medium: 0, hard: 1, fiendish: 2 }[kind.grade];

    test("has one solution, and needs the reasoning of its grade", () => {
      for (const { puzzle, solution, grade, steps } of made) {
        if (kind.size < 10) expect(allSolutions(puzzle)).toEqual([solution]);
        expect([grade, Math.max(...steps.map(depthOf))]).toEqual([kind.grade, depth]);
        expect(steps.some(({ rule }) => ["length", "piece", "unreachable", "opposite"].includes(rule))).toBe(
          grade !== "easy",
        );
      }
    });

    test("is explained by steps that settle each square once, and rightly", () => {
      for (const { puzzle, solution, steps } of made) {
        const settled = steps.flatMap(({ ships, water }) => [...ships, ...water]);
        expect(settled.toSorted((one, other) => one - other)).toEqual(squaresWith(puzzle.given, "."));
        expect(steps.reduce(withMarking, givenMarks(puzzle))).toBe(solution);
        for (const step of steps) expect(tellStep(puzzle, step)).toMatch(/^[A-Z][^.{}]+\.$/);
      }
    });

    test("has no supposition whose chain could spare a step", () => {
      for (const { puzzle, steps } of made) {
        const board = Board.of(puzzle);
        for (const step of steps) {
          for (const { claim, chain } of step.suppositions ?? []) {
            const supposed = board.copy().settle(claim);
            expect(endsInBreach(repeated(supposed, chain))).toBe(true);
            expect(
              chain.filter((_, index) => endsInBreach(repeated(supposed, chain.toSpliced(index, 1)))),
            ).toEqual([]);
          }
          board.settle(step);
        }
      }
    });

    test("is solved by hints from any right marks, with no harder reasoning", () => {
      for (const { puzzle, solution } of made.slice(0, 3)) {
        const random = new Random(solution);
        let marks = Array.from(givenMarks(puzzle), (mark, square) =>
          random.below(40) ? mark : solution[square],
        ).join("");
        while (marks.includes(".")) {
          const step = unwrap(hintFor(puzzle, marks)) as Step;
          expect(depthOf(step)).toBeLessThanOrEqual(depth);
          marks = withMarking(marks, step);
        }
        expect(marks).toBe(solution);
      }
    });
  },
);

const puzzleOf = (...lines: string[]): Puzzle => unwrap(parsePuzzle(lines.join("\n")));
const SMALL = puzzleOf("fleet: 2 1", "<... 2", ".... 0", ".... 1", ".... 0", "1 1 0 1");

test("a hint points out a wrong mark before anything else", () => {
  expect(hintFor(SMALL, "x.......x.......")).toEqual({ ok: true, value: { wrong: 8 } });
});

test("the steps of a puzzle, in words", () => {
  const { steps } = unwrap(explain(SMALL, unwrap(solutionOf(SMALL))));
  expect(steps.map((step) => tellStep(SMALL, step))).toMatchInlineSnapshot(`
    [
      "Row B holds no ship, so it is all water.",
      "Row D holds no ship, so it is all water.",
      "Column 1 already has its one ship square, so the rest is water.",
      "Column 3 holds no ship, so it is all water.",
      "A1 is the end of a ship, which goes on to A2 and has water round that end.",
      "Row A already has its 2 ship squares, so the rest is water.",
      "Column 2 already has its one ship square, so the rest is water.",
      "Row C needs one more ship square, and has only one left.",
    ]
  `);
});

test("a puzzle with no solution or several says why", () => {
  const reasonOf = (puzzle: Puzzle): string | undefined => Object(solutionOf(puzzle)).reason;
  expect(reasonOf({ ...SMALL, rows: [2, 0, 2, 0] })).toBe(
    "This puzzle has no solution: the numbers of its rows add up to 4, but the fleet has 3 squares.",
  );
  expect(reasonOf({ ...SMALL, columns: [1, 0, 1, 1] })).toBe("This puzzle has no solution.");
  expect(reasonOf({ ...SMALL, rows: [2, 0, null, null] })).toBe(
    "This puzzle has several solutions: C4 is a ship in one and water in another.",
  );
});

test("a search stops when its effort is spent", () => {
  const hidden = Array.from({ length: 15 }, () => null);
  const open = { fleet: [4, 3, 2, 1], rows: hidden, columns: hidden, given: ".".repeat(225) };
  expect(countSolutions(open, Infinity, new Effort(50_000)).isCutShort).toBe(true);
  const fiendish = makePuzzle({ size: 8, grade: "fiendish" }, "0");
  expect(explain(fiendish, unwrap(solutionOf(fiendish)), new Effort(500))).toMatchObject({
    code: "puzzle-too-open",
  });
});
