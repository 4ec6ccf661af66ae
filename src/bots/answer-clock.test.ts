import { expect, test } from "vitest";
import { AnswerClock } from "./answer-clock.ts";

/** When, by the wall clock, a second for an answer is up for a bot with this usage at each moment. */
function timeUpFor(usageAt) {
  const clock = new AnswerClock(1000);
  let passed = clock.interval;
  while (!clock.tick(usageAt(passed))) passed += clock.interval;
  return passed;
}

const busyWith = (cores) => (passed) => ({ isBusy: true, cpuMilliseconds: 5000 + cores * passed });

test("a bot is not charged for waiting for a core", () => {
  expect(timeUpFor(busyWith(1))).toBe(1100);
  expect(timeUpFor(busyWith(0.1))).toBe(10_100);
});

test("one that is idle, or has many threads, has the time that passes", () => {
  expect(timeUpFor(() => ({ isBusy: false, cpuMilliseconds: 0 }))).toBe(1000);
  expect(timeUpFor(() => undefined)).toBe(1000);
  expect(timeUpFor(busyWith(8))).toBe(1000);
});

test("one that never gets a core is given up in the end", () => {
  expect(timeUpFor(busyWith(0))).toBe(30_000);
});
