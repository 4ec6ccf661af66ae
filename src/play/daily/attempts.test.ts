import { describe, expect, test } from "vitest";
import { fire, playDaily, roundIn } from "../../../test/support/solo.ts";
import {
  agreedTally,
  backupOf,
  historyOn,
  idsIn,
  importText,
  memoryArchive,
  memoryStorage,
  rowsIn,
  textsIn,
} from "../../../test/support/storage.ts";
import { unwrap } from "../../core/result.ts";
import { battleship } from "../../games/battleship/rules/game.ts";
import { dailyLayout } from "../../games/battleship/solo/daily-fleet.ts";
import { spoilsDailyBoard } from "../battleship/daily-board.ts";
import { CurrentGame } from "../current-game.ts";
import { menuStatusOf } from "../tally.ts";
import { dailyAttempts, dailyGameOn, streaksOf } from "./attempts.ts";
import { tellDate } from "./calendar.ts";

const day = (number) => `2026-03-${String(number).padStart(2, "0")}`;
const streaksOn = async (history, number) =>
  streaksOf(await dailyAttempts(history, "battleship"), day(number));
const shotsOn = async (history, number) =>
  (await dailyAttempts(history, "battleship")).get(day(number)).score;

const clock = { day: day(1) };

/** Plays a day's board, on that day unless `today` says otherwise. */
function play(history, number, { today = number, ...options } = {}) {
  clock.day = day(today);
  return playDaily(history, day(number), options);
}

async function historyWith(...days) {
  const history = historyOn(memoryStorage(), { clock, archive: memoryArchive() });
  for (const number of days) await play(history, number);
  return history;
}

describe("the daily board", () => {
  test("is kept from its first shot, goes on from there, and has no second attempt or coach", async () => {
    const history = await historyWith();
    const looked = await play(history, 1, { stopAt: 0 });
    expect([await idsIn(history), looked.takeHint().code]).toEqual([[], "no-coach"]);
    await play(history, 1, { shots: 30, stopAt: 5 });
    await play(history, 1, { shots: 30 });
    const again = await play(history, 1, { stopAt: 0 });
    expect(again.snapshot.status.over).toBe(true);
    expect(await rowsIn(history)).toMatchObject([
      { result: "Finished", details: "daily board 2026-03-01 · 30 shots" },
    ]);
    expect(await rowsIn(history, tellDate)).toMatchObject([
      { details: "daily board 1 March 2026 · 30 shots" },
    ]);
  });

  test("has no practice copy", async () => {
    const history = await historyWith();
    const { id } = (await play(history, 1, { shots: 30, stopAt: 5 })).saved;
    const opened = unwrap(await new CurrentGame(history, battleship, undefined, "practice").reopen(id));
    expect([opened.saved.id, opened.record.practice]).toEqual([id, undefined]);
  });

  test("is neither the game that Play continues nor part of the tally", async () => {
    const history = await historyWith(1);
    await play(history, 2, { stopAt: 3 });
    expect(menuStatusOf(history, "battleship").canContinue).toBe(false);
    expect(await agreedTally(history, "battleship")).toEqual({ wins: 0, losses: 0 });
  });

  test("of a later day is refused, unless it was played before the clock went back", async () => {
    const history = await historyWith(4, 5);
    expect((await play(history, 5, { today: 4, stopAt: 0 })).snapshot.status.over).toBe(true);
    expect((await dailyGameOn(history, "battleship", day(6))).code).toBe("future-date");
    expect(await streaksOn(history, 4)).toEqual({ current: 2, longest: 2 });
  });

  test("counts the first of two windows to finish, whichever opened first", async () => {
    const history = await historyWith();
    const idle = await play(history, 1, { stopAt: 0 });
    await play(history, 1, { shots: 40 });
    const { shots } = roundIn(dailyLayout(day(1)));
    fire(idle, shots.slice(0, 1));
    expect(await shotsOn(history, 1)).toBe(40);
    fire(idle, shots.slice(1));
    expect([await shotsOn(history, 1), await streaksOn(history, 1)]).toEqual([
      40,
      { current: 1, longest: 1 },
    ]);
  });
});

describe("a daily board's fleet", () => {
  test("is in no link to its review while others can still play it on time", async () => {
    const { record } = await play(await historyWith(), 5);
    expect([4, 5, 6, 7].map((today) => spoilsDailyBoard(record, day(today)))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test("gives no hints and no second attempt from a file, here or elsewhere", async () => {
    const [home, away] = [await historyWith(), await historyWith()];
    const { record } = await play(home, 1, { shots: 30, stopAt: 2 });
    await play(home, 1, { shots: 30, stopAt: 9 });
    for (const [history, shots] of [
      [home, 9],
      [away, 2],
    ]) {
      const game = unwrap(await new CurrentGame(history, battleship).openRecord(record));
      expect([game.saved.daily.date, game.snapshot.view.shots.length, game.takeHint().code]).toEqual([
        day(1),
        shots,
        "no-coach",
      ]);
      expect(await idsIn(history)).toHaveLength(1);
    }
  });
});

describe("a streak", () => {
  test("outlives its games, which give no second attempt once they are deleted", async () => {
    const history = await historyWith(1, 2);
    for (const id of await idsIn(history)) history.delete(id);
    clock.day = "2026-05-01";
    await history.tidy();
    expect(await streaksOn(history, 2)).toEqual({ current: 2, longest: 2 });
    expect((await play(history, 2, { stopAt: 0 })).snapshot.status.over).toBe(true);
  });

  test("does not take a board that was left open for days", async () => {
    const history = await historyWith(1);
    const open = await play(history, 2, { stopAt: 4 });
    clock.day = day(6);
    fire(open, roundIn(dailyLayout(day(2))).shots.slice(4));
    expect(await streaksOn(history, 2)).toMatchObject({ longest: 1 });
  });

  test("waits for today's board, and ends with a missed day that playing later does not mend", async () => {
    const history = await historyWith(1, 2, 3);
    expect([await streaksOn(history, 4), await streaksOn(history, 5)]).toEqual([
      { current: 3, longest: 3 },
      { current: 0, longest: 3 },
    ]);
    await play(history, 5);
    await play(history, 4, { today: 5, shots: 21 });
    expect([await shotsOn(history, 4), await streaksOn(history, 5)]).toEqual([
      21,
      { current: 1, longest: 3 },
    ]);
  });

  test.each([
    [3, 2],
    [4, 1],
  ])("with a board begun on the 2nd and finished on day %i is %i long", async (finished, longest) => {
    const history = await historyWith(1);
    await play(history, 2, { stopAt: 4 });
    await play(history, 2, { today: finished });
    expect(await streaksOn(history, finished)).toMatchObject({ longest });
  });

  test("goes with a backup, and a day that two devices have played counts once", async () => {
    const phone = await historyWith(1, 2);
    const laptop = await historyWith();
    for (const _ of [1, 2]) unwrap(await importText(laptop, await backupOf(phone)));
    expect([laptop.isEmpty, await streaksOn(laptop, 2)]).toEqual([false, { current: 2, longest: 2 }]);
    await play(phone, 3, { shots: 50 });
    await play(laptop, 3);
    unwrap(await importText(laptop, await backupOf(phone)));
    expect([await shotsOn(laptop, 3), await streaksOn(laptop, 3)]).toEqual([50, { current: 3, longest: 3 }]);
  });
});

test("a daily board that the last release stored still opens", async () => {
  const history = historyOn(memoryStorage(textsIn("test/fixtures/solo-v1")));
  expect([await shotsOn(history, 1), await streaksOn(history, 2)]).toEqual([18, { current: 1, longest: 1 }]);
});
