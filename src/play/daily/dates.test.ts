import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { parseDate, weeksOf } from "./calendar.ts";
import { addDays, localDate } from "./dates.ts";

test.each([
  ["2026-12-26", "2026-12-26"],
  [" 2026/1/5 ", "2026-01-05"],
  ["2028.02.29", "2028-02-29"],
  ["2026-02-29", "impossible-date"],
  ["2026-13-01", "impossible-date"],
  ["2026-04-00", "impossible-date"],
  ["01/02/2026", "not-a-date"],
  ["0026-01-01", "not-a-date"],
  ["", "not-a-date"],
])("%j reads as %s", (text, wanted) => {
  const date = parseDate(text);
  expect(date.ok ? date.value : date.code).toBe(wanted);
});

// Santiago's clocks change at midnight, and Lord Howe's by half an hour.
test.each(["Europe/London", "America/Santiago", "Australia/Lord_Howe", "Pacific/Kiritimati"])(
  "in %s each day of a year follows the one before, through both changes of the clocks",
  (zone) => {
    vi.stubEnv("TZ", zone);
    const hours = Array.from({ length: 365 * 24 }, (_, hour) => new Date(Date.UTC(2026, 0, 1, hour)));
    const dates = hours.map(localDate);
    expect(dates).toEqual(hours.map(new Intl.DateTimeFormat("sv", { timeZone: zone }).format));
    const days = [...new Set(dates)];
    expect(days.slice(0, -1).map((date) => addDays(date, 1))).toEqual(days.slice(1));
  },
);

test("a month's weeks hold each of its days once, under its weekday", () => {
  const integer = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(integer(1990, 2100), integer(1, 12), integer(1, 7), (year, month, first) => {
      const weeks = weeksOf(`${year}-${String(month).padStart(2, "0")}`, first);
      const days = weeks.flat().filter(Boolean);
      expect(new Set(days).size).toBe(new Date(Date.UTC(year, month, 0)).getUTCDate());
      for (const date of days)
        expect(new Date(date).getUTCDay()).toBe((weeks.flat().indexOf(date) + first) % 7);
    }),
    { numRuns: 30 },
  );
});
