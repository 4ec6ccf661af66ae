import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { historyOn } from "../../../test/support/storage.ts";
import { unwrap } from "../../core/result.ts";
import { routeOfPuzzle } from "../../games/solitaire/code.ts";
import { solitaire } from "../../games/solitaire/game.ts";
import { CurrentGame } from "../current-game.ts";
import { dailyGameOn } from "../daily/attempts.ts";
import { addDays } from "../daily/dates.ts";
import { dailyPuzzle, setupOn } from "./daily-puzzle.ts";

// If this fails, a change to the rules or the generator has changed days that people have played. Never remake the fixture.
test("a date's puzzle is the same in every release", () => {
  const pinned = JSON.parse(readFileSync("test/fixtures/daily-puzzles.json", "utf8"));
  const made = Object.keys(pinned).map((date) => [date, routeOfPuzzle(setupOn(date).puzzle)]);
  expect(Object.fromEntries(made)).toEqual(pinned);
});

test("the week grows from easy on Monday to hard on Sunday", () => {
  const grades = Array.from({ length: 7 }, (_, day) => setupOn(addDays("2026-12-28", day)).grade);
  expect(grades).toEqual(["easy", "easy", "medium", "medium", "medium", "hard", "hard"]);
});

test("a file counts for a day only if it holds that day's puzzle", () => {
  const record = dailyPuzzle.recordOn("2026-12-28");
  expect(dailyPuzzle.dateOf(record, "2026-12-30")).toBe("2026-12-28");
  expect(dailyPuzzle.dateOf(record, "2026-12-01")).toBeUndefined();
  expect(dailyPuzzle.dateOf({ ...record, setup: setupOn("2026-12-29") }, "2026-12-30")).toBeUndefined();
});

test("before its first mark, help is not forgotten, and a saved file is still the attempt", async () => {
  const [history, date] = [historyOn(), "2026-01-01"];
  const open = async () =>
    unwrap(new CurrentGame(history, solitaire).open(unwrap(await dailyGameOn(history, solitaire.id, date))));
  const file = (await open()).record;
  (await open()).takeHint();
  expect((await open()).record.assisted).toBe(true);
  const { saved } = unwrap(await new CurrentGame(history, solitaire).openRecord(file));
  expect(saved).toMatchObject({ daily: { date }, record: { assisted: true } });
});
