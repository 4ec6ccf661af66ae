import { expect, test } from "vitest";
import { battleOf, keep } from "../../../test/support/known-history.ts";
import { historyOn } from "../../../test/support/storage.ts";
import { ROSTER } from "../../games/battleship/captains/roster.ts";
import { nextOn, readLadder, StarJudge } from "./ladder.ts";

const against = (captain, options) =>
  battleOf(20, { level: captain, rules: ROSTER[captain].sea, ...options });

test("only a win opens the next captain, and deleting an earlier win closes nobody", async () => {
  const history = historyOn();
  const next = async () => nextOn(await readLadder(history));
  keep(history, against("pip", { isLost: true }));
  keep(history, battleOf(20, { level: "expert" }));
  expect(await next()).toBe("pip");
  const first = keep(history, against("pip"));
  expect(await next()).toBe("rocco");
  keep(history, against("rocco", { assisted: true }));
  history.delete(first.id);
  const ladder = await readLadder(history);
  expect(ladder.filter(({ isOpen }) => isOpen)).toMatchObject([
    { captain: "pip", wins: 0, losses: 1 },
    { captain: "rocco", wins: 1 },
    { captain: "otto", wins: 0 },
  ]);
});

test("stars go by the best aim of a win without the coach", async () => {
  const history = historyOn();
  const starsAfter = async (aim, options) => {
    keep(history, against("pip", { seed: `${aim}`, ...options }));
    const judge = new StarJudge(history, async ({ seed }) => Number(seed));
    return judge.starsOn((await readLadder(history))[0]);
  };
  expect(await starsAfter(100, { isLost: true })).toBe(0);
  expect(await starsAfter(99, { assisted: true })).toBe(1);
  expect(await starsAfter(54)).toBe(1);
  expect(await starsAfter(55)).toBe(2);
  expect(await starsAfter(80)).toBe(3);
  expect(await starsAfter(10)).toBe(3);
});
