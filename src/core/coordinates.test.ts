import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeCoordinate, parseCoordinate } from "./coordinates.ts";
import { Grid } from "./grid.ts";

const board = new Grid(10);

describe("a coordinate", () => {
  test.each(["B7", "b7", "B 7", "b-7", " B07 ", "7b", "7 B", "b,7", "Ｂ７"])("%j means B7", (text) => {
    expect(parseCoordinate(text, board)).toEqual({ ok: true, value: { row: 1, column: 6 } });
  });

  test.each(["A0", "A11", "K1"])("%s is explained as off the board", (text) => {
    expect(parseCoordinate(text, board).reason).toBe(
      `${text} is off the board: rows are A to J and columns 1 to 10.`,
    );
  });

  test.each(["", "B", "7", "BB7", "B7 C2", "é4", "A1".repeat(100_000)])(
    "junk %# is explained briefly",
    (text) => {
      expect(parseCoordinate(text, board).reason).toMatch(
        /^(".{1,25}"|An empty answer) is not a square\. Give a row letter/,
      );
    },
  );

  test.each(["А1", "в 7", "3Α"])("%s is refused for its letter, which only looks Latin", (text) => {
    expect(parseCoordinate(text, board).reason).toMatch(/^"[АВΑ]" is not a Latin letter\./);
  });

  test("reads back as the square that it was made from", () => {
    const largest = new Grid(20);
    for (const cell of largest.cells())
      expect(parseCoordinate(makeCoordinate(cell), largest).value).toEqual(cell);
  });

  test("gives a square on the board or a printable refusal, whatever is typed", () => {
    const nearMiss = fc.string({ unit: fc.constantFrom(..."abjkAZ0129 -,.\u001b\n"), maxLength: 5 });
    fc.assert(
      fc.property(fc.oneof(nearMiss, fc.string({ unit: "binary" })), (text) => {
        const cell = parseCoordinate(text, board);
        if (cell.ok) expect(board.contains(cell.value)).toBe(true);
        else expect(cell.reason).toMatch(/^\P{Cc}{20,120}$/u);
      }),
      { numRuns: 3000 },
    );
  });
});
