import fc from "fast-check";
import { expect, test } from "vitest";
import { Grid } from "./grid.ts";
import { COORDINATES, namingOf, parsePoint } from "./naming.ts";

const A1 = { row: 0, column: 0 };

test("x runs right and y runs up, from the bottom left or from the middle", () => {
  expect(namingOf("letters", 10).name(A1)).toBe("A1");
  expect(namingOf("pairs", 10).name(A1)).toBe("(0, 9)");
  expect(namingOf("pairs", 10).name({ row: 9, column: 3 })).toBe("(3, 0)");
  expect(namingOf("quadrants", 11).name(A1)).toBe("(-5, 5)");
  expect(namingOf("quadrants", 11).name({ row: 5, column: 5 })).toBe("(0, 0)");
});

test("a board with no middle gets pairs", () => {
  expect(namingOf("quadrants", 10).name(A1)).toBe("(0, 9)");
});

test("every name reads back as its square, and matches the rulers", () => {
  for (const coordinates of COORDINATES) {
    for (const size of [6, 7, 19, 20]) {
      const naming = namingOf(coordinates, size);
      for (const cell of new Grid(size).cells()) {
        const [across, down] = [naming.columnLabel(cell.column), naming.rowLabel(cell.row)];
        expect(naming.name(cell)).toBe(coordinates === "letters" ? down + across : `(${across}, ${down})`);
        expect(naming.parse(naming.name(cell))).toEqual({ ok: true, value: cell });
      }
    }
  }
});

test.each([
  "(-2, 3)",
  "-2,3",
  "-2 3",
  " ( - 2 , +3 ) ",
  "(−2|3)",
  "–2;3",
  "（－２，３）",
  "-٢،٣",
  "[-02, 3]",
])("%s is a point", (text) => expect(parsePoint(text).value).toEqual({ x: -2, y: 3 }));

test.each(["", "B7", "23", "2-3", "2.3", "1,2,3", "2,", "--2,3", `2,${" ".repeat(99)}3`])(
  "%j is no point",
  (text) => expect(parsePoint(text).code).toBe("not-a-point"),
);

test("a point off the board is told the limits", () => {
  expect(namingOf("quadrants", 11).parse("6,-0").reason).toBe(
    "(6, 0) is off the board: x and y run from -5 to 5.",
  );
  expect(namingOf("pairs", 10).parse("-1 2").reason).toBe(
    "(-1, 2) is off the board: x and y run from 0 to 9.",
  );
});

test("any text gives a square of the board or a reason", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."0129-−+,; ()") });
  fc.assert(
    fc.property(texts, (text) => {
      const cell = namingOf("quadrants", 7).parse(text);
      expect(cell.ok ? new Grid(7).contains(cell.value) : cell.reason !== "").toBe(true);
    }),
  );
});
