import { expect, test } from "vitest";
import { Grid } from "../../../core/grid.ts";
import { Match } from "../../../core/match.ts";
import { unwrap } from "../../../core/result.ts";
import { damageOf } from "./damage.ts";
import { battleship } from "./game.ts";
import { QUICK_RULES } from "./presets.ts";
import { tellStory } from "./story.ts";

/** Both sides have ships of 4, 3 and 2 at the left of the first three rows. */
const layout = [0, 1, 2].map((row) => ({ row, column: 0, direction: "horizontal" }));
const isShip = ({ row, column }) => row < 3 && column < 4 - row;
const cells = new Grid(QUICK_RULES.size).cells();

/** Plays each side's shots by turns: `x` hits the next square of the fleet, and `.` misses. */
function played(...shots) {
  let match = unwrap(
    Match.start(battleship, { rules: QUICK_RULES, opponent: "normal", first: 0 }, { seed: "s" }),
  );
  for (const seat of [0, 1]) match = unwrap(match.play(seat, { type: "place", layout, ready: true }));
  const left = shots.map(() => ({ x: cells.filter(isShip), ".": cells.filter((cell) => !isShip(cell)) }));
  for (const [turn] of [...shots[0]].entries())
    for (const seat of [0, 1].filter((one) => shots[one][turn]))
      match = unwrap(match.play(seat, { type: "fire", cells: [left[seat][shots[seat][turn]].shift()] }));
  return match;
}

test.each([
  ["xxxxxxxxx", "xxxxxxxx", "One shot to spare!", "One shot short!"],
  ["....xxxxxxxxx", "xxxx........", "You came back from 4 hits behind!", "A lead of 4 hits slipped away."],
  ["xxxxxxxxx", "........", "Not a scratch on your fleet!", "It ended 0 hits to 9."],
  ["xxxxxxxxx", "x.......", "You did not lose a ship!", "It ended 1 hit to 9."],
  ["xxxxxxxxx", "xxxxxxx.", "Your last ship won it!", "Only one ship got away."],
  ["xxxxxxxxx", "xxxxx...", "It ended 9 hits to 5.", "It ended 5 hits to 9."],
])("the story of %s against %s is true for both sides", (winner, loser, ...stories) => {
  const match = played(winner, loser);
  expect([0, 1].map((seat) => tellStory(match.view(seat)))).toEqual(stories);
});

test("a game that is under way, or was given up, has no story", () => {
  const match = played("xxxxxxxx", "xxx.....");
  expect(tellStory(match.view(0))).toBeUndefined();
  expect(tellStory(unwrap(match.play(0, { type: "resign" })).view(0))).toBeUndefined();
});

test("both sides know the hits, the last ship and the last hit", () => {
  const match = played("xxxxxxxx", "xxxxxxx.");
  for (const [waters, hits, danger] of [
    [match.view(0).enemy, 8, "last hit"],
    [match.view(1).own, 8, "last hit"],
    [match.view(1).enemy, 7, "last ship"],
    [played("xxxxxx", "......").view(0).enemy, 6, undefined],
  ])
    expect(damageOf(waters)).toEqual({ hits, hitsToSink: 9, danger });
});
