import { expect, test } from "vitest";
import { meanOf, medianOf } from "../../../core/numbers.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../rules/presets.ts";
import { yardsticksFor } from "./yardsticks.ts";

test("random fire needs as many shots as theory says, and expert far fewer", () => {
  const rules = { ...CLASSIC_RULES, size: 6, fleet: fleetOfLengths([3, 2]) };
  const layout = [1, 4].map((row) => ({ row, column: 2, direction: "horizontal" as const }));
  const { random, expert } = yardsticksFor(rules, layout);
  // The last of k squares among n comes at k(n + 1) / (k + 1) on average.
  expect(meanOf(random)).toBeCloseTo((5 * 37) / 6, 0);
  expect(medianOf(expert)).toBeLessThan(22);
  expect(Math.min(...expert)).toBeGreaterThanOrEqual(5);
});
