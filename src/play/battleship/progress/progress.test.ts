import { expect, test, vi } from "vitest";
import { battleOf, keep } from "../../../../test/support/known-history.ts";
import { DATA_V1, historyOn, memoryStorage, textsIn } from "../../../../test/support/storage.ts";
import { Match } from "../../../core/match.ts";
import { unwrap } from "../../../core/result.ts";
import { Habits } from "../../../games/battleship/opponents/habits.ts";
import { CLASSIC_RULES, FLEETS, fleetOfLengths } from "../../../games/battleship/rules/presets.ts";
import { knownShips } from "../../../games/battleship/rules/view.ts";
import { dice } from "../../../games/dice/game.ts";
import { carryOverOnce } from "../../storage/carry-over.ts";
import { readTally } from "../../tally.ts";
import { Assessments, trendOf } from "./assessments.ts";
import { habitMapsOf } from "./habit-maps.ts";
import { milestonesOf } from "./milestones.ts";
import { readProgress, readResults, strongestBeaten } from "./progress.ts";

const SMALL = { ...CLASSIC_RULES, size: 6, fleet: fleetOfLengths([3, 2]) };
const none = { wins: 0, losses: 0 };

function diceOf(...rolls) {
  const start = unwrap(Match.start(dice, { rolls }, { seed: rolls.join() }));
  return rolls.reduce((match) => unwrap(match.play(0, "roll")), start);
}

const small = (shots, options) => battleOf(shots, { rules: SMALL, ...options });

test("the statistics of a known history", async () => {
  const history = historyOn();
  keep(history, battleOf(52, { level: "easy" }));
  const best = keep(history, battleOf(31, { rules: { ...CLASSIC_RULES, fleet: FLEETS.patrol } }));
  keep(history, battleOf(17, { level: "expert", assisted: true }));
  keep(history, battleOf(34));
  keep(history, battleOf(20, { isLost: true }));
  keep(history, small(9, { level: "hard" }));
  const friendly = battleOf(18, { level: "friend" });
  const resigned = unwrap(friendly.rewind(4).play(1, { type: "resign" }));
  keep(history, resigned, { link: "http://localhost/#/friend/x" });
  // None of these is a result of the player's: a shared device, an opened file, and an unfinished game.
  keep(history, friendly, { seat: 0 });
  keep(history, battleOf(19), { isCounted: undefined });
  keep(history, battleOf(19).rewind(10));
  for (const match of [diceOf(6, 6, 6, 1, 1), diceOf(1, 1, 1, 1, 1), diceOf(6, 6, 6, 6, 2)])
    keep(history, match);

  for (const visit of ["first", "from the summaries"]) {
    const { battleship, shots, otherGames } = await readProgress(history);
    expect(battleship, visit).toMatchObject({ total: { wins: 5, losses: 1 }, earlier: none, longestRun: 3 });
    expect(battleship.total).toEqual(await readTally(history, "battleship"));
    expect(battleship.rows.map(({ rules, ...row }) => ({ size: rules.size, ...row }))).toEqual([
      { size: 10, level: "easy", isAssisted: false, wins: 1, losses: 0, best: 52 },
      { size: 10, level: "normal", isAssisted: false, wins: 2, losses: 1, best: 31 },
      { size: 10, level: "friend", isAssisted: false, wins: 1, losses: 0, best: undefined },
      { size: 10, level: "expert", isAssisted: true, wins: 1, losses: 0, best: undefined },
      { size: 6, level: "hard", isAssisted: false, wins: 1, losses: 0, best: 9 },
    ]);
    expect(strongestBeaten(battleship)).toBe("hard");
    expect(shots).toMatchObject([
      { wins: 3, mean: 39, best: { id: best.id, score: 31 } },
      { wins: 1, mean: 9 },
    ]);
    expect(shots[0].histogram.map(({ from, to, wins }) => `${from}-${to}: ${wins}`)).toEqual([
      "30-34: 2",
      "35-39: 0",
      "40-44: 0",
      "45-49: 0",
      "50-54: 1",
    ]);
    expect(otherGames.find(({ entry }) => entry.game === dice)).toMatchObject({
      total: { wins: 2, losses: 1 },
      rows: [{ best: 26 }],
    });
  }
});

test("the first release's tally still counts, and its last game does not count twice", async () => {
  const finished = Match.format(small(7).game).make(small(7));
  const history = historyOn(memoryStorage({ ...textsIn(DATA_V1), "battleship-game.json": finished }));
  await carryOverOnce(history);
  const { id } = keep(history, small(8));
  const { battleship, maps } = await readProgress(history);
  expect(battleship).toMatchObject({ total: { wins: 2, losses: 2 }, earlier: { wins: 1, losses: 2 } });
  expect(maps.games).toBeGreaterThan(0);
  // It may not be the first win at this level.
  expect((await milestonesOf(history, id)).best).toBeUndefined();
});

test("aim from version 1, which knew no search pattern, is measured again, and that of version 2 is not", async () => {
  for (const [version, aim] of [
    [1, 40],
    [2, 71],
  ]) {
    const texts = {
      ...textsIn("test/fixtures/progress-v1"),
      ...textsIn(`test/fixtures/progress-v${version}`),
    };
    const history = historyOn(memoryStorage(texts));
    const results = await readResults(history);
    expect(results).toMatchObject([{ kind: { level: "normal", rules: SMALL, outcome: "won" }, score: 9 }]);
    const assessments = new Assessments(history, () => ({ aim: 40, movesToRetry: [] }));
    expect(await assessments.aimOverTime(results)).toMatchObject([{ number: 1, aim }]);
  }
});

test("the outcome tells of personal bests, and suggests the next level after three wins in a row", async () => {
  const history = historyOn();
  const after = (shots, options) => milestonesOf(history, keep(history, small(shots, options)).id);
  expect(await after(12, { level: "easy" })).toEqual({ best: { type: "first-win", level: "easy" } });
  expect(await after(12, { level: "easy" })).toEqual({});
  expect(await after(5, { level: "easy", assisted: true })).toEqual({});
  expect(await after(13, { level: "easy" })).toEqual({
    best: { type: "longest-run", wins: 3 },
    stepUp: { wins: 3, level: "easy", next: "normal" },
  });
  expect(await after(8, { level: "easy", isLost: true })).toEqual({});
  expect(await after(11, { level: "easy" })).toEqual({
    best: { type: "fewest-shots", shots: 11, before: 12 },
  });
  expect(await after(20, { level: "expert" })).toEqual({ best: { type: "first-win", level: "expert" } });
  // A run of three only equals the best, and there is no level above expert.
  expect(await after(20, { level: "expert" })).toEqual({});
  expect(await after(20, { level: "expert" })).toEqual({ best: { type: "longest-run", wins: 4 } });
});

test("aim is measured once, for the first ten games without help and the latest thirty", async () => {
  const history = historyOn();
  const match = small(6);
  for (let game = 0; game < 46; game++)
    keep(history, {
      ...match,
      status: match.status,
      record: { ...match.record, seed: `${game}`, assisted: game === 0 },
    });
  const assess = vi.fn(({ seed }) => ({ aim: Number(seed), movesToRetry: [] }));
  const results = await readResults(history);
  const points = await new Assessments(history, assess).aimOverTime(results);
  expect(points.map(({ aim }) => aim).slice(8, 12)).toEqual([9, 10, 16, 17]);
  expect(trendOf(points)).toEqual({ games: 10, first: 6, latest: 41 });
  expect(trendOf(points.slice(0, 5))).toBeUndefined();
  expect(await new Assessments(history, assess).aimOverTime(results)).toEqual(points);
  expect(assess).toHaveBeenCalledTimes(40);
});

test("the maps count the games on the latest size of board, and only their first ten shots", () => {
  const learn = (habits, match) => {
    const { rules, own, shots } = match.view(0);
    const cells = shots.filter(({ by }) => by === 0).map(({ cell }) => cell);
    return habits.learn({ size: rules.size, ships: knownShips(own), shots: cells });
  };
  expect(habitMapsOf(Habits.none)).toBeUndefined();
  const maps = habitMapsOf([battleOf(17), small(5), small(20)].reduce(learn, Habits.none));
  const drawn = (counts) => counts.map((row) => row.join(""));
  expect(maps.games).toBe(2);
  expect(drawn(maps.ships)).toEqual(["222000", "220000", "000000", "000000", "000000", "000000"]);
  expect(drawn(maps.firstShots)).toEqual(["111000", "110000", "000000", "000000", "001111", "111111"]);
});
