import fc from "fast-check";
import { expect, test } from "vitest";
import { batchesOf, seriesOf } from "./schedule.ts";
import { errorOfShare, Scoreboard, summarise } from "./scoreboard.ts";

test("a summary matches figures worked out by hand", () => {
  // 9, 40, 40 and 51 have a sample variance of 982 / 3.
  expect(summarise({ 51: 1, 9: 1, 40: 2 })).toEqual({
    games: 4,
    mean: 35,
    standardError: expect.closeTo(Math.sqrt(982 / 3 / 4), 10),
    median: 40,
    worst: 51,
  });
  expect(summarise({ 40: 1, 45: 1 }).median).toBe(42.5);
  expect(summarise({ 40: 1 })).toMatchObject({ median: 40, standardError: null });
  expect(errorOfShare(0.5, 100)).toBe(0.05);
});

test("the batches hold every game of every series once", () => {
  const plan = { players: ["easy", "./bot", "hard"], games: 2013, seed: "", timeout: 1 };
  const games = batchesOf(plan).flatMap(({ series, firstGame, games }) =>
    Array.from({ length: games }, (_, index) => series * plan.games + firstGame + index),
  );
  expect(seriesOf(plan)).toHaveLength(15);
  expect(games.sort((one, other) => one - other)).toEqual([...Array(15 * plan.games).keys()]);
});

test("the results do not depend on the order in which games end", () => {
  const plan = { players: ["easy", "./bot"], games: 4, seed: "", timeout: 1 };
  const reports = Array.from({ length: 36 }, (_, at) => ({
    series: Math.floor(at / 4),
    game: at % 4,
    shots: 17 + ((at * 7) % 31),
    winner: at % 3 === 0 ? 1 : 0,
    forfeit:
      at % 3 === 0 ? { seat: 0, offence: at % 2 ? "crash" : "stall", reason: `game ${at}` } : undefined,
    clocks: [],
    wasPlayed: true,
  }));
  const resultsOf = (order) => {
    const scoreboard = new Scoreboard(plan);
    for (const report of order) scoreboard.add(report);
    return scoreboard.results();
  };
  expect(resultsOf(reports).players[1].forfeits.map(({ reason }) => reason)).toEqual(["game 18", "game 21"]);
  fc.assert(
    fc.property(fc.shuffledSubarray(reports, { minLength: 36 }), (order) => {
      expect(JSON.stringify(resultsOf(order))).toBe(JSON.stringify(resultsOf(reports)));
    }),
  );
});
