import fc from "fast-check";
import { expect, test } from "vitest";
import { describeContract } from "../../../test/support/contract.ts";
import { Match } from "../../core/match.ts";
import { unwrap } from "../../core/result.ts";
import { parseSticks, sticks } from "./game.ts";
import { tellOutcome, tellStatus } from "./narration.ts";
import { reviewSticks } from "./review.ts";
import { chooseSticks, sticksComputer } from "./strategy.ts";

describeContract({
  game: sticks,
  setup: (random) => ({ level: random.pick(["random", "perfect"]) }),
  move: (_view, random) => random.pick([1, 2]),
});

function after(moves, level = "random", seed = "") {
  const start = unwrap(Match.start(sticks, { level }, { seed }));
  return [...moves].reduce((match, move, at) => unwrap(match.play(at % 2, Number(move))), start);
}

test("the player moves first, with the sum at 0 and the counter at 1", () => {
  expect(tellStatus(after("").view(0))).toBe("Turn: 1  Sum: 0");
  expect(after("").play(1, 1)).toMatchObject({ code: "not-your-turn", reason: "It is not your turn." });
});

test("a move adds its sticks, advances the counter and passes the turn", () => {
  expect(after("2").view(0)).toMatchObject({ sum: 2, turn: 2, status: { toMove: [1] } });
  expect(after("21").view(0)).toMatchObject({ sum: 3, turn: 3, status: { toMove: [0] } });
});

test("anything but 1 or 2 is explained", () => {
  for (const move of [0, 3, 1.5, "1"]) expect(after("").play(0, move).ok).toBe(false);
  expect(parseSticks("3").reason).toBe('"3" is not a move. Place 1 or 2 sticks.');
  expect([" 1 ", "２"].map((text) => parseSticks(text).value)).toEqual([1, 2]);
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      const move = parseSticks(text);
      expect(move.ok ? [1, 2].includes(move.value) : move.reason.endsWith("1 or 2 sticks.")).toBe(true);
    }),
  );
});

test("reaching 21 or passing it loses, and the counter stops on that turn", () => {
  expect(tellOutcome(after("22222222221").view(0))).toEqual({
    headline: "You lose",
    detail: "You brought the sum to 21 on turn 11.",
  });
  expect(tellOutcome(after("112222222222").view(0))).toEqual({
    headline: "You win",
    detail: "The computer brought the sum to 22 on turn 12.",
  });
});

test("level random places 1 and 2 about equally, and the same again for one seed", () => {
  const reply = (seed) => sticksComputer.chooseMove(after("1", "random").view(1), { seed: String(seed) });
  const replies = Array.from({ length: 1000 }, (_, seed) => reply(seed));
  expect(Math.abs(replies.filter((move) => move === 1).length - 500)).toBeLessThan(64);
  expect(replies.map((_, seed) => reply(seed))).toEqual(replies);
});

test("level perfect never lets a won position go, over the whole game tree", () => {
  const moverWins = (sum) => [1, 2].some((move) => sum + move < 21 && !moverWins(sum + move));
  const winners = [];
  function explore(match, wasWinning) {
    const view = match.view(1);
    if (view.status.over) {
      if (wasWinning) winners.push(view.status.winner);
    } else if (view.status.toMove[0] === 0) {
      for (const move of [1, 2]) explore(unwrap(match.play(0, move)), wasWinning);
    } else {
      const choices = new Set([0, 1].map((draw) => chooseSticks(view, { pick: (moves) => moves[draw] })));
      for (const move of choices) explore(unwrap(match.play(1, move)), wasWinning || moverWins(view.sum));
    }
  }
  explore(after("", "perfect"), false);
  expect(winners.length).toBeGreaterThan(100);
  expect(new Set(winners)).toEqual(new Set([1]));
});

test("the review names the turn on which the game was won or lost", () => {
  const summary = (moves) => reviewSticks(after(moves).view(0)).summary;
  expect(summary("21212121212121")).toMatch(/^It was won on turn 1:/);
  expect(summary("211112121212121")).toBe(
    "It was lost on turn 3: you left the sum at 4, where 5 would have won.",
  );
  expect(summary("12212121212121")).toBe(
    "It was won on turn 2: the computer left the sum at 3, where 2 would have won.",
  );
});
