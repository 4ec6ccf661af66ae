import { expect, test } from "vitest";
import { tellChallengeOutcome } from "./solo-words.ts";

test.each([
  [40, "You win"],
  [41, "It is a draw"],
  [42, "You lose"],
])("%i shots against a friend's 41 is told as %s", (own, headline) => {
  expect(tellChallengeOutcome(own, 41).headline).toBe(headline);
});
