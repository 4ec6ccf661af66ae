import fc from "fast-check";
import { expect, test } from "vitest";
import { mutated } from "../../../test/support/matches.ts";
import { unwrap } from "../../core/result.ts";
import { conform } from "../../core/schema.ts";
import { routeOfPuzzle } from "./code.ts";
import { type Puzzle, puzzleSchema, SYMBOLS } from "./puzzle.ts";
import { makePuzzleText, parsePuzzle } from "./text.ts";

const TEXT = "fleet: 2 1\n< . . .  2\n. . . .  0\n. . . o  ?\n. . . .  0\n1 1 0 1\n";
const PUZZLE = { fleet: [2, 1], rows: [2, 0, null, 0], columns: [1, 1, 0, 1], given: "<..........o...." };

const side = fc.integer({ min: 4, max: 15 });
const puzzles: fc.Arbitrary<Puzzle> = fc.tuple(side, side).chain(([height, width]) => {
  const numbers = (length: number, max: number) =>
    fc.array(fc.option(fc.nat(max)), { minLength: length, maxLength: length });
  const length = height * width;
  return fc.record(
    {
      fleet: fc
        .array(fc.integer({ min: 1, max: width }), { minLength: 1 })
        .map((all) => all.sort((a, b) => b - a)),
      rows: numbers(height, width),
      columns: numbers(width, height),
      given: fc.string({
        unit: fc.constantFrom(..."......", ...SYMBOLS),
        minLength: length,
        maxLength: length,
      }),
    },
    { noNullPrototype: true },
  );
});

test("a puzzle is written in the text form", () => {
  expect(makePuzzleText(PUZZLE)).toBe(TEXT);
});

test("any puzzle comes back from its text and from its link", () => {
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      expect(unwrap(parsePuzzle(makePuzzleText(puzzle)))).toEqual(puzzle);
      expect(unwrap(parsePuzzle(`Try this (https://example.org/${routeOfPuzzle(puzzle)}).`))).toEqual(puzzle);
    }),
  );
});

test("a link keeps its form, and one that is cut short is refused", () => {
  const route = "#/puzzle/21-20n0-1101-l10o4z";
  expect(routeOfPuzzle(PUZZLE)).toBe(route);
  for (let length = "#/puzzle/2".length; length < route.length; length++)
    expect(parsePuzzle(route.slice(0, length))).toMatchObject({ code: "bad-puzzle-link" });
});

test.each(
  Object.entries({
    "Windows line ends, a mark and blank lines": `\ufeff\r\n${TEXT.replaceAll("\n", " \r\n\r\n")}`,
    "capitals and commas": TEXT.toUpperCase().replace("2 1", "1, 2"),
    "no spaces": "fleet 2 1\n<...2\n....0\n...o?\n....0\n1101",
    "a word processor's dots": "fleet: 2 1\n<… 2\n…. 0\n…o ?\n…. 0\n1 1 0 1",
    "a title, a code fence and a note": `The Times, 3 May\n\`\`\`\n${TEXT}\`\`\`\nGood luck!`,
    "numbers on the left and on top": "1 1 0 1\n2 <...\n0 ....\n? ...o\n0 ....\nShips: 2 1",
    "letters and headings": "fleet: 2 1\n  1 2 3 4\nA <... 2\nB .... 0\nC ...o ?\nD .... 0\n  1 1 0 1",
    "a spreadsheet's empty cells": "fleet:;2;1;;\n<;;;;2\n;;;;0\n;;;o;?\n;;;;0\n1;1;0;1;",
    "cells pasted from a spreadsheet":
      "fleet:\t2\t1\n<\t\t\t\t2\n\t\t\t\t0\n\t\t\to\t?\n\t\t\t\t0\n1\t1\t0\t1\t",
    "quoted cells": TEXT.replace(/\S+/g, '"$&"').replace(/ +/g, ","),
    "a Markdown table":
      "fleet: 2 1\n|<| | | |2|\n|-|-|-|-|-|\n| | | | |0|\n| | | |o|?|\n| | | | |0|\n|1|1|0|1| |",
    "wide characters": TEXT.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  }),
)("it reads %s", (_, text) => {
  expect(parsePuzzle(text)).toEqual({ ok: true, value: PUZZLE });
});

test.each([
  ["", "The fleet is missing. Begin with a line such as fleet: 3 2 2 1 1 1"],
  [TEXT + TEXT, "Line 7: A second fleet begins here. Give one puzzle at a time."],
  [TEXT.replace("2 1", "5 1"), `Line 1: "5" is not a ship's length, which is from 1 to 4 on this grid.`],
  [TEXT.replace("1 1 0 1", ""), "The columns' numbers are missing. Give them in a line below the rows."],
  [TEXT.replace("?", ""), "Line 4: Row C needs one number at its end, or ? if that is hidden."],
  [TEXT.replace("o", "q"), 'Line 4: "q" at C4 is not one of the symbols . ~ x o < > ^ v #'],
  [TEXT.replace(". o", "o"), "Line 4: Row C has 3 squares, but there are numbers for 4 columns."],
  [TEXT.replace("?", "5"), "Line 4: The number 5 is too high for a line of 4 squares."],
  [
    `fleet: 1\n${`${".".repeat(16)} 0\n`.repeat(16)}${"0 ".repeat(16)}`,
    "This grid is 16 wide and 16 high, but a side has 4 to 15 squares.",
  ],
  [TEXT.padEnd(20_001), "A puzzle's text has at most 20000 characters."],
])("a slip is named: %#", (text, reason) => {
  expect(parsePuzzle(text)).toMatchObject({ reason });
});

test("a text that was altered at random gives a puzzle or a reason", () => {
  fc.assert(
    fc.property(mutated(TEXT, fc.constantFrom(..."019?.x#;,|\t\n a")), (text) => {
      const read = parsePuzzle(text);
      expect(read.ok ? conform(puzzleSchema, read.value).ok : read.reason.length > 10).toBe(true);
    }),
    { numRuns: 500 },
  );
});
