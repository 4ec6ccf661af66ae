import { expect, test } from "vitest";
import { describeContract } from "../../../test/support/contract.ts";
import { Match } from "../../core/match.ts";
import { sumOf } from "../../core/numbers.ts";
import { unwrap } from "../../core/result.ts";
import { chanceOfWinning, dice, diceSetup } from "./game.ts";
import { tellChance, tellOutcome, tellRoll } from "./narration.ts";

describeContract({
  game: dice,
  setup: (random) => diceSetup(String(random.fraction())),
  move: () => "roll",
  changeSecret: ({ record }, random) => ({
    ...record,
    setup: {
      rolls: record.setup.rolls.map((roll, at) => (at < record.moves.length ? roll : 1 + random.below(6))),
    },
  }),
});

function viewAfter(rolls, count = 5) {
  let match = unwrap(Match.start(dice, { rolls }, { seed: "" }));
  for (let roll = 0; roll < count; roll++) match = unwrap(match.play(0, "roll"));
  return match.view(0);
}

test("the dice are shown one at a time, each with the sum so far", () => {
  const view = viewAfter([6, 5, 1, 1, 1], 2);
  expect(view).toMatchObject({ rolls: [6, 5], sum: 11, status: { over: false } });
  expect([tellRoll(view, 0), tellRoll(view, 1)]).toEqual(["Roll 1: 6  Sum: 6", "Roll 2: 5  Sum: 11"]);
});

test("all five are rolled, even when the outcome is already certain", () => {
  expect(viewAfter([6, 6, 6, 6, 6], 4).status.over).toBe(false);
});

test("19 wins, and exactly 18 loses", () => {
  expect(tellOutcome(viewAfter([4, 4, 4, 4, 3])).headline).toBe("You win");
  expect(tellOutcome(viewAfter([4, 4, 4, 4, 2]))).toEqual({
    headline: "You lose",
    detail: "Your sum is 18, and it had to be over 18.",
  });
});

test("the chance at the start is 3108 in 7776", () => {
  expect(tellChance(viewAfter([1, 1, 1, 1, 1], 0).chance)).toBe("Chance of winning: 3108 in 7776 (40%)");
});

test("every chance agrees with a count of all 7,776 rolls", () => {
  const counts = new Map();
  for (let number = 0; number < 7776; number++) {
    const rolls = [...number.toString(6).padStart(5, "0")].map((digit) => Number(digit) + 1);
    for (let rolled = 0; rolled <= 5; rolled++) {
      const start = rolls.slice(0, rolled).join("");
      const { wins, outcomes } = counts.get(start) ?? { wins: 0, outcomes: 0 };
      counts.set(start, { wins: wins + Number(sumOf(rolls) > 18), outcomes: outcomes + 1 });
    }
  }
  expect(counts.size).toBe(9331);
  for (const [start, chance] of counts) expect(chanceOfWinning([...start].map(Number))).toEqual(chance);
});

test("the dice are fair", () => {
  const rolls = Array.from({ length: 6000 }, (_, seed) => diceSetup(String(seed)).rolls).flat();
  for (let face = 1; face <= 6; face++) {
    // Four standard deviations of a count of 5,000 in 30,000.
    expect(Math.abs(rolls.filter((roll) => roll === face).length - 5000)).toBeLessThan(260);
  }
});

test("a record with a seventh face or a sixth die is refused", () => {
  expect(Match.start(dice, { rolls: [7, 1, 1, 1, 1] }, { seed: "" }).ok).toBe(false);
  expect(Match.start(dice, { rolls: [1, 1, 1, 1, 1, 1] }, { seed: "" }).ok).toBe(false);
});
