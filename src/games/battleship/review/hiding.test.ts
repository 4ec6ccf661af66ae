import { expect, test } from "vitest";
import { unwrap } from "../../../core/result.ts";
import { Fleet } from "../rules/fleet.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../rules/presets.ts";
import { hidingOf } from "./hiding.ts";

const RULES = { ...CLASSIC_RULES, size: 7, fleet: fleetOfLengths([3, 2]) };
const across = (row, column) => ({ row, column, direction: "horizontal" });
const hidingAt = (...layout) => hidingOf(unwrap(Fleet.of(RULES, layout)));

test("a fleet in the corners is well hidden from hard, and one in the middle is not, by the same yardstick", () => {
  const [corners, middle] = [hidingAt(across(0, 0), across(6, 5)), hidingAt(across(2, 1), across(4, 4))];
  expect(corners).toMatchObject({ verdict: "well-hidden", runs: 100, usualShots: middle.usualShots });
  expect(middle.verdict).toBe("easy-to-find");
  expect(middle.shots).toBeGreaterThanOrEqual(5);
  expect(corners.shots - middle.shots).toBeGreaterThan(8);
});
