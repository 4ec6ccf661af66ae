import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playedMatch, smallRules } from "../../../../test/support/matches.ts";
import { makeCoordinate } from "../../../core/coordinates.ts";
import { Random } from "../../../core/random.ts";
import { cellsMarked, MARK_CHARACTERS } from "../rules/position.ts";
import { CLASSIC_RULES } from "../rules/presets.ts";
import { EasyOpponent } from "./easy.ts";
import { NormalOpponent } from "./normal.ts";
import { SkilledOpponent } from "./skilled.ts";

const MARKS = Object.fromEntries(
  Object.entries(MARK_CHARACTERS).map(([mark, character]) => [character, mark]),
);

/** Every square that an opponent ever chooses on a 6×6 board whose first rows are given. */
function choices(opponent, rows, touching = true) {
  const marks = Array.from({ length: 6 }, (_, row) =>
    [...(rows[row] ?? "......")].map((character) => MARKS[character]),
  );
  const random = new Random("choices");
  const chosen = Array.from({ length: 600 }, () => opponent.aim({ marks, afloat: [3], touching }, 1, random));
  return [...new Set(chosen.flat().map(makeCoordinate))].sort();
}

describe("level normal", () => {
  const normal = new NormalOpponent();

  test("fires at any untried square while no hit is open", () => {
    expect(choices(normal, ["##o..."])).toHaveLength(33);
  });

  test("tries the four squares beside a hit, and then follows the line", () => {
    expect(choices(normal, ["......", "..x..."])).toEqual(["A3", "B2", "B4", "C3"]);
    expect(choices(normal, ["......", "..xx.."])).toEqual(["B2", "B5"]);
    expect(choices(normal, ["......", "..xxo."])).toEqual(["B2"]);
  });

  test("turns to the sides when a line of hits proves to be two ships", () => {
    expect(choices(normal, ["oxxo.."])).toEqual(["B2", "B3"]);
  });

  test("pursues a wounded ship that touches a sunk one", () => {
    expect(choices(normal, ["##x..."])).toEqual(["A4", "B3"]);
  });

  test("skips squares where no ship can be, when ships may not touch", () => {
    expect(choices(normal, ["o.o...", ".x.o..", "......"], false)).toEqual(["A2", "B1", "B3", "C2"]);
    expect(choices(normal, ["o.o...", "ox.o..", "......"], false)).toEqual(["A2", "C2"]);
  });

  test("never repeats a shot, and never fires at random while a hit is open", () => {
    const rules = fc.oneof(fc.constant(CLASSIC_RULES), smallRules);
    fc.assert(
      fc.property(fc.string(), rules, (seed, played) => {
        const match = playedMatch(seed, played);
        const fired = match
          .view(1)
          .shots.filter((shot) => shot.by === 1)
          .map((shot) => makeCoordinate(shot.cell));
        expect(new Set(fired).size).toBe(fired.length);
        for (const [index, { seat, move }] of match.record.moves.entries()) {
          const hits =
            move.type === "fire" ? cellsMarked(match.rewind(index).view(seat).enemy.marks, "hit") : [];
          if (hits.length === 0) continue;
          const [{ row, column }] = move.cells;
          expect(hits.some((hit) => Math.abs(hit.row - row) + Math.abs(hit.column - column) === 1)).toBe(
            true,
          );
        }
      }),
      { numRuns: 30 },
    );
  });
});

describe("level skilled", () => {
  const skilled = new SkilledOpponent();

  test("opens on either colour of a chessboard, and then keeps to it", () => {
    expect(choices(skilled, [])).toHaveLength(36);
    expect(choices(skilled, ["o.....", "......", ...Array(4).fill("oooooo")])).toEqual([
      "A3",
      "A5",
      "B2",
      "B4",
      "B6",
    ]);
  });

  test("finishes a wounded ship off, whatever the colour", () => {
    expect(choices(skilled, ["o.o...", "...x.."])).toEqual(["A4", "B3", "B5", "C4"]);
  });

  test("turns to the other colour when its own is used up", () => {
    expect(choices(skilled, ["o.o.oo", ...Array(5).fill("oooooo")])).toEqual(["A2", "A4"]);
  });
});

test("level easy fires at any untried square, even beside an open hit", () => {
  expect(choices(new EasyOpponent(), ["..xx.o"])).toHaveLength(33);
});
