import { describe, expect, it } from "vitest";
import { square } from "../../../../../test/support/squares.ts";
import { Match } from "../../../../core/match.ts";
import { unwrap } from "../../../../core/result.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import { CLASSIC_RULES } from "../../../../games/battleship/rules/presets.ts";
import { tellLastTurn } from "./turn-words.ts";

/** Both fleets lie at the start of rows A, C, E, G and I, from the carrier down to the destroyer. */
const layout = [0, 2, 4, 6, 8].map((row) => ({ row, column: 0, direction: "horizontal" }));

/** What seat 1 is told of seat 0's last turn. Each volley is a list of squares. */
function toldAfter(firing, volleys, isShared = false) {
  const setup = { rules: { ...CLASSIC_RULES, firing }, opponent: "friend", first: 0 };
  const moves = [
    ...Array(2).fill({ type: "place", layout, ready: true }),
    ...volleys.map((volley) => ({ type: "fire", cells: volley.split(" ").map(square) })),
  ];
  let match = unwrap(Match.start(battleship, setup, { seed: "words" }));
  for (const move of moves) match = unwrap(match.play(match.status.toMove[0], move));
  return tellLastTurn({ view: match.view(1), isShared }, 0, "letters");
}

describe("the words for a turn", () => {
  it("name the player's ship that is hit", () => {
    expect(toldAfter("single", [])).toBe("");
    expect(toldAfter("single", ["A1", "B1", "E2"])).toBe("Your friend fires at E2: hit Cruiser");
  });

  it("sum up a run of hits with the miss that ends it, and no earlier turn", () => {
    expect(toldAfter("shoot-again", ["A1", "B1", "B1", "I1", "I2", "E1", "B2"], true)).toBe(
      "Player 1: 3 hits in 4 shots. Hit: Cruiser. Sunk: Destroyer.",
    );
  });

  it("sum up a salvo", () => {
    expect(toldAfter("salvo", ["A1 A2 C1 B1 B2"])).toBe(
      "Your friend: 3 hits in 5 shots. Hit: Aircraft Carrier and Battleship.",
    );
  });
});
