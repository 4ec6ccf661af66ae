import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawn } from "../../../../test/support/known-positions.ts";
import { mutated } from "../../../../test/support/matches.ts";
import { Random } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { CLASSIC_RULES } from "../rules/presets.ts";
import { Ship } from "../rules/ship.ts";
import { Habits, habitsFormat } from "./habits.ts";
import { opponentFor } from "./levels.ts";

const STORED = readFileSync("test/fixtures/battleship-habits-v1.json", "utf8");
const pairAt = (row, column) =>
  new Ship({ name: "Destroyer", length: 2 }, { row, column, direction: "vertical" });

test("habits stored in version 1 open, and are stored again unchanged", () => {
  const habits = unwrap(habitsFormat.parse(STORED));
  expect(habits.games).toBe(57);
  expect(habits.recent.map(({ size, ships, shots }) => [size, ships.length, shots.at(-1)])).toEqual([
    [10, 5, 99],
    [6, 2, 35],
  ]);
  expect(JSON.parse(habitsFormat.make(habits))).toEqual(JSON.parse(STORED));
});

test("every game is counted, and only the latest forty are kept", () => {
  let habits = Habits.none;
  for (let game = 0; game < 45; game++)
    habits = habits.learn({
      size: 10,
      ships: [pairAt(0, 0)],
      shots: [{ row: Math.floor(game / 10), column: game % 10 }],
    });
  const { games, recent } = unwrap(habitsFormat.parse(habitsFormat.make(habits)));
  expect([games, recent.length, recent[0].shots, recent.at(-1).shots]).toEqual([45, 40, [5], [44]]);
});

test("a ship off the board is neither learnt nor read", () => {
  expect(Habits.none.learn({ size: 6, ships: [pairAt(5, 0)], shots: [] })).toBe(Habits.none);
  expect(habitsFormat.parse(STORED.replace('"size":10', '"size":9'))).toMatchObject({
    ok: false,
    reason: "It has a ship or a shot off the field.",
  });
});

test("damaged habits are refused with a reason, or else expert can play by them", () => {
  const seen = new Set();
  const position = drawn({ rows: Array(10).fill(".........."), afloat: [3, 2] });
  const isRefusedOrUsable = (text) => {
    const habits = habitsFormat.parse(text);
    seen.add(habits.ok);
    if (!habits.ok) {
      expect(habits.reason).toMatch(/\.$/);
      return;
    }
    const expert = opponentFor("expert", habits.value);
    expect(expert.aim(position, 1, new Random(text))).toHaveLength(1);
    expect(expert.hide(CLASSIC_RULES, new Random(text)).ships).toHaveLength(5);
  };
  const withDigit = fc
    .tuple(fc.constantFrom(...[...STORED.matchAll(/\d/g)].map(({ index }) => index)), fc.nat(9))
    .map(([at, digit]) => STORED.slice(0, at) + digit + STORED.slice(at + 1));
  fc.assert(fc.property(fc.oneof(mutated(STORED), withDigit), isRefusedOrUsable), {
    numRuns: 150,
  });
  expect(seen.size).toBe(2);
});
