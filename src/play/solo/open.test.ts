import { describe, expect, test } from "vitest";
import { fire, playDaily, roundIn } from "../../../test/support/solo.ts";
import { historyOn, memoryArchive, memoryStorage, textsIn } from "../../../test/support/storage.ts";
import { unwrap } from "../../core/result.ts";
import { dailyLayout } from "../../games/battleship/solo/daily-fleet.ts";
import { readRows } from "../history-list.ts";
import { standingIn } from "../standing.ts";
import { importBackup, makeBackup } from "../storage/backup.ts";
import { challengeGames, dailyGames, shotsIn, streaksOf } from "./attempts.ts";
import { invitationWith, openChallenge, openDaily } from "./open.ts";
import { tellDate } from "./words.ts";

const day = (number) => `2026-03-${String(number).padStart(2, "0")}`;
const streaksOn = async (history, number) => streaksOf(await dailyGames(history), day(number));
const shotsOn = async (history, number) => shotsIn((await dailyGames(history)).get(day(number)));

async function historyWith(...days) {
  const history = historyOn();
  for (const number of days) await playDaily(history, day(number));
  return history;
}

describe("the daily board", () => {
  test("is kept from its first shot, goes on from there, and has no second attempt or coach", async () => {
    const history = historyOn();
    const looked = await playDaily(history, day(1), { stopAt: 0 });
    expect([await history.ids(), looked.takeHint().code]).toEqual([[], "no-coach"]);
    await playDaily(history, day(1), { shots: 30, stopAt: 5 });
    await playDaily(history, day(1), { shots: 30 });
    const again = await playDaily(history, day(1), { stopAt: 0 });
    expect(again.snapshot.status.over).toBe(true);
    expect(await readRows(history, await history.ids())).toMatchObject([
      { result: "Finished", details: "daily board 2026-03-01 · 30 shots" },
    ]);
    expect(await readRows(history, await history.ids(), tellDate)).toMatchObject([
      { details: "daily board 1 March 2026 · 30 shots" },
    ]);
  });

  test("is neither the game that Play continues nor part of the tally", async () => {
    const history = await historyWith(1);
    await playDaily(history, day(2), { stopAt: 3 });
    expect(await standingIn(history, "battleship")).toEqual({
      canContinue: false,
      tally: { wins: 0, losses: 0 },
    });
  });

  test("of a later day is refused, unless it was played before the clock went back", async () => {
    const history = await historyWith(4, 5);
    expect((await openDaily(history, day(6), day(4))).code).toBe("future-date");
    expect(unwrap(await openDaily(history, day(5), day(4))).game.snapshot.status.over).toBe(true);
    expect(await streaksOn(history, 4)).toEqual({ current: 2, longest: 2 });
  });

  test("counts the first of two windows to finish, whichever opened first", async () => {
    const history = historyOn();
    const idle = await playDaily(history, day(1), { stopAt: 0 });
    await playDaily(history, day(1), { shots: 40 });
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

describe("a streak", () => {
  test("waits for today's board, and ends with a missed day that playing later does not mend", async () => {
    const history = await historyWith(1, 2, 3);
    expect([await streaksOn(history, 4), await streaksOn(history, 5)]).toEqual([
      { current: 3, longest: 3 },
      { current: 0, longest: 3 },
    ]);
    await playDaily(history, day(5));
    await playDaily(history, day(4), { today: day(5), shots: 21 });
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
    await playDaily(history, day(2), { stopAt: 4 });
    await playDaily(history, day(2), { today: day(finished) });
    expect(await streaksOn(history, finished)).toMatchObject({ longest });
  });

  test("goes with a backup, and a day that two devices have played counts once", async () => {
    const phone = await historyWith(1, 2);
    const laptop = historyOn(memoryStorage(), { archive: memoryArchive() });
    for (const _ of [1, 2]) unwrap(await importBackup(laptop, await makeBackup(phone)));
    expect([laptop.isEmpty, await streaksOn(laptop, 2)]).toEqual([false, { current: 2, longest: 2 }]);
    await playDaily(phone, day(3), { shots: 50 });
    await playDaily(laptop, day(3));
    unwrap(await importBackup(laptop, await makeBackup(phone)));
    expect([await shotsOn(laptop, 3), await streaksOn(laptop, 3)]).toEqual([50, { current: 3, longest: 3 }]);
  });
});

test("each player of a challenge reads its result from their own side", async () => {
  const [challenger, friend] = [historyOn(), historyOn()];
  const [first, second] = [roundIn(dailyLayout(day(1)), 30), roundIn(dailyLayout(day(2)), 40)];
  const invitation = invitationWith(first.layout);
  fire(unwrap(await openChallenge(friend, invitation)).game, first.shots);
  const reply = { ...invitation, first, second: { ...second, shots: [] } };
  fire(unwrap(await openChallenge(challenger, reply)).game, second.shots);

  const scoreOf = async (history, challenge) => {
    const opened = unwrap(await openChallenge(history, challenge));
    return [opened.game.snapshot.view.shots.length, opened.friend?.shots.length];
  };
  expect(await scoreOf(challenger, reply)).toEqual([40, 30]);
  expect(await scoreOf(challenger, { ...reply, second })).toEqual([40, 30]);
  expect(await scoreOf(friend, { ...reply, second })).toEqual([30, 40]);
  expect(await scoreOf(friend, { ...invitation, id: invitation.id ^ 1 })).toEqual([0, undefined]);
});

test("a daily board and a challenge that version 1 stored still open", async () => {
  const history = historyOn(memoryStorage(textsIn("test/fixtures/solo-v1")));
  expect([await shotsOn(history, 1), await streaksOn(history, 2)]).toEqual([18, { current: 1, longest: 1 }]);
  expect([...(await challengeGames(history)).values()].map(shotsIn)).toEqual([2]);
});
