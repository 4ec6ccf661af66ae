import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { enumerate } from "../../../../test/support/enumerator.ts";
import { dailyGame, playedMatch, smallRules } from "../../../../test/support/matches.ts";
import { makeCoordinate } from "../../../core/coordinates.ts";
import { unwrap } from "../../../core/result.ts";
import { EasyOpponent } from "../opponents/easy.ts";
import { HardOpponent } from "../opponents/hard.ts";
import { NormalOpponent } from "../opponents/normal.ts";
import { reviewOf } from "../review/review.ts";
import { cellsMarked } from "../rules/position.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../rules/presets.ts";
import { assess } from "./assess.ts";
import { IDEA_PUZZLES } from "./lessons.ts";
import { PUZZLE_LEVELS } from "./levels.ts";
import { positionIn } from "./puzzle.ts";
import { makePuzzle, puzzleToRetry } from "./supply.ts";
import { explainShot } from "./why.ts";

/** Checks a puzzle against the plain enumerator, which shares no code with the odds. Returns its ranked squares. */
function expectClear(puzzle) {
  const position = positionIn(puzzle);
  const { total, counts } = enumerate(position);
  const ranked = cellsMarked(position.marks, "untouched")
    .map((cell) => ({ cell, chance: counts[cell.row][cell.column] / total }))
    .sort((one, other) => other.chance - one.chance);
  const answers = ranked.filter(({ chance }) => ranked[0].chance - chance < 0.01);
  const runnerUp = ranked[answers.length];
  expect(answers.length).toBeLessThanOrEqual(2);
  expect(ranked[0].chance - runnerUp.chance).toBeGreaterThanOrEqual(0.03 - 1e-9);
  for (const square of [...answers, runnerUp, ranked.at(-1)]) {
    const { isRight, why, odds } = unwrap(explainShot(position, square.cell));
    expect(odds).toMatchObject({ exact: true, total, counts });
    expect(isRight).toBe(answers.includes(square));
    expect(answers.map(({ cell }) => cell)).toContainEqual(why.best.cell);
  }
  expect(puzzle.board.ships.filter((ship) => !ship.sunk && ship.placement)).toEqual([]);
  return { answers, closeness: runnerUp.chance / ranked[0].chance };
}

describe("every puzzle has a clearly best shot by the exact odds", () => {
  test.each(PUZZLE_LEVELS.map((level, index) => [index + 1, level]))("at level %i", (number, level) => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const puzzle = makePuzzle(number - 1, seed);
        const { answers, closeness } = expectClear(puzzle);
        const ways = answers.map(({ cell }) => unwrap(explainShot(positionIn(puzzle), cell)).why);
        expect(
          ways.some(
            ({ best, other }) => best.count > other.count || best.wounded || best.account === "certain",
          ),
        ).toBe(true);
        expect(closeness).toBeGreaterThanOrEqual(level.closeness[0] - 1e-9);
        expect(closeness).toBeLessThanOrEqual(level.closeness[1] + 1e-9);
        expect(puzzle.board.marks).toHaveLength(level.rules.size);
      }),
      { numRuns: number < 6 ? 8 : 4 },
    );
  });

  test("in the lessons", () => {
    const answers = Object.values(IDEA_PUZZLES).map((lesson) => expectClear(lesson).answers);
    expect(answers.map((all) => all.map(({ cell }) => makeCoordinate(cell)))).toEqual([
      ["C4"],
      ["D4"],
      ["C4"],
    ]);
  });
});

describe("the player's own games", () => {
  test("give a puzzle whenever a shot was costly, and it shows a shot that is a wrong answer", () => {
    let [puzzles, clearOnes] = [0, 0];
    const shooters = fc.constantFrom(new EasyOpponent(), new NormalOpponent(), new HardOpponent());
    fc.assert(
      fc.property(fc.string(), smallRules, shooters, (seed, rules, shooter) => {
        const match = playedMatch(seed, rules, { players: [shooter] });
        const { movesToRetry } = assess(match.record);
        expect(movesToRetry.length > 0).toBe(reviewOf(match, 0).costliest.length > 0);
        for (const move of movesToRetry) {
          const puzzle = puzzleToRetry(match, move);
          expect(match.record.moves[move]).toMatchObject({
            seat: 0,
            move: { cells: expect.arrayContaining([puzzle.fired]) },
          });
          const { isRight } = unwrap(explainShot(positionIn(puzzle), puzzle.fired));
          expect(isRight).toBe(false);
          puzzles++;
          if (movesToRetry.length > 1) {
            expectClear(puzzle);
            clearOnes++;
          }
        }
      }),
      { numRuns: 30, seed: 1 },
    );
    expect(clearOnes).toBeGreaterThan(10);
    expect(puzzles).toBeGreaterThan(clearOnes);
  });

  test("give three to one who fires in reading order, and passes over the same squares again and again", () => {
    const { record } = dailyGame("2026-11-13");
    expect(assess(record).movesToRetry).toHaveLength(3);
  });
});

test("a seed always gives the same puzzle, and the supply has both searches and hits to follow", () => {
  expect(makePuzzle(1, "same")).toEqual(makePuzzle(1, "same"));
  const puzzles = Array.from({ length: 12 }, (_, seed) => makePuzzle(0, `${seed}`));
  expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBe(12);
  expect(new Set(puzzles.map(({ board }) => board.marks.flat().includes("hit"))).size).toBe(2);
});

test("a game's aim is the one that its review gives", () => {
  const match = playedMatch("aim", { ...CLASSIC_RULES, size: 7, fleet: fleetOfLengths([4, 3, 2]) });
  expect(assess(match.record).aim).toBe(Math.round(reviewOf(match, 0).sides[0].aim * 100));
  expect(assess({ ...match.record, setup: {} })).toEqual({ movesToRetry: [] });
});
