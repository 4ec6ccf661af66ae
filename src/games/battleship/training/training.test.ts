import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { enumerate } from "../../../../test/support/enumerator.ts";
import { playedMatch, smallRules } from "../../../../test/support/matches.ts";
import { makeCoordinate, parseCoordinate } from "../../../core/coordinates.ts";
import { Grid, line, sameCell } from "../../../core/grid.ts";
import { unwrap } from "../../../core/result.ts";
import { parsePosition } from "../formats/notation.ts";
import { oddsOf } from "../odds/odds.ts";
import { EasyOpponent } from "../opponents/easy.ts";
import { reviewOf } from "../review/review.ts";
import { cellsMarked } from "../rules/position.ts";
import { CLASSIC_RULES, FLEETS, fleetOfLengths } from "../rules/presets.ts";
import { assess } from "./assess.ts";
import { LESSONS } from "./lessons.ts";
import { PUZZLE_LEVELS } from "./levels.ts";
import { positionIn } from "./puzzle.ts";
import { makePuzzle, puzzleBefore } from "./supply.ts";
import { explainShot, placesOver } from "./why.ts";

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
        expect(ways.some(({ best, other }) => best.count > other.count)).toBe(true);
        expect(closeness).toBeGreaterThanOrEqual(level.closeness[0] - 1e-9);
        expect(closeness).toBeLessThanOrEqual(level.closeness[1] + 1e-9);
        expect(puzzle.board.marks).toHaveLength(level.rules.size);
      }),
      { numRuns: number < 6 ? 8 : 4 },
    );
  });

  test("in the lessons", () => {
    const answers = Object.values(LESSONS).map((lesson) => expectClear(lesson).answers);
    expect(answers.map((all) => all.map(({ cell }) => makeCoordinate(cell)))).toEqual([
      ["C4"],
      ["D4"],
      ["C4"],
    ]);
  });

  test("from the player's own games, under any rules, and it is one that they passed over", () => {
    let puzzles = 0;
    fc.assert(
      fc.property(fc.string(), smallRules, (seed, rules) => {
        const match = playedMatch(seed, rules, { players: [new EasyOpponent()] });
        for (const move of assess(match.record).movesToRetry) {
          const { answers } = expectClear(puzzleBefore(match, move));
          const { seat, move: played } = match.record.moves[move];
          expect(seat).toBe(0);
          expect(played.cells.some((fired) => !answers.some(({ cell }) => sameCell(cell, fired)))).toBe(true);
          puzzles++;
        }
      }),
      { numRuns: 12 },
    );
    expect(puzzles).toBeGreaterThan(10);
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

describe("the explanation of a shot", () => {
  test("draws places that account for every layout with a ship on the square, and no place that has none", () => {
    fc.assert(
      fc.property(fc.string(), smallRules, fc.nat(), fc.nat(), (seed, rules, moment, square) => {
        const match = playedMatch(seed, rules);
        const position = positionIn(puzzleBefore(match, moment % match.record.moves.length));
        const untried = cellsMarked(position.marks, "untouched");
        const cell = untried[square % untried.length];
        const layouts = placesOver(position, cell).map((place) => {
          const marks = structuredClone(position.marks);
          for (const part of line(place, place.direction, place.length))
            marks[part.row][part.column] = "sunk";
          const afloat = position.afloat.toSpliced(position.afloat.indexOf(place.length), 1);
          const twins = position.afloat.filter((length) => length === place.length).length;
          return twins * unwrap(oddsOf({ ...position, marks, afloat })).total;
        });
        expect(layouts).not.toContain(0);
        expect(layouts.reduce((sum, count) => sum + count, 0)).toBe(
          enumerate(position).counts[cell.row][cell.column],
        );
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    ["no-room", "3", ".o....|o.....|......|......|......|......", "A1", 6, 0],
    ["fewer-ways", "3 3", "......|......|......|......|......|......", "A1", 12, 4],
    ["far-from-hit", "3 2", "xo....|......|......|......|......|......", "F6", 2, 0],
    ["off-the-line", "3 2", "xx....|......|......|......|......|......", "B1", 1, 0],
  ])("can be %s", (reason, afloat, board, square, bestWays, otherWays) => {
    const position = unwrap(parsePosition(`afloat: ${afloat}\n${board.replaceAll("|", "\n")}`));
    const { isRight, why } = unwrap(explainShot(position, unwrap(parseCoordinate(square, new Grid(6)))));
    expect(isRight).toBe(false);
    expect(why).toMatchObject({ reason, best: { count: bestWays }, other: { count: otherWays } });
  });

  test("has no comparison where every square is as good as the next", () => {
    const position = { marks: new Grid(6).map(() => "untouched"), afloat: [1], touching: true };
    expect(unwrap(explainShot(position, { row: 2, column: 2 }))).toMatchObject({
      isRight: true,
      why: undefined,
    });
  });
});

test("a shot on a large board is explained by the odds that its review gave it", () => {
  const match = playedMatch("large", { ...CLASSIC_RULES, size: 14, fleet: FLEETS["sea-battle"] }).rewind(3);
  const [{ move, cell, chance, exact }] = reviewOf(match, 0).shots;
  const { odds } = unwrap(explainShot(positionIn(puzzleBefore(match, move)), cell));
  expect([exact, odds.chances[cell.row][cell.column]]).toEqual([false, chance]);
});
