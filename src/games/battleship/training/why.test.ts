import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { enumerate } from "../../../../test/support/enumerator.ts";
import { dailyGame, playedMatch, smallRules } from "../../../../test/support/matches.ts";
import { parseCoordinate } from "../../../core/coordinates.ts";
import { Grid, line } from "../../../core/grid.ts";
import { namingOf } from "../../../core/naming.ts";
import { unwrap } from "../../../core/result.ts";
import { parsePosition } from "../formats/notation.ts";
import { oddsOf } from "../odds/odds.ts";
import { EasyOpponent } from "../opponents/easy.ts";
import { HardOpponent } from "../opponents/hard.ts";
import { NormalOpponent } from "../opponents/normal.ts";
import { ownShootingOf, reviewOf } from "../review/review.ts";
import { cellsMarked } from "../rules/position.ts";
import { CLASSIC_RULES, FLEETS } from "../rules/presets.ts";
import { positionIn } from "./puzzle.ts";
import { puzzleBefore } from "./supply.ts";
import { placesOver } from "./ways.ts";
import { explainShot } from "./why.ts";
import { tellWhy } from "./words.ts";

/** Checks all that a reader is told against the plain enumerator, which shares no code with the odds. */
function expectTrue({ best, other, reason }, position) {
  const { total, counts } = enumerate(position);
  const chanceOf = ({ cell }) => counts[cell.row][cell.column] / total;
  const shareOf = ({ count, wounded }) => count / wounded.count;
  expect(chanceOf(best)).toBeGreaterThan(chanceOf(other));
  for (const ways of [best, other]) {
    expect(ways.count === 0).toBe(chanceOf(ways) === 0);
    expect(["only-way", "certain"].includes(ways.account)).toBe(chanceOf(ways) === 1);
    if (ways.account === "no-room") expect(chanceOf(ways)).toBe(0);
    if (ways.wounded) expect(Math.abs(shareOf(ways) - chanceOf(ways))).toBeLessThan(0.201);
  }
  // The likelier square has the larger figure in the table, or the words say why it has not.
  if (chanceOf(best) === 1) return;
  if (best.wounded) expect(shareOf(best)).toBeGreaterThan(other.wounded ? shareOf(other) : 0);
  else expect(best.count > other.count).toBe(reason !== "crowded");
  if (best.wounded && !other.wounded)
    expect(["no-room", "off-the-line", "far-from-hits"]).toContain(other.account);
}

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

  test("never contradicts the chances, in games by weak and strong shooters", () => {
    const seen = new Set();
    const shooters = fc.constantFrom(new EasyOpponent(), new NormalOpponent(), new HardOpponent());
    fc.assert(
      fc.property(fc.string(), smallRules, shooters, (seed, rules, shooter) => {
        const match = playedMatch(seed, rules, { players: [shooter, new EasyOpponent()] });
        for (const { move, cell } of ownShootingOf(match, 0).shots) {
          const position = positionIn(puzzleBefore(match, move));
          const { why } = unwrap(explainShot(position, cell));
          if (!why) continue;
          expectTrue(why, position);
          seen.add(why.reason).add(why.best.account).add(why.other.account);
        }
      }),
      { numRuns: 25, seed: 1 },
    );
    expect(seen.size).toBe(10);
  });

  test.each([
    [
      "3",
      ".o....|o.....",
      "A1",
      "A ship can lie over C3 in 6 ways. No ship that is still afloat can lie on A1.",
    ],
    ["3 3", "", "A1", "A ship can lie over C3 in 12 ways, and over A1 in 4."],
    [
      "3 2",
      "xo....",
      "F6",
      "The ship hit at A1 can only go through B1. Only a ship not yet hit could be on F6.",
    ],
    [
      "3",
      "x.....|......|o.....",
      "B1",
      "The ship hit at A1 can only go through A2. No ship that is still afloat can lie on B1.",
    ],
    ["3 2", ".x....", "A1", "The ship hit at A2 can lie in 6 ways: 3 over A3, and 2 over A1."],
    [
      "4 3",
      "xx....",
      "B1",
      "If the hits from A1 to A2 are one ship, it can only go through A3. Hits in a line are usually one ship, and B1 is off the line.",
    ],
    [
      "4 3 2",
      "xx....|......|......|......|......|....x.",
      "E5",
      "If the hits from A1 to A2 are one ship, it can only go through A3. The ship hit at F5 covers E5 in 3 of its 9 ways.",
    ],
  ])("with ships of %s on %s, sets the best against %s", (afloat, board, square, words) => {
    const rows = Array.from({ length: 6 }, (_, row) => board.split("|")[row] || "......");
    const position = unwrap(parsePosition(`afloat: ${afloat}\n${rows.join("\n")}`));
    const { why } = unwrap(explainShot(position, unwrap(parseCoordinate(square, new Grid(6)))));
    expect(tellWhy(why, namingOf("letters", 6))).toBe(words);
  });

  test("gives each of several wounded ships its own account", () => {
    const shots = "H1 I2 B2 J4 E9 C5 A6 B1 F8 A9 H2 G2 A4 F6 D2 J9 D1 D8 J5 C6 D7 A2 E4 H7 G4 C8 I5 C7".split(
      " ",
    );
    const match = dailyGame("2026-12-14", shots);
    const position = positionIn(
      puzzleBefore(match, match.record.moves.findIndex(({ move }) => move.type === "fire") + shots.length),
    );
    const { why } = unwrap(explainShot(position, { row: 4, column: 0 }));
    expectTrue(why, position);
    expect(tellWhy(why, namingOf("letters", 10))).toBe(
      "The ship hit at I2 can only go through I3. The ship hit at D1 covers E1 in 8 of its 9 ways.",
    );
  });

  test("sets a right answer beside the shot that the player fired", () => {
    const position = { marks: new Grid(6).map(() => "untouched"), afloat: [3], touching: true };
    const [middle, corner] = [
      { row: 2, column: 2 },
      { row: 0, column: 0 },
    ];
    expect(unwrap(explainShot(position, middle, { worse: corner }))).toMatchObject({
      isRight: true,
      why: { best: { cell: middle }, other: { cell: corner } },
    });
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
