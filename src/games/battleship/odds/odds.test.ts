import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { enumerate } from "../../../../test/support/enumerator.ts";
import { drawn, knownPositions } from "../../../../test/support/known-positions.ts";
import { Grid } from "../../../core/grid.ts";
import { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { scatter } from "../placement/scatter.ts";
import { Board } from "../rules/board.ts";
import { Fleet } from "../rules/fleet.ts";
import { FLEETS, fleetOfLengths } from "../rules/presets.ts";
import { lengthsOf } from "../rules/rules.ts";
import { CandidateBoard } from "./candidates.ts";
import { countLayouts } from "./count.ts";
import { oddsOf } from "./odds.ts";
import { sampleLayouts } from "./sampler.ts";

const empty = (size) => Array(size).fill(".".repeat(size));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Any marks at all, so that many of these positions are impossible. */
const smallPositions = fc
  .record({
    seed: fc.string(),
    size: fc.integer({ min: 3, max: 6 }),
    afloat: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 5, size: "max" }),
    touching: fc.boolean(),
    marks: fc.constantFrom(".", ".......o", "............ox", "..............ooxx#"),
  })
  .map(({ seed, size, afloat, touching, marks }) => {
    const random = new Random(`${seed}/${afloat}`);
    return drawn({
      rows: new Grid(size).map(() => random.pick([...marks])).map((row) => row.join("")),
      afloat,
      touching,
    });
  });

/** A real fleet after random shots, which leave many hits open, as salvoes do. */
function shelled(size, lengths, touching, shots, seed) {
  const random = new Random(seed);
  const rules = { size, fleet: fleetOfLengths(lengths), touching, firing: "salvo" };
  let board = new Board(unwrap(scatter(Fleet.empty(rules), random)));
  for (const cell of random.shuffled(board.fleet.grid.cells()).slice(0, shots)) {
    const struck = board.receive(cell);
    if (struck.ok) board = struck.value;
  }
  return { marks: board.marks, afloat: lengthsOf(board.afloat), touching };
}

describe("the exact count", () => {
  test("matches every known position to the last digit", () => {
    const known = knownPositions();
    expect(known).toHaveLength(88);
    for (const { position, total, counts } of known) {
      expect(unwrap(oddsOf(position))).toMatchObject({ exact: true, total, counts });
    }
  });

  test("matches the plain enumerator on random small positions, possible or not", () => {
    const seen = new Set();
    const matches = (position) => {
      const expected = enumerate(position);
      seen.add(`${position.afloat.length} ${position.touching} ${expected.total > 0}`);
      expect(oddsOf(position)).toMatchObject(expected.total > 0 ? { value: expected } : { ok: false });
    };
    fc.assert(fc.property(smallPositions, matches), { numRuns: 400 });
    expect(seen.size).toBe(20);
  });

  test("matches the plain enumerator where long ships make wide rings", () => {
    for (const touching of [true, false]) {
      const position = drawn({ rows: empty(10), afloat: [10, 9, 8, 7], touching });
      expect(unwrap(oddsOf(position))).toMatchObject(enumerate(position));
    }
  });

  test("counts a layout as the product of its candidates' weights", () => {
    const board = new CandidateBoard(drawn({ rows: ["...", "ooo", "ooo"], afloat: [2, 1] }));
    // The pair lies left (2) with the single on the right (11), or right (3) with the single on the left (5).
    expect(countLayouts(board, Float64Array.of(2, 3, 5, 7, 11))).toEqual({
      total: 37,
      layouts: Float64Array.of(22, 15, 15, 0, 22),
    });
  });

  test("names the likeliest untouched square, and the first of equals", () => {
    expect(unwrap(oddsOf(drawn({ rows: empty(10), afloat: [5, 4, 3] }))).best).toEqual({ row: 4, column: 4 });
    const { best, chances } = unwrap(oddsOf(drawn({ rows: ["oxx.", "....", "....", "...."], afloat: [3] })));
    expect(best).toEqual({ row: 0, column: 3 });
    expect(chances[0]).toEqual([0, 1, 1, 1]);
  });

  test("has no best square once every ship is sunk", () => {
    expect(unwrap(oddsOf(drawn({ rows: ["##", ".."], afloat: [] })))).toMatchObject({
      total: 1,
      best: undefined,
    });
  });
});

describe("a position with no layout is refused", () => {
  test.each([
    ["a hit with no room around it", ["xo..", "o...", "....", "...."], [2], true],
    ["a ship that is hit all over", ["xxo.", "oo..", "....", "...."], [2], true],
    ["a hit with no ship afloat", ["x.", ".."], [], true],
    ["a ship longer than the board", empty(6), [7], true],
    ["hits that touch at a corner", ["x.....", ".x....", ...empty(6).slice(2)], [2, 2, 1, 1, 1, 1], false],
    ["more ships than fit", empty(6), Array(10).fill(1), false],
    [
      "more scattered hits than ships",
      Array(4)
        .fill(["x...x...x...", ...empty(12).slice(10)])
        .flat(),
      Array(8).fill(2),
      true,
    ],
  ])("%s", (_, rows, afloat, touching) => {
    expect(oddsOf(drawn({ rows, afloat, touching }))).toEqual({
      ok: false,
      reason: expect.stringContaining("no layout"),
    });
  });
});

describe("the estimate", () => {
  test("takes over beyond five ships or 10×10, says so, and is repeatable", () => {
    for (const position of [
      drawn({ rows: empty(11), afloat: [2] }),
      drawn({ rows: empty(6), afloat: Array(6).fill(2) }),
    ]) {
      expect(Object.keys(unwrap(oddsOf(position)))).toEqual(["exact", "chances", "best"]);
      expect(unwrap(oddsOf(position)).exact).toBe(false);
      expect(oddsOf(position)).toEqual(oddsOf(position));
    }
  });

  test("comes close to the exact chances of every known position", () => {
    const errors = knownPositions().map(({ position, total, counts }) => {
      const board = new CandidateBoard(position);
      const sampled = unwrap(sampleLayouts(board, board.perCandidate(1), 600, new Random("estimate")));
      const squares = board.perSquare(sampled.layouts);
      return Math.max(
        ...counts.flat().map((count, square) => Math.abs(count / total - squares[square] / sampled.total)),
      );
    });
    expect(sum(errors) / errors.length).toBeLessThan(0.015);
    expect(Math.max(...errors)).toBeLessThan(0.1);
  });

  test("converges on the true chances of a tight fleet with open hits", () => {
    const position = drawn({
      rows: ["......", ".x....", "....o.", "......", "...x..", "......"],
      afloat: [3, 2, 2, 1, 1, 1],
      touching: false,
    });
    const { total, counts } = enumerate(position);
    const board = new CandidateBoard(position);
    const sampled = unwrap(sampleLayouts(board, board.perCandidate(1), 30_000, new Random("converge")));
    for (const [square, layouts] of board.perSquare(sampled.layouts).entries()) {
      expect(Math.abs(layouts / sampled.total - counts.flat()[square] / total)).toBeLessThan(0.015);
    }
  });

  test.each([
    ["Sea Battle", 10, lengthsOf(FLEETS["sea-battle"]), false],
    ["Sea Battle's fleet on 7×7", 7, lengthsOf(FLEETS["sea-battle"]), false],
    ["a board full of ships", 6, [4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1], true],
    ["fifteen ships on 20×20", 20, [8, 7, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 1], true],
  ])("accounts for every hit and every square of the fleet: %s", (name, size, lengths, touching) => {
    for (const share of [0, 0.2, 0.45]) {
      const position = shelled(size, lengths, touching, share * size * size, `${name}/${share}`);
      const chances = unwrap(oddsOf(position)).chances.flat();
      expect(sum(chances)).toBeCloseTo(sum(position.afloat), 6);
      for (const [square, mark] of position.marks.flat().entries()) {
        if (mark !== "untouched") expect(chances[square]).toBe(mark === "hit" ? 1 : 0);
      }
    }
  });
});
