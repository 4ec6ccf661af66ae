import fc from "fast-check";
import { expect, test } from "vitest";
import { slipOf, tellSlip } from "./slips.ts";

const point = ([x, y]) => ({ x, y });

test.each([
  [[2, 3], [2, 3], undefined],
  [[2, 3], [3, 2], "swapped"],
  [[-2, 2], [2, -2], "swapped"],
  [[0, 4], [4, 0], "swapped"],
  [[-2, 3], [2, 3], "sign"],
  [[1, -4], [-1, 4], "sign"],
  [[2, 3], [3, 4], "off-by-one"],
  [[0, 3], [-1, 3], "off-by-one"],
  [[-2, 3], [3, 2], "other"],
  [[2, 3], [2, 5], "other"],
])("%j named as %j is the slip %s", (chosen, named, slip) => {
  expect(slipOf(point(chosen), point(named))).toBe(slip);
});

test("every wrong name is a slip, and only a wrong number is blamed", () => {
  const points = fc.record({ x: fc.integer({ min: -3, max: 3 }), y: fc.integer({ min: -3, max: 3 }) });
  fc.assert(
    fc.property(points, points, (chosen, named) => {
      const slip = slipOf(chosen, named);
      expect(slip === undefined).toBe(chosen.x === named.x && chosen.y === named.y);
      if (slip !== "sign" && slip !== "off-by-one") return;
      const told = tellSlip(slip, chosen, named);
      expect(/\bx\b|Both/.test(told)).toBe(chosen.x !== named.x);
      expect(/\by\b|Both/.test(told)).toBe(chosen.y !== named.y);
    }),
    { numRuns: 500 },
  );
});
