import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOfShare, summarise } from "../../src/arena/results.ts";
import { classOf, scriptedRun } from "./scripted-run.ts";

const rankingOf = (shotsByName, choices) => scriptedRun(classOf(shotsByName, choices)).results.ranking;
const steady = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`bot ${at}`, () => 90 - (at % 50)]));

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

test("every game of every series is played once", () => {
  const { played } = scriptedRun(classOf(steady(3), { games: 1013, isFromFolder: false }));
  const own = played.filter(({ series }) => series.players.some(({ level }) => !level));
  const keys = own.map(
    ({ series, game }) => `${series.kind} ${series.players.map(({ name }) => name)} ${game}`,
  );
  // Each of three has four kinds of fleet and its hiding, and they make three pairs.
  expect([keys.length, new Set(keys).size]).toEqual([18 * 1013, 18 * 1013]);
});

test("the results do not depend on the order in which games end", () => {
  const plan = classOf(
    { ana: (game) => 40 + game, ben: (game) => [50, "stall", 60, "crash"][game], cy: (game) => 70 - game },
    { games: 4 },
  );
  const { results } = scriptedRun(plan);
  expect(results.players[1].forfeits.map(({ reason }) => reason)).toEqual([
    "failed in uniform 1.",
    "failed in uniform 3.",
  ]);
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const shuffled = (due) =>
        fc.sample(fc.shuffledSubarray(due, { minLength: due.length }), { seed, numRuns: 1 })[0];
      expect(JSON.stringify(scriptedRun(plan, shuffled).results)).toBe(JSON.stringify(results));
    }),
    { numRuns: 30 },
  );
});

test("a forfeit in place of any game never improves a mean or a rank", () => {
  const games = fc.array(fc.integer({ min: 17, max: 100 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(games, games, fc.nat(2), (own, rivals, lost) => {
      const placeOf = (shotsIn) =>
        rankingOf({ own: shotsIn, rival: (game) => rivals[game] }, { games: 3 }).find(
          ({ name }) => name === "own",
        );
      const [honest, quitter] = [
        placeOf((game) => own[game]),
        placeOf((game) => (game === lost ? "crash" : own[game])),
      ];
      expect(quitter.mean).toBeGreaterThanOrEqual(honest.mean);
      expect(quitter.rank).toBeGreaterThanOrEqual(honest.rank);
    }),
  );
});

test("neighbours are compared fleet by fleet, and equals share a rank", () => {
  const luck = (game) => 40 + 4 * game;
  const ranking = rankingOf({
    behind: (game) => luck(game) + 1,
    ahead: luck,
    twin: (game) => luck(game) + 1,
    erratic: (game) => luck(9 - game) + 2,
  });
  expect(ranking).toMatchObject([
    // One shot is far within the error of either mean, but it is saved on every fleet.
    {
      name: "ahead",
      rank: 1,
      mean: 58,
      standardError: expect.closeTo(1.84),
      lead: { shots: 1, isClear: true },
    },
    { name: "behind", rank: 2, lead: { shots: 0, isClear: false } },
    { name: "twin", rank: 2, lead: { shots: 1, isClear: false } },
    { name: "erratic", rank: 4, lead: null },
  ]);
});

test("a bot beats the levels that it clearly leads, and a level that nobody can reach does not play", () => {
  const { results } = scriptedRun(classOf({ good: () => 60, level: () => 65, blind: () => 99 }));
  expect(results.ranking.map(({ beats }) => beats)).toEqual(["normal", "easy", "none"]);
  expect(results.levels).toEqual({ easy: 95, normal: 65, skilled: 55 });
});

test("in a class each bot meets a neighbour in the ranking, so the pairs grow with the class", () => {
  const pairsOf = (shotsByName) =>
    scriptedRun(classOf(shotsByName, { games: 1 })).results.headToHead.map(({ players }) => players);
  expect(pairsOf({ c: () => 60, broken: () => "crash", a: () => 40, b: () => 50 })).toEqual([
    ["a", "b"],
    ["b", "c"],
  ]);
  expect(pairsOf(steady(500))).toHaveLength(250);
});

test("a bot that a stopped run did not finish has no rank, however well it began", () => {
  const plan = classOf({ lucky: () => 20, done: () => 70 });
  const stopped = (due) => due.filter(({ series, game }) => series.players[0].name !== "lucky" || game === 0);
  expect(scriptedRun(plan, stopped).results.ranking).toMatchObject([
    { name: "done", rank: 1 },
    { name: "lucky", rank: null, mean: 20 },
  ]);
});
