import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mutated, playedMatch, smallRules } from "../../../../test/support/matches.ts";
import { unwrap } from "../../../core/result.ts";
import { printable } from "../../../core/text.ts";
import { positionOf } from "../rules/view.ts";
import { findFlaw } from "./flaws.ts";
import { makePosition, parsePosition } from "./notation.ts";

const CLEAN = "afloat: 3 2\ntouching: yes\no...\n..x.\n....\n##o.\n";
const reasonFor = (text) => parsePosition(text).reason;

describe("a position's text", () => {
  test("gives the marks, the ships afloat and the rule on touching", () => {
    const position = unwrap(parsePosition(CLEAN));
    expect(position).toMatchObject({ afloat: [3, 2], touching: true });
    expect(position.marks[1]).toEqual(["untouched", "untouched", "hit", "untouched"]);
    expect(position.marks[3]).toEqual(["sunk", "sunk", "miss", "untouched"]);
    expect(makePosition(position)).toBe(CLEAN);
  });

  test.each(
    Object.entries({
      "upper case": CLEAN.toUpperCase(),
      "no line on touching": CLEAN.replace("touching: yes\n", ""),
      "Windows line ends and a byte order mark": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
      "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      "blank lines and indents": CLEAN.replaceAll("\n", " \n\n\t"),
      "row letters and column numbers": "afloat: 3 2\n  1 2 3 4\nA o . . .\nB . . x .\nC . . . .\nD # # o .",
      "row letters with no spaces": "afloat:3,2\n1234\nao...\nb..x.\nc....\nd##o.\n1234",
      "ruled lines": "Afloat = 3-2\n |1|2|3|4|\nA|o|.|.|.|\nB|.|.|x|.|\nC|.|.|.|.|\nD|#|#|o|.|",
      "a word processor's ellipses": CLEAN.replaceAll("...", "…").replace(" ", "\u00a0"),
      "the settings last": "o...\n..x.\n....\n##o.\nafloat: 3 2",
    }),
  )("reads the same with %s", (_, text) => {
    expect(parsePosition(text)).toEqual(parsePosition(CLEAN));
  });

  test("tells row O's letter from a miss", () => {
    const rows = Array.from({ length: 16 }, () => `o${".".repeat(15)}`);
    const lettered = rows.map((row, index) => "ABCDEFGHIJKLMNOP"[index] + row);
    const plain = unwrap(parsePosition(`afloat: 2\n${rows.join("\n")}`));
    expect(plain.marks[14][0]).toBe("miss");
    expect(unwrap(parsePosition(`afloat: 2\n${lettered.join("\n")}`))).toEqual(plain);
  });

  test("holds every moment of a real game, under any rules", () => {
    fc.assert(
      fc.property(smallRules, fc.string(), (rules, seed) => {
        const match = playedMatch(seed, rules);
        for (let moves = 2; moves <= match.record.moves.length; moves += 3) {
          const position = positionOf(match.rewind(moves).view(0));
          expect(parsePosition(makePosition(position))).toEqual({ ok: true, value: position });
        }
      }),
      { numRuns: 25 },
    );
  });
});

describe("a wrong position is explained", () => {
  test.each([
    ["", "There is no board."],
    ["..\n..", "The ships afloat are not listed."],
    ["afloat 2\n..\n..", "Line 1: A setting needs a colon"],
    ["afloat: 2 big\n..\n..", 'Line 1: "big" is not a ship\'s length.'],
    ["afloat: -2\n..\n..", 'Line 1: "-2" is not a ship\'s length.'],
    ["afloat: 0\n..\n..", 'Line 1: "0" is not a ship\'s length.'],
    [`afloat:${" 1".repeat(16)}`, "Line 1: A fleet has at most 15 ships, not 16."],
    ["afloat: 2\n\nafloat: 2", 'Line 3: "afloat" is given twice.'],
    ["touching: maybe", 'Line 1: "touching" is yes or no, not "maybe".'],
    ["ships: 2", 'Line 1: "ships" is not a setting.'],
    ["afloat: 2\n...\n.?.\n...", 'Line 3: "?" at B2 is not a mark.'],
    ["afloat: 2\n...\n000\n...", 'Line 3: "0" at B1 is not a mark.'],
    ["afloat: 2\nA...\nC...", "Line 3: Row B should come next, but this line starts with C."],
    ["afloat: 2\n..\n...\n...", "Line 2: Row A has 2 squares, but the board is 3 wide."],
    ["afloat: 2\n...\n...", "Line 3: The board has 2 rows of 3 squares"],
    ["afloat: 2\n..\n..\n..\n..", "Line 4: The board has 4 rows of 2 squares"],
    [`afloat: 2\n${`${".".repeat(21)}\n`.repeat(21)}`, "Line 22: A board has at most 20 rows."],
    [".".repeat(5000), "Line 1: It is far too long"],
    ["\n".repeat(1_000_001), "larger than the limit of 1 MB"],
  ])("malformed, case %#", (text, reason) => {
    expect(reasonFor(text)).toContain(reason);
  });

  test.each([
    ["afloat: 4\n...\n...\n...", "A ship of 4 squares is too long for a 3×3 board."],
    ["afloat: 3\no..\n.o.\n..o", "There is no room left for a ship of 3 squares."],
    ["afloat: 2 2\n.o\n..", "The ships afloat need 4 squares, and the board has 3 left."],
    ["afloat: 2\nxx.\n...\n...", "shows 2 hits, but the ships afloat can take only 1 without one sinking."],
    ["afloat: none\n..\n.x", /^Line 3: .* B2 is a hit on a ship afloat, but no ship is afloat/],
    ["afloat: 2\n...\n..o\n.ox", /^Line 4: .* No ship afloat can cover the hit at C3/],
    ["afloat: 2 2\ntouching: no\nx..\n.x.\n...", /^Line 3: .* A1 and B2 must belong to different ships/],
    ["afloat: 2\ntouching: no\n#..\nx..\n...", /^Line 4: .* B1 and A1 must belong to different ships/],
  ])("impossible, case %#", (text, reason) => {
    expect(reasonFor(text)).toMatch(reason);
    expect(reasonFor(text)).toContain("No layout");
  });

  test("an editor is told which square to look at", () => {
    const { marks } = unwrap(parsePosition(CLEAN));
    expect(findFlaw({ marks, afloat: [], touching: true })?.cell).toEqual({ row: 1, column: 2 });
  });

  test("any text gives a position that reads back, or a printable reason", () => {
    const units = fc.constantFrom(..."..ox#OA1 9:\n\r-\u001b…");
    let accepted = 0;
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: "binary" }), mutated(CLEAN, units)), (text) => {
        const position = parsePosition(text);
        if (position.ok) expect(parsePosition(makePosition(position.value))).toEqual(position);
        else expect(printable(position.reason)).toBe(position.reason);
        accepted += Number(position.ok);
      }),
      { numRuns: 3000 },
    );
    expect(accepted).toBeGreaterThan(20);
  });
});
