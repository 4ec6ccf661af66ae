import { mkdirSync } from "node:fs";
import { expect } from "vitest";
import { makeCoordinate } from "../../src/core/coordinates.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import { battleOf, keep } from "../support/known-history.ts";
import { DATA_V1, historyOn, memoryStorage, textsIn } from "../support/storage.ts";
import { KEY } from "../support/terminal.ts";
import { it } from "./with-home.ts";

const rules = { ...CLASSIC_RULES, size: 6, fleet: fleetOfLengths([3, 2]) };
const RULES = "6×6, ships 3-2";
const none = { wins: 0, losses: 0 };

/** The first release's tally, and then these games. */
function fill(home, matches) {
  const { "battleship-statistics.json": tally, "battleship-habits.json": habits } = textsIn(DATA_V1);
  const storage = memoryStorage({ "battleship-statistics.json": tally, "battleship-habits.json": habits });
  const games = matches.map((match) => keep(historyOn(storage), match));
  mkdirSync(home.path("history"));
  for (const [name, text] of Object.entries(storage.texts)) home.write(name, text);
  return games;
}

it("flotilla stats has every game and level for a newcomer, and writes nothing", async ({ home }) => {
  const { status, stdout } = await home.run(["stats", "--json"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    battleship: { ...none, levels: { easy: none, expert: none }, shots: {}, aim: [], maps: null },
    find: { ...none, levels: { beginner: none } },
    sticks: { ...none, levels: { perfect: none } },
    dice: { ...none, best: null },
    solitaire: expect.objectContaining({ wins: 0, losses: 0 }),
  });
  expect(home.files()).toEqual([]);
});

it("flotilla stats tells a known history as JSON, as text, and from the menu", async ({ home }) => {
  const [best] = fill(home, [
    battleOf(11, { rules, level: "hard" }),
    battleOf(21, { rules, level: "hard" }),
    battleOf(9, { rules, level: "hard", isLost: true }),
    battleOf(5, { rules, level: "hard", assisted: true }),
  ]);
  const hard = { wins: 2, losses: 1, assisted: { wins: 1, losses: 0 } };
  const { battleship } = JSON.parse((await home.run(["stats", "--json"])).stdout);
  expect(battleship).toMatchObject({
    wins: 4,
    losses: 3,
    earlier: { wins: 1, losses: 2 },
    longestRun: 2,
    strongestBeaten: "hard",
    levels: { hard: { ...hard, rules: { [RULES]: { ...hard, best: 11 } } }, normal: none },
    shots: { [RULES]: { wins: 2, fewest: 11, bestGame: best.id, mean: 16 } },
  });
  expect(battleship.aim).toHaveLength(3);

  const { stdout, stderr } = await home.run(["stats"]);
  expect(stderr).toBe("");
  expect(stdout).toMatch(/^Battleship: won 4, lost 3\n/);
  expect(stdout).toMatch(/hard +2 +1 +11\n +hard, assisted +1 +0 +-\n/);
  expect(stdout).toMatch(/10-14 +1 +█+\n +15-19 +0\n +20-24 +1 +█+\n/);
  expect(stdout).toContain(`an aim of ${battleship.aim.at(-1).aim}/100`);
  expect(stdout).toMatch(/ 20 ┤\S{3}\n/);
  expect(stdout).toContain("Where you hide");

  const terminal = home.open([]);
  await terminal.waitFor("Enter play");
  terminal.enter("stats");
  await terminal.waitFor("hard, assisted");
  terminal.press(KEY.end);
  await terminal.waitFor("Dice: no win or loss yet");
  terminal.press(KEY.escape);
  await terminal.waitFor("Enter play");
});

it("the outcome tells of a personal best, and suggests the next level", async ({ home }) => {
  const last = battleOf(5, { rules, level: "easy" });
  const lastShot = makeCoordinate(last.record.moves.at(-1).move.cells[0]);
  fill(
    home,
    [12, 9]
      .map((shots) => battleOf(shots, { rules, level: "easy" }))
      .concat(last.rewind(last.record.moves.length - 1)),
  );
  const { stdout } = await home.run(["battleship", "--resume"], [lastShot]);
  expect(stdout).toContain("A personal best! Your old best was 9 shots.\n");
  expect(stdout).toContain("3 wins in a row at easy. Next, try: flotilla battleship --level normal\n");
});
