import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeContract } from "../../../test/support/contract.ts";
import { Match } from "../../core/match.ts";
import { unwrap } from "../../core/result.ts";
import { scoreOf } from "./difficulty.ts";
import { find, squaresOf } from "./game.ts";
import { MAP_GRID, makeLocation, parseLocation } from "./location.ts";
import { tellOutcome, tellStatus, tellStep } from "./narration.ts";
import { findSetup } from "./setup.ts";
import { entryOf } from "./top-ten/list.ts";

const CELLS = MAP_GRID.cells();
const CHRISTMAS = { getFullYear: () => 2026, getMonth: () => 11, getDate: () => 25 };

function masked(view) {
  const squares = squaresOf(view);
  return CELLS.filter(({ row, column }) => squares[row][column].masked);
}

describeContract({
  game: find,
  setup: (random) =>
    unwrap(
      findSetup(
        { name: "Ann", difficulty: random.pick(["beginner", "minefield"]), sonar: false },
        `${random.fraction()}`,
      ),
    ),
  move: (view, random) => random.pick(masked(view)),
  // Moves the last hidden trap or potion to another masked square that is empty.
  changeSecret(match, random) {
    const hidden = new Set(masked(match.view(0)).map((cell) => MAP_GRID.indexOf(cell)));
    const { items } = match.record.setup;
    const { map } = unwrap(find.start(match.record.setup));
    const at = items.findLastIndex((item) => item.kind !== "ship" && hidden.has(MAP_GRID.indexOf(item)));
    const free = random.pick(masked(match.view(0)).filter((cell) => !map.itemOn(cell)));
    return {
      ...match.record,
      setup: { ...match.record.setup, items: items.with(at, { ...items[at], ...free }) },
    };
  },
});

/** Five ships at the start of the first five rows, and the given kinds along the last row. */
function game(kinds = [], sonar = false) {
  const ships = [0, 1, 2, 3, 4].map((row) => ({
    kind: "ship",
    row,
    column: 0,
    direction: "horizontal",
    length: 4,
  }));
  const items = [...ships, ...kinds.map((kind, column) => ({ kind, row: 19, column }))];
  return unwrap(Match.start(find, { name: "Ann", difficulty: "custom", sonar, items }, { seed: "" }));
}
const after = (match, ...locations) =>
  locations.reduce((now, text) => unwrap(now.play(0, unwrap(parseLocation(text)))), match);
const rows = (match) => squaresOf(match.view(0)).map((row) => row.map((square) => square.symbol).join(""));
const lastStory = (match) => tellStep(match.view(0).steps.at(-1));
const FOUR_SHIPS = ["1 1", "2 1", "3 1", "4 1"];

test("a game starts with 20 rows of 60 masked squares, and 15 lives", () => {
  expect(rows(game(["low-danger"]))).toEqual(Array(20).fill("#".repeat(60)));
  expect(tellStatus(game().view(0))).toBe("Lives: 15  Ships found: 0/5  Steps: 0");
});

test("any square of a ship unmasks the whole ship, and empty water costs only the step", () => {
  const match = after(game(), "1 3", "1 6");
  expect(rows(match)[0]).toMatch(/^SSSS#\.#{54}$/);
  expect(tellStatus(match.view(0))).toBe("Lives: 15  Ships found: 1/5  Steps: 2");
});

test("a location that is open or off the map is explained and costs no step", () => {
  const match = after(game(), "1 3", "1 6");
  expect(match.play(0, { row: 0, column: 0 }).reason).toBe(
    "(1, 1) is already open. Choose another location.",
  );
  expect(match.play(0, { row: 0, column: 5 }).reason).toMatch(/already open/);
  expect(match.play(0, { row: 20, column: 0 }).reason).toMatch(/^\(21, 1\) is off the map/);
});

test("a low-danger trap takes 1 life and a high-danger trap 2", () => {
  const match = game(["low-danger", "high-danger"]);
  expect([after(match, "20 1").view(0).lives, after(match, "20 2").view(0).lives]).toEqual([14, 13]);
});

describe("a potion acts at once", () => {
  test("life saver adds a life, past 15 too", () => {
    expect(after(game(["life-saver"]), "20 1").view(0).lives).toBe(16);
  });

  test("trap reveal uncovers a trap, which then does no harm", () => {
    const match = after(game(["trap-reveal", "high-danger"]), "20 1");
    expect(lastStory(match)).toBe("(20, 1): Trap reveal potion! It uncovers a high-danger trap at (20, 2).");
    expect(rows(match)[19]).toMatch(/^!T#/);
    expect(match.view(0).lives).toBe(15);
    expect(match.play(0, { row: 19, column: 1 }).ok).toBe(false);
  });

  test("with nothing left to reveal, it says so", () => {
    expect(lastStory(after(game(["trap-reveal", "low-danger"]), "20 2", "20 1"))).toMatch(
      /no trap left to reveal/,
    );
  });

  test("ship reveal finds a ship, and can win the game", () => {
    const view = after(game(["ship-reveal"]), ...FOUR_SHIPS, "20 1").view(0);
    expect(view.steps.at(-1).uncovered.cells[0]).toEqual({ row: 4, column: 0 });
    expect(tellOutcome(view)).toEqual({ headline: "You win", detail: "5 ships found in 5 steps." });
  });
});

test("no lives left loses, lives never show below 0, and then the whole map is shown", () => {
  const traps = Array(9).fill("high-danger");
  const match = after(game(traps), ...[1, 2, 3, 4, 5, 6, 7, 8].map((column) => `20 ${column}`));
  expect(match.view(0).lives).toBe(0);
  expect(tellOutcome(match.view(0)).headline).toBe("You lose");
  expect(rows(match).join("").replaceAll(".", "")).toBe("S".repeat(20) + "T".repeat(9));
  expect(entryOf(match.view(0), CHRISTMAS)).toBeUndefined();
});

test("sonar shows the distance to the nearest ship that is still hidden", () => {
  const match = after(game([], true), "7 6", "1 60");
  expect([rows(match)[6][5], rows(match)[0][59]]).toEqual(["2", ">"]);
  expect(lastStory(match)).toMatch(/is 56 squares away/);
  expect(rows(after(match, "5 1"))[6][5]).toBe("3");
});

test("the score is 1000 × par ÷ steps, and only the three difficulties without sonar are ranked", () => {
  expect([scoreOf(18, 12), scoreOf(28, 9), scoreOf(70, 70)]).toEqual([1500, 3111, 1000]);
  const entryFor = (difficulty, sonar) => {
    const setup = unwrap(findSetup({ name: "Ann", difficulty, sonar }, "seed"));
    const start = unwrap(Match.start(find, setup, { seed: "seed" }));
    return entryOf(
      after(start, ...setup.items.slice(0, 5).map(makeLocation)).view(0),
      new Date(2026, 11, 25),
    );
  };
  expect(entryFor("advance", false)).toEqual({
    name: "Ann",
    score: 14000,
    steps: 5,
    difficulty: "advance",
    date: "2026-12-25",
  });
  expect([entryFor("advance", true), entryFor("minefield", false)]).toEqual([undefined, undefined]);
  expect(entryFor({ ships: 80, traps: 10, potions: 18 }, false)).toBeUndefined();
});

test("a record whose map overlaps, or is not its difficulty's, is refused", () => {
  const { setup } = game(["low-danger"]).record;
  expect(find.start({ ...setup, items: [...setup.items, setup.items[5]] }).reason).toBe(
    "Two things overlap at (20, 1).",
  );
  expect(find.start({ ...setup, difficulty: "advance" }).reason).toBe("Its map is not one of advance's.");
});

describe("a typed location", () => {
  test.each(["3 15", "3,15", "(3, 15)", " 03 , 15 ", "3\t15", "（３，１５）"])(
    "%j is row 3, column 15",
    (text) => {
      expect(parseLocation(text).value).toEqual({ row: 2, column: 14 });
    },
  );

  test.each(["0 1", "21 1", "1 61", "-1 5"])("%j is off the map", (text) => {
    expect(parseLocation(text).reason).toMatch(/off the map: rows are 1 to 20 and columns 1 to 60/);
  });

  test.each(["", "315", "3 15 2", "3.5 2", "B7"])("%j is unreadable", (text) => {
    expect(parseLocation(text).reason).toMatch(/is not a location/);
  });

  test("is a square of the map or a short refusal, whatever is typed", () => {
    const nearly = fc.string({ unit: fc.constantFrom(..."0123456789 ,()-") });
    fc.assert(
      fc.property(fc.oneof(nearly, fc.string({ unit: "binary", size: "large" })), (text) => {
        const cell = parseLocation(text);
        expect(cell.ok ? MAP_GRID.contains(cell.value) : cell.reason.length < 140).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});
