import { expect, test } from "vitest";
import { oddsOf, opponentFor } from "./index.ts";

const board = (rows: number, columns = rows, mark = "untouched") =>
  Array.from({ length: rows }, () => Array(columns).fill(mark));
const position = { marks: board(3), afloat: [2], touching: true };

test("the library gives the odds of a position that was built by hand", () => {
  expect(oddsOf(position)).toMatchObject({ ok: true, value: { total: 12, best: { row: 1, column: 1 } } });
});

test.each([
  ["no rows", { marks: [] }, "marks"],
  ["a board that is not square", { marks: board(5, 3) }, "marks"],
  ["a board over the limit", { marks: board(21) }, "marks"],
  ["characters for marks", { marks: board(3, 3, ".") }, "marks.0.0"],
  ["a length that is no whole number", { afloat: [2, 2.5] }, "afloat.1"],
  ["no word on touching", { touching: undefined }, "touching"],
])("the library refuses a position with %s, and names the field", (_, change, name) => {
  expect(oddsOf({ ...position, ...change })).toMatchObject({
    ok: false,
    reason: expect.stringContaining(` ${name} `),
  });
});

test("the library names the levels to someone who asks for another", () => {
  expect(() => opponentFor("admiral")).toThrow(/admiral.*easy, normal, skilled, hard or expert/);
});
