import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mutated, playedMatch, smallRules } from "../../../../test/support/matches.ts";
import { unwrap } from "../../../core/result.ts";
import { printable } from "../../../core/text.ts";
import { positionOf } from "../rules/view.ts";
import { squareName } from "./board-labels.ts";
import { findFlaw } from "./flaws.ts";
import { makePosition, parseLabelledPosition, parsePosition } from "./notation.ts";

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
      "a title, a rule and a note": `Game with Bob: day 2\n----\n${CLEAN}Your shot:`,
      "no colon": CLEAN.replaceAll(":", ""),
      "a spreadsheet's empty cells": '"afloat: 3,2",,,\no,,,\n,,x,\n,,,\n#,#,o,',
      "words in a table": "afloat;3;2;;\n;;;;\n;A;B;C;D\n1;Miss;;;\n2;;;Hit;\n3;;;;\n4;Sunk;Sunk;Miss;",
      "tabs trimmed from the ends": "afloat: 3 2\n\t1\t2\t3\t4\nA\to\nB\t\t\tx\nC\nD\t#\t#\to",
      Markdown: "afloat: 3 2\n| |1|2|3|4|\n|-|-|-|-|-|\n|A|o| | | |\n|B| | |x| |\n|C| | | | |\n|D|#|#|o| |",
      "a drawn box": "afloat: 3 2\n┌────┐\n│o···│\n│··×·│\n│····│\n│##o·│\n└────┘",
      "a code fence and decimals": "```csv\nafloat: 3 2\n,1.0,2.0,3.0,4.0\nA,o\nB,,,x\nC\nD,#,#,o\n```",
      "initials, and a word in the corner":
        "afloat: 3 2\nRow 1 2 3 4\nA M - - -\nB - - H -\nC - - - -\nD S S M -",
      "a line of tens": "afloat: 3 2\n0001\no...\n..x.\n....\n##o.",
      brackets: "afloat: [3, 2]\n[M][ ][ ][ ]\n[ ][ ][H][ ]\n[ ][ ][ ][ ]\n[S][S][M][ ]",
      "a program's lists":
        "afloat: 3 2\n[['o', '~', '~', '~'],\n ['~', '~', 'x', '~'],\n ['~', '~', '~', '~'],\n ['#', '#', 'o', '~']]",
      "question marks": CLEAN.replaceAll(".", "?"),
      overlines: CLEAN.replaceAll(".", "‾ "),
      "a key": "afloat: 3 2\nKey: X = miss, H = hit\nX...\n..H.\n....\n##X.",
      "a key below, the other way round":
        "afloat: 3 2\n-000\n0010\n0000\n22-0\n(water: 0; miss: -; hit: 1; sunk: 2)",
      "a key in which water is a miss": "afloat: 3 2\nW - water\nT is a hit\nV sunk\nW...\n..T.\n....\nVVW.",
      "the manual's own key": `${CLEAN}Use . for untried, o for a miss, x for a hit and # for a sunk ship.`,
      "a note of the last shot": `${CLEAN}You fire at B3: hit. It was a good one.`,
      "words between dashes": "afloat: 3 2\nmiss - - -\n- - hit -\n- - - -\nsunk sunk miss -",
      "the settings last": "o...\n..x.\n....\n##o.\nafloat: 3 2",
    }),
  )("reads the same with %s", (_, text) => {
    expect(parsePosition(text)).toEqual(parsePosition(CLEAN));
  });

  test.each([
    ["dash-h-m", "C5"],
    ["tilde", "C5"],
    ["zero-miss", "C5"],
    ["ruled", "C5"],
    ["boxed", "C5"],
    ["letter-columns", "E3"],
    ["zero-based", "C4"],
  ])("reads the file %s, and names a square as it does", (file, name) => {
    const text = readFileSync(`test/fixtures/positions/${file}.txt`, "utf8");
    const { position, labels } = unwrap(parseLabelledPosition(text));
    expect(makePosition(position)).toContain("\n......\n..o...\n...x..\n.o....\n......\n......\n");
    expect(squareName(labels, { row: 2, column: 4 })).toBe(name);
  });

  test("reads any board the same in any mixture of marks, separators, labels and rules", () => {
    const letters = (at) => "ABCDEFGHIJKLMNOPQRST"[at];
    const countings = [undefined, letters, (at) => `${at + 1}`, (at) => `${at}`];
    const style = fc.record({
      spellings: fc.constantFrom(".ox#", "~MH#", "-0X#", "_mx#", " ox#"),
      separator: fc.constantFrom("", " ", "\t", ",", ";", " | "),
      rowLabel: fc.constantFrom(...countings),
      columnLabel: fc.constantFrom(...countings),
      title: fc.constantFrom("", "Enemy waters\n", "Our game\n========\n"),
    });
    const boards = fc.integer({ min: 4, max: 20 }).chain((size) => {
      const sized = { minLength: size, maxLength: size };
      return fc.array(fc.array(fc.constantFrom(0, 0, 0, 0, 1, 3), sized), sized);
    });
    const check = (board, { spellings, separator, rowLabel, columnLabel, title }) => {
      // Every board has room for its one ship, which has been hit.
      board[1].splice(0, 2, 2, 0);
      const plain = board.map((row) => row.map((mark) => ".ox#"[mark]).join("")).join("\n");
      const gap = spellings[0] === " " && separator.length < 2 && !/[\t,;]/.test(separator) ? "," : separator;
      const lines = board.map((row, at) => [
        ...(rowLabel ? [rowLabel(at)] : []),
        ...row.map((mark) => spellings[mark]),
      ]);
      if (columnLabel) lines.unshift([...(rowLabel ? [" "] : []), ...board.map((_, at) => columnLabel(at))]);
      const edge = gap === " | " ? "|" : "";
      const text = `${title}afloat: 2\n${lines.map((cells) => edge + cells.join(gap) + edge).join("\n")}`;
      const { position, labels } = unwrap(parseLabelledPosition(text));
      expect(position).toEqual(unwrap(parsePosition(`afloat: 2\n${plain}`)));
      if (rowLabel) expect(labels.rows).toEqual(board.map((_, at) => rowLabel(at)));
      if (columnLabel) expect(labels.columns).toEqual(board.map((_, at) => columnLabel(at)));
    };
    fc.assert(fc.property(boards, style, check), { numRuns: 200 });
  });

  test.each([
    ["3...\n2...\n1...\n abc", "C3"],
    ["1 . . .\n2 . . .\n3 . . .", "C1"],
    ["  А Б В\n1 . . .\n2 . . .\n3 . . .", "В1"],
    ["  0 1 2 3\n0 . . . .\n1 . . . .\n2 . . . .\n3 . . . .", "0,2"],
  ])("names the third square of %j %s", (board, name) => {
    const { labels } = unwrap(parseLabelledPosition(`afloat: 2\n${board}`));
    expect(squareName(labels, { row: 0, column: 2 })).toBe(name);
  });

  test.each([
    [CLEAN, []],
    ["afloat: 2\nmiss,,\n,hit,\n,,", []],
    ["afloat: 2\n~~\n~0", ['"~" was read as an untried square.', '"0" was read as a miss.']],
    ["afloat: 2\nx = miss\n..\n.x", ['"x" was read as a miss.']],
  ])("says how it read the unusual marks of %j", (text, readings) => {
    expect(unwrap(parseLabelledPosition(text)).readings).toEqual(readings);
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
      { numRuns: 10 },
    );
  });
});

describe("a wrong position is explained", () => {
  test.each([
    ["", "There is no board."],
    ["..\n..", "The ships afloat are not listed."],
    ["touchng: no", 'Line 1: "touchng" is not a setting.'],
    ["afloat: 2 big\n..\n..", 'Line 1: "big" is not the length of a ship.'],
    ["afloat: -2\n..\n..", 'Line 1: "-2" is not the length of a ship.'],
    ["afloat: 0\n..\n..", 'Line 1: "0" is not the length of a ship.'],
    [`afloat:${" 1".repeat(16)}`, "Line 1: A fleet has at most 15 ships, not 16."],
    ["afloat: 2\n\nafloat: 2", 'Line 3: "afloat" is given twice.'],
    ["touching: maybe", 'Line 1: "touching" is yes or no, not "maybe".'],
    ["ships: 2", 'Line 1: "ships" is not a setting.'],
    ["afloat: 2\n...\n.%.\n...", 'Line 3: "%" at B2 is not a mark.'],
    ["afloat: 2\n<.><.>\n<.><.>", 'Line 2: "<" at A1 is not a mark.'],
    ["afloat: 2\n00-\n0x0\n000", '"0" could be a miss or an untried square. Add a key'],
    ["afloat: 2\nOO-\nOXO\nOOO", '"o" could be a miss or an untried square. Add a key'],
    ["afloat: 2\nx = Wasser\n..\n.x", 'Line 2: This looks like a key to "x"'],
    ["afloat: 2\n..\n.x\nI put x where I missed", 'Line 4: This looks like a key to "x"'],
    ["afloat: 2\nX = hit, x = miss\n..\nXx", 'Line 2: The key gives "x" two meanings.'],
    ["afloat: 2\n...\n.h.\n..x", 'Line 4: "x" at C3 may or may not mean the same as "h".'],
    ["afloat: 2\n abc\n1...\n2..S\n3...", 'Line 4: "s" at C2 is not a mark.'],
    ["afloat: 2\n abc\n1...\n2..o\n3.ox", "can cover the hit at C3"],
    ["a\0f\0", "is not text"],
    ["afloat: 2\nA...\nC...", "Line 3: Row B should come next, but this line starts with C."],
    ["afloat: 2\n..\n...\n...", "Line 2: Row A has 2 squares, but the board is 3 wide."],
    ["afloat: 2\n...\n...", "Line 3: The board is 3 wide and 2 high"],
    ["afloat: 2\n..\n..\n..\n..", "Line 4: The board is 2 wide and 4 high"],
    [`afloat: 2\n${`${".".repeat(21)}\n`.repeat(21)}`, "Line 22: A board has at most 20 rows."],
    [".".repeat(5000), "Line 1: A position has at most 1 MB, in 200 lines of 1000 characters."],
    ["\n".repeat(1_000_001), "at most 1 MB"],
  ])("malformed, case %#", (text, reason) => {
    expect(reasonFor(text)).toContain(reason);
  });

  test.each([
    ["afloat: 4\n...\n...\n...", "A ship of length 4 is too long for a 3×3 board."],
    ["afloat: 3\no..\n.o.\n..o", "There is no room left for a ship of length 3."],
    ["afloat: 2 2\n.o\n..", "The ships afloat need 4 squares, and the board has 3 left."],
    ["afloat: 2\nxx.\n...\n...", "shows 2 hits, but the ships afloat can take only 1 without one sinking."],
    ["afloat: none\n..\n.x", /^Line 3: .* B2 is a hit on a ship afloat, but no ship is afloat/],
    ["afloat: 2\n...\n..o\n.ox", /^Line 4: .* No ship afloat can cover the hit at C3/],
    ["afloat: 2 2\ntouching: no\nx..\n.x.\n...", /^Line 3: .* A1 and B2 must belong to different ships/],
    ["afloat: 2\ntouching: no\n#..\nx..\n...", /^Line 4: .* B1 and A1 must belong to different ships/],
    [
      "afloat: 2\ntouching: no\n#...\n.#..\n....\n....",
      /^Line 3: .* A1 and B2 must belong to different ships/,
    ],
    ["afloat: 2\n**.\n...\n...", /without one sinking. "\*" was read as a hit/],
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
      { numRuns: 1000 },
    );
    expect(accepted).toBeGreaterThan(20);
  });
});
