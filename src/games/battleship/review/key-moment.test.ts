import { expect, test } from "vitest";
import { namingOf } from "../../../core/naming.ts";
import { keyMomentOf, tellKeyMoment } from "./key-moment.ts";

const shots = [
  [0, "hit", 0.2],
  [1, "hit", 0.01],
  [0, "miss", 0.8],
  [0, "miss", 0.04],
  [0, "sunk", 0.3],
].map(([by, outcome, chance], index) => ({
  by,
  outcome,
  chance,
  number: index + 1,
  cell: { row: 0, column: index },
  best: { row: 4, column: 4 },
  bestChance: 0.9,
}));

test.each([
  // A costly shot that hit all the same cost nothing.
  [{ costliest: [4, 3], winner: 0 }, "Shot 4 was the costliest miss: A4 had a chance of 4%, and E5 had 90%."],
  [{ costliest: [], winner: 0 }, "Shot 1 was the luckiest: A1 hit with a chance of 20%."],
  [{ costliest: [4], winner: 1 }, "Shot 3 was the unluckiest: A3 missed with a chance of 80%."],
])("the key moment is the reader's own, case %#", (review, words) => {
  expect(tellKeyMoment(keyMomentOf({ shots, seat: 0, ...review }), namingOf("letters", 10))).toBe(words);
});

test("a side that never fired has no key moment", () => {
  expect(keyMomentOf({ shots: [shots[1]], seat: 0, costliest: [], winner: 1 })).toBeUndefined();
});
