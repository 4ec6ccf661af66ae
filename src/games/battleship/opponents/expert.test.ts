import { describe, expect, test } from "vitest";
import { sinkAll } from "../../../../bench/strength-games.ts";
import { drawn } from "../../../../test/support/known-positions.ts";
import { Grid } from "../../../core/grid.ts";
import { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { CandidateBoard } from "../odds/candidates.ts";
import { FULL_BUDGET } from "../odds/odds.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../rules/presets.ts";
import { drawFleet } from "./fleet-kinds.ts";
import { Habits, habitsFormat } from "./habits.ts";
import { expectedWeights, FIRST_HYPOTHESES, wrecksOf } from "./hypotheses.ts";
import { opponentFor } from "./levels.ts";
import { searchPatternFor } from "./search-pattern.ts";
import { forecastOf, spacingAfter } from "./spacing.ts";

/** Three ships, because their games are quick. */
const RULES = { ...CLASSIC_RULES, fleet: fleetOfLengths([4, 3, 2]) };
const EMPTY_BOARD = Array(10).fill("..........");

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const shotsToSink = (fleets, opponent) =>
  meanOf(sinkAll(fleets, opponent, new Random("shots")).map((shots) => shots.length));

function taught(fleets, shots = [], size = 10) {
  return opponentFor(
    "expert",
    fleets.reduce((habits, { ships }) => habits.learn({ size, ships, shots }), Habits.none),
  );
}

describe("a pattern", () => {
  const patternIn = (rows, length) => {
    const board = new CandidateBoard(drawn({ rows, afloat: [length] }));
    const pattern = searchPatternFor(board.candidates, board.marks.length);
    return new Grid(board.size).map(({ row, column }) =>
      pattern[row * board.size + column] > 0.5 ? "+" : rows[row][column],
    );
  };

  test("takes whichever colour is scarcer in each stretch of water", () => {
    expect(patternIn(["...oo", "ooooo", "o...o", "ooooo", "....."], 2).map((row) => row.join(""))).toEqual([
      ".+.oo",
      "ooooo",
      "o.+.o",
      "ooooo",
      ".+.+.",
    ]);
  });

  test("is wider for a longer ship", () => {
    expect(patternIn(["........", ...Array(7).fill("oooooooo")], 3)[0].join("")).toBe("..+..+..");
  });
});

describe("hypotheses", () => {
  /** How much likelier a ship of two is in the corner than in the middle. */
  function cornerOverMiddle(rows) {
    const board = new CandidateBoard(drawn({ rows, afloat: [2] }));
    const weights = expectedWeights(FIRST_HYPOTHESES, board);
    const at = (front) => weights[board.candidates.find((candidate) => candidate.front === front).id];
    return at(98) / at(44);
  }

  test("wrecks on the border make the border likelier, and wrecks inside make it less so", () => {
    const onBorder = ["#####.....", ".........#", ".........#", "#........#", "#........#", "#........."];
    const inside = ["..........", "..........", "..#####...", "...####...", "..........", "...###...."];
    const [before, afterBorder, afterInside] = [[], onBorder, inside].map((rows) =>
      cornerOverMiddle([...rows, ...EMPTY_BOARD].slice(0, 10)),
    );
    expect(afterBorder).toBeGreaterThan(1.5 * before);
    expect(afterInside).toBeLessThan(before);
  });

  test("wrecks that touch are told apart, and none wraps round the side of the board", () => {
    expect(
      wrecksOf(new CandidateBoard(drawn({ rows: [".###", "#.#.", "#.#.", "...."], afloat: [1] }))),
    ).toEqual([
      { row: 0, column: 1, direction: "horizontal", length: 3 },
      { row: 1, column: 0, direction: "vertical", length: 2 },
      { row: 1, column: 2, direction: "vertical", length: 2 },
    ]);
  });
});

describe("spacing", () => {
  const STRANGER = spacingAfter([]);
  const across = (row, length) => ({ row, column: 0, direction: "horizontal", length });
  const gameWithGap = (gap) => ({
    size: 10,
    ships: [5, 4, 3, 3, 2].map((length, ship) => across(ship * gap, length)),
    shots: [],
  });
  const [apart, touching] = [gameWithGap(2), gameWithGap(1)];

  function forecast(rows, afloat, belief, budget = FULL_BUDGET) {
    const position = drawn({ rows: [...rows, ...EMPTY_BOARD].slice(0, 10), afloat });
    const board = new CandidateBoard(position);
    const { chances, spacing } = forecastOf(
      position,
      board,
      board.perCandidate(1),
      belief,
      budget,
      new Random("spacing"),
    );
    return { squares: board.perSquare(chances), spacing };
  }

  test("is believed after a few fleets that keep apart, and given up at the first that does not", () => {
    expect(spacingAfter([apart])).toBeLessThan(0.25);
    expect(spacingAfter(Array(5).fill(apart))).toBeGreaterThan(0.9);
    expect(spacingAfter([...Array(30).fill(apart), touching])).toBeLessThan(STRANGER);
    expect(spacingAfter([touching, ...Array(7).fill(apart)])).toBeGreaterThan(0.9);
  });

  test("is not learnt from games whose rules keep ships apart, even once they are stored", () => {
    const { ships } = drawFleet("spaced", CLASSIC_RULES, new Random("rules"));
    const beliefAfter = (touching) => {
      const habits = Habits.none.learn({ size: 10, touching, ships, shots: [] });
      return spacingAfter(unwrap(habitsFormat.parse(habitsFormat.make(habits))).recent);
    };
    expect(beliefAfter(false)).toBe(STRANGER);
    expect(beliefAfter(true)).toBeGreaterThan(2 * STRANGER);
  });

  test.each([
    ["counted", FULL_BUDGET],
    ["sampled", { ...FULL_BUDGET, count: 0, sweep: 0, samples: 60 }],
  ])("grows likelier within a game as wrecks lie apart, where layouts are %s", (_, budget) => {
    const rows = ["..........", ".#####....", "..........", ".####.....", "..........", ".###..###."];
    expect(forecast(rows, [2], STRANGER, budget).spacing).toBeGreaterThan(2 * STRANGER);
  });

  test("is ruled out by wrecks or hits that touch", () => {
    expect(forecast(["###.......", "...##....."], [4], 0.95).spacing).toBe(0);
    expect(forecast(["###.......", "...x......"], [4], 0.95).spacing).toBe(0);
  });

  test("makes the squares beside a wreck unlikely, but never impossible", () => {
    const besideWreck = (belief) => forecast([".###......"], [4, 2], belief).squares[12];
    expect(besideWreck(0.95)).toBeLessThan(besideWreck(STRANGER) / 10);
    expect(besideWreck(0.95)).toBeGreaterThan(0);
  });

  test("saves shots against a player who always keeps their ships apart", () => {
    const random = new Random("spaced");
    const rules = { ...CLASSIC_RULES, size: 7, fleet: fleetOfLengths([4, 3, 3, 2]) };
    const fleetsOf = (count) => times(count, () => drawFleet("spaced", rules, random));
    const [fleets, familiar] = [fleetsOf(60), taught(fleetsOf(10), [], 7)];
    expect(shotsToSink(fleets, familiar)).toBeLessThan(shotsToSink(fleets, opponentFor("expert")) - 1.5);
  });
});

describe("expert", () => {
  test("opens in many ways", () => {
    const position = drawn({ rows: EMPTY_BOARD, afloat: [5, 4, 3, 2] });
    const openings = times(60, (seed) =>
      JSON.stringify(opponentFor("expert").aim(position, 1, new Random(`${seed}`))),
    );
    expect(new Set(openings).size).toBeGreaterThan(6);
  });

  test.each([[[3]], [[3, 3, 2, 2, 2, 2]]])(
    "still fires when told of a position with no layout: %j",
    (afloat) => {
      const position = drawn({ rows: ["xo.o", "o.o.", ".o.o", "oooo"], afloat });
      const [{ row, column }] = opponentFor("expert").aim(position, 1, new Random("none"));
      expect(position.marks[row][column]).toBe("untouched");
    },
  );

  test("sinks edge fleets sooner than hard does, and far sooner once it has seen ten", () => {
    const random = new Random("edge");
    const fleetsOf = (count) => times(count, () => drawFleet("edge", RULES, random));
    const fleets = fleetsOf(150);
    const [hard, stranger, familiar] = [opponentFor("hard"), opponentFor("expert"), taught(fleetsOf(10))].map(
      (opponent) => shotsToSink(fleets, opponent),
    );
    expect(stranger).toBeLessThan(hard - 1);
    expect(familiar).toBeLessThan(stranger - 6);
  });

  test("goes straight for a layout that the player keeps, but only on a board of that size", () => {
    const fleet = drawFleet("uniform", RULES, new Random("kept"));
    const kept = [fleet, fleet, fleet];
    expect(shotsToSink([fleet], taught(kept))).toBeLessThan(12);
    // From another size, only whether the ships touched carries over.
    expect(shotsToSink([fleet], taught(kept, [], 11))).toBeGreaterThan(20);
  });

  test("learns which part of the board a player favours", () => {
    const random = new Random("left");
    const isLeft = (fleet) => fleet.ships.every((ship) => ship.cells.every(({ column }) => column < 5));
    const fleets = times(2000, () => drawFleet("uniform", RULES, random)).filter(isLeft);
    const [seen, unseen] = [fleets.slice(0, 15), fleets.slice(15)];
    expect(shotsToSink(unseen, taught(seen))).toBeLessThan(shotsToSink(unseen, opponentFor("expert")) - 6);
  });

  test("hides towards the border, and away from where the player fires first", () => {
    const random = new Random("hide");
    const shareOf = (opponent, isIn) =>
      meanOf(
        times(100, () => opponent.hide(RULES, random).ships)
          .flat()
          .map((ship) => Number(ship.cells.some(isIn))),
      );
    const isOnBorder = ({ row, column }) => row % 9 === 0 || column % 9 === 0;
    expect(shareOf(opponentFor("expert"), isOnBorder)).toBeGreaterThan(
      shareOf(opponentFor("hard"), isOnBorder) + 0.1,
    );

    const fromTheTop = taught(
      times(5, () => drawFleet("uniform", RULES, random)),
      new Grid(10).cells().slice(0, 60),
    );
    const isAtTheTop = ({ row }) => row < 3;
    expect(shareOf(fromTheTop, isAtTheTop)).toBeLessThan(shareOf(opponentFor("expert"), isAtTheTop) / 3);
  });
});
