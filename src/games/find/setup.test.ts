import fc from "fast-check";
import { expect, test } from "vitest";
import { parseName } from "../../core/name.ts";
import { Random } from "../../core/random.ts";
import { unwrap } from "../../core/result.ts";
import { DIFFICULTIES, parseDifficulty } from "./difficulty.ts";
import { find } from "./game.ts";
import { cellsOf, legend } from "./items.ts";
import { MAP_GRID } from "./location.ts";
import { findSetup } from "./setup.ts";

const setupFor = (difficulty, seed = "") =>
  findSetup({ name: "Ann", difficulty, sonar: false }, String(seed));

function expectSound(items, counts) {
  const count = (pattern) => items.filter((item) => pattern.test(item.kind)).length;
  expect([count(/^ship$/), count(/danger/), count(/saver|reveal/)]).toEqual(counts);
  const cells = items.flatMap(cellsOf);
  expect(cells.every((cell) => MAP_GRID.contains(cell))).toBe(true);
  expect(new Set(cells.map((cell) => MAP_GRID.indexOf(cell))).size).toBe(cells.length);
}

test.each([
  ["beginner", [80, 10, 18]],
  ["intermediate", [50, 20, 18]],
  ["advance", [20, 30, 18]],
  ["minefield", [20, 170, 18]],
])("every %s map has its counts, every kind of trap and potion, and no overlap", (difficulty, counts) => {
  const shapes = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const { items } = unwrap(setupFor(difficulty, seed));
    expectSound(items, counts);
    expect(new Set(items.map((item) => item.kind)).size).toBe(legend().length);
    for (const ship of items.slice(0, counts[0])) shapes.add(`${ship.length}${ship.direction[0]}`);
  }
  expect([...shapes].sort()).toEqual(["3h", "3v", "4h", "4v", "5h", "5v"]);
});

test("a seed gives one map, and another seed another", () => {
  expect(setupFor("beginner", "a")).toEqual(setupFor("beginner", "a"));
  expect(setupFor("beginner", "a")).not.toEqual(setupFor("beginner", "b"));
});

test("custom counts give a sound map whenever they can fit, up to the last square", () => {
  const check = (ships, spare, share) => {
    const singles = Math.max(0, 1200 - ships * 3 - spare);
    const traps = Math.floor((singles * share) / 10);
    const { items } = unwrap(setupFor({ ships, traps, potions: singles - traps }, spare));
    expectSound(items, [ships, traps, singles - traps]);
  };
  const examples = [
    [400, 0, 0],
    [5, 0, 10],
  ];
  fc.assert(fc.property(fc.integer({ min: 5, max: 400 }), fc.nat(1200), fc.nat(10), check), { examples });
});

test("custom counts that cannot be played are refused with the reason", () => {
  expect(setupFor({ ships: 400, traps: 1, potions: 0 }).reason).toMatch(/need at least 1201 squares/);
  expect(setupFor({ ships: 4, traps: 0, potions: 0 }).reason).toMatch(/5 ships to win/);
  expect(setupFor({ ships: 5, traps: -1, potions: Number.NaN }).reason).toMatch(/whole numbers/);
});

test.each(Object.keys(DIFFICULTIES))("par for %s is about the median steps of random play", (difficulty) => {
  const wins = [];
  for (let seed = 0; seed < 600; seed++) {
    const random = new Random(`player ${seed}`);
    let state = unwrap(find.start(unwrap(setupFor(difficulty, seed))));
    while (!find.status(state).over)
      state = find.play(state, 0, MAP_GRID.cellAt(random.below(1200))).value ?? state;
    if (state.lives > 0) wins.push(state.steps.length);
  }
  const median = wins.sort((one, other) => one - other)[wins.length >> 1];
  expect(Math.abs(median / DIFFICULTIES[difficulty].par - 1)).toBeLessThan(0.1);
  // A minefield defeats random play about half the time, and the others almost never.
  expect(Math.abs(wins.length / 600 - (difficulty === "minefield" ? 0.5 : 1))).toBeLessThan(0.06);
});

test("a difficulty is read by name, first letters or number", () => {
  expect(["Advanced", " advance", "a", "3"].map((text) => parseDifficulty(text).value)).toEqual(
    Array(4).fill("advance"),
  );
  for (const text of ["", "0", "5", "hard"])
    expect(parseDifficulty(text).reason).toMatch(/is not a difficulty/);
});

test("a name is up to 20 characters as people count them", () => {
  for (const character of ["a", "李", "e\u0301", "👨‍👩‍👧‍👦"]) {
    expect(parseName(character.repeat(20)).value).toBe(character.repeat(20));
    expect(parseName(character.repeat(21)).reason).toBe("A name has at most 20 characters.");
  }
  expect(parseName(" \t").ok).toBe(false);
});

test("no name holds a control code, whatever is typed", () => {
  expect(parseName("\x1b[31mEve\x1b]0;title\x07").value).toBe("Eve");
  fc.assert(
    fc.property(fc.string({ unit: "binary-ascii" }), (text) => {
      const name = parseName(text);
      expect(name.ok ? name.value : name.reason).toMatch(/^\P{Cc}+$/u);
    }),
  );
});
