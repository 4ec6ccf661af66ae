import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { enumerate } from "../../../../test/support/enumerator.ts";
import { crowdedPositions, drawn, knownPositions } from "../../../../test/support/known-positions.ts";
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
import { FULL_BUDGET, oddsOf } from "./odds.ts";
import { sweepLayouts } from "./sweep.ts";

const empty = (size) => Array(size).fill(".".repeat(size));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const worstError = (chances, truth) =>
  Math.max(...chances.flat().map((chance, square) => Math.abs(chance - truth.flat()[square])));
const chancesIn = ({ total, counts }) => counts.map((row) => row.map((count) => count / total));

/** Budgets that leave one method each. */
const BY_CLUSTERS = { ...FULL_BUDGET, sweep: 0 };
const BY_SWEEP = { ...FULL_BUDGET, count: 0 };
const bySampling = (samples) => ({ ...FULL_BUDGET, count: 0, sweep: 0, samples });

/** Any marks at all, so that many of these positions are impossible. */
const smallPositions = (largest, fewestShips, mostShips) =>
  fc
    .record({
      seed: fc.string(),
      size: fc.integer({ min: 3, max: largest }),
      afloat: fc.array(fc.integer({ min: 1, max: 4 }), {
        minLength: fewestShips,
        maxLength: mostShips,
        size: "max",
      }),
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

  test("by clusters and by the sweep matches the plain enumerator on random small positions, possible or not", () => {
    const seen = new Set();
    const matches = (position) => {
      const expected = enumerate(position);
      seen.add(`${position.afloat.length} ${position.touching} ${expected.total > 0}`);
      for (const budget of [BY_CLUSTERS, BY_SWEEP])
        expect(oddsOf(position, budget)).toMatchObject(
          expected.total > 0 ? { value: expected } : { ok: false },
        );
    };
    fc.assert(fc.property(smallPositions(6, 1, 5), matches), { numRuns: 200 });
    expect(seen.size).toBe(20);
  });

  test("matches the plain enumerator with six or seven ships", () => {
    let possible = 0;
    const matches = (position) => {
      const expected = enumerate(position);
      if (expected.total > 0) possible++;
      expect(oddsOf(position)).toMatchObject(expected.total > 0 ? { value: expected } : { ok: false });
    };
    fc.assert(fc.property(smallPositions(4, 6, 7), matches), { numRuns: 150 });
    expect(possible).toBeGreaterThan(10);
  });

  test("gives the count that is published for the classic fleet on 12×10", () => {
    // From phk.freebsd.dk/Seabattle.
    const rows = [...empty(12).slice(2), "o".repeat(12), "o".repeat(12)];
    const { total, chances } = unwrap(oddsOf(drawn({ rows, afloat: [5, 4, 3, 3, 2] })));
    expect(total).toBe(101_832_786_704);
    expect(chances[0].slice(0, 4).map((chance) => chance.toFixed(4))).toEqual([
      "0.0631",
      "0.0914",
      "0.1145",
      "0.1267",
    ]);
  });

  test("agrees with the sweep on five ships in the far corner of the largest board", () => {
    const corner = ["......", "..x...", "......", "....o.", "......", "......"];
    const rows = [...Array(14).fill("o".repeat(20)), ...corner.map((row) => "o".repeat(14) + row)];
    for (const touching of [true, false]) {
      const position = drawn({ rows, afloat: [4, 3, 3, 2, 2], touching });
      expect(unwrap(oddsOf(position, BY_CLUSTERS))).toEqual({
        ...unwrap(oddsOf(position, BY_SWEEP)),
        exact: true,
      });
    }
  });

  test("is exact on crowded positions of up to 20,000 nodes, and within 5 points on the rest", () => {
    const crowded = crowdedPositions();
    expect(crowded).toHaveLength(30);
    for (const { position, nodes, unlabelledLayouts, chances } of crowded) {
      const odds = unwrap(oddsOf(position));
      const orders = position.afloat.reduce(
        (product, length, ship) => product * (ship + 1 - position.afloat.indexOf(length)),
        1,
      );
      if (nodes <= 20_000 || odds.exact) expect(odds.total).toBe(unlabelledLayouts * orders);
      expect(worstError(odds.chances, chances)).toBeLessThan(odds.exact ? 1e-9 : 0.05);
    }
  });

  test("is not called exact where the total is too large to hold", () => {
    const odds = unwrap(oddsOf(drawn({ rows: empty(8), afloat: Array(15).fill(1) })));
    expect(odds.exact).toBe(false);
    expect(odds.chances[3][3]).toBeCloseTo(15 / 64, 12);
  });

  test("matches the plain enumerator where long ships make wide rings", () => {
    for (const touching of [true, false]) {
      const position = drawn({ rows: empty(10), afloat: [10, 9, 8, 7], touching });
      expect(unwrap(oddsOf(position))).toMatchObject(enumerate(position));
    }
  });

  test.each([countLayouts, sweepLayouts])(
    "counts a layout as the product of its candidates' weights, method %#",
    (count) => {
      const board = new CandidateBoard(drawn({ rows: ["...", "ooo", "ooo"], afloat: [2, 1] }));
      // The pair lies left (2) with the single on the right (11), or right (3) with the single on the left (5).
      expect(count(board, Float64Array.of(2, 3, 5, 7, 11), Number.POSITIVE_INFINITY)).toEqual({
        total: 37,
        layouts: Float64Array.of(22, 15, 15, 0, 22),
      });
    },
  );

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
    expect(oddsOf(drawn({ rows, afloat, touching }))).toMatchObject({
      ok: false,
      reason: expect.stringContaining("no layout"),
    });
  });
});

describe("the estimate", () => {
  test("takes over where the budget ends, says so, and is repeatable", () => {
    const position = drawn({ rows: empty(12), afloat: Array(6).fill(2) });
    const budget = { ...FULL_BUDGET, sweep: 100_000, samples: 60 };
    const odds = unwrap(oddsOf(position, budget));
    expect(Object.keys(odds)).toEqual(["exact", "chances", "best"]);
    expect(odds.exact).toBe(false);
    expect(unwrap(oddsOf(position, budget))).toEqual(odds);
  });

  test("calls a square certain, or a position impossible, only where the plain enumerator does", () => {
    const errors = [];
    const isHonest = (position) => {
      const expected = enumerate(position);
      const odds = oddsOf(position, bySampling(120));
      expect(odds.ok).toBe(expected.total > 0);
      if (!odds.ok) return;
      const truth = chancesIn(expected);
      for (const [square, chance] of odds.value.chances.flat().entries())
        if (chance === 0 || chance === 1) expect(truth.flat()[square]).toBe(chance);
      errors.push(worstError(odds.value.chances, truth));
    };
    fc.assert(fc.property(smallPositions(6, 1, 5), isHonest), { numRuns: 100 });
    expect(sum(errors) / errors.length).toBeLessThan(0.05);
  });

  test("claims no certainty from a few samples of a crowded board", () => {
    for (const { position, chances } of crowdedPositions()) {
      for (const [square, chance] of unwrap(oddsOf(position, bySampling(1)))
        .chances.flat()
        .entries())
        if (chance === 0 || chance === 1) expect(chances.flat()[square]).toBe(chance);
    }
  });

  test("is sure of a square that every explanation of a hit needs", () => {
    const position = drawn({ rows: ["xx....", "oo....", ...empty(6).slice(2)], afloat: [4, 3] });
    expect(unwrap(oddsOf(position, bySampling(30)))).toMatchObject({
      exact: false,
      best: { row: 0, column: 2 },
      chances: { 0: { 2: 1 }, 1: { 0: 0 } },
    });
  });

  test("answers for a fleet that the rules accept, however little it may search", () => {
    const position = drawn({ rows: empty(12), afloat: [9, 9, 9, 9, 8, 8, 7, 7], touching: false });
    expect(oddsOf(position, { ...bySampling(30), search: 0 }).ok).toBe(true);
  });

  test("comes close to the exact chances of known positions", () => {
    const errors = knownPositions()
      .filter((_, index) => index % 3 === 0)
      .map((known) => worstError(unwrap(oddsOf(known.position, bySampling(600))).chances, chancesIn(known)));
    expect(sum(errors) / errors.length).toBeLessThan(0.015);
    expect(Math.max(...errors)).toBeLessThan(0.1);
  });

  test("converges on the true chances of a tight fleet with open hits", () => {
    const position = drawn({
      rows: ["......", ".x....", "....o.", "......", "...x..", "......"],
      afloat: [3, 2, 2, 1, 1, 1],
      touching: false,
    });
    const { chances } = unwrap(oddsOf(position, bySampling(20_000)));
    expect(worstError(chances, chancesIn(enumerate(position)))).toBeLessThan(0.015);
  });

  test.each([
    ["Sea Battle", 10, lengthsOf(FLEETS["sea-battle"]), false],
    ["Sea Battle's fleet on 7×7", 7, lengthsOf(FLEETS["sea-battle"]), false],
    ["a board full of ships", 6, [4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1], true],
    ["long ships that barely fit", 12, [9, 9, 9, 9, 8, 8, 7, 7], false],
    ["fifteen ships on 20×20", 20, [8, 7, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 1], true],
  ])("accounts for every hit and every square of the fleet: %s", (name, size, lengths, touching) => {
    for (const share of [0, 0.04, 0.2, 0.45]) {
      const position = shelled(size, lengths, touching, share * size * size, `${name}/${share}`);
      const chances = unwrap(oddsOf(position, bySampling(30))).chances.flat();
      // Doubt may add or take a thousandth on each square.
      expect(Math.abs(sum(chances) - sum(position.afloat))).toBeLessThan(0.00101 * size * size);
      for (const [square, mark] of position.marks.flat().entries()) {
        if (mark !== "untouched") expect(chances[square]).toBe(mark === "hit" ? 1 : 0);
      }
    }
  });
});
