import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { playBatch } from "../../src/arena/batch.ts";
import { entrantsOf } from "../../src/arena/entrants.ts";
import { Match } from "../../src/core/match.ts";
import { unwrap } from "../../src/core/result.ts";
import { battleship } from "../../src/games/battleship/rules/game.ts";
import { tellOutcome } from "../../src/games/battleship/rules/outcome.ts";
import { CLASSIC_RULES } from "../../src/games/battleship/rules/presets.ts";
import { COMMAND } from "../support/server.ts";
import { run, start } from "./command.ts";
import { NODE, PATIENCE, pidsIn, rogue, survivors } from "./processes.ts";
import { SMALL } from "./submissions.ts";

const folder = mkdtempSync(join(tmpdir(), "flotilla-arena-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function results(players, games, ...options) {
  const args = ["arena", ...players, "--games", `${games}`, "--seed", "test", "--json", "--timeout", "60000"];
  const { status, stdout, stderr } = await run([...args, "--jobs", "1", ...options]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The games of one bot alone or of two players, with real processes for the bots, but without the rest of the arena. */
async function seriesOf(args, { games = 1, ...choices } = {}) {
  const players = unwrap(entrantsOf(args, { command: COMMAND, sandbox: true }));
  const series = { kind: players.length === 1 ? "spaced" : "duel", players, games };
  const settings = { seed: "test", rules: CLASSIC_RULES, timeout: 60_000, ...choices };
  const reports = [];
  for await (const report of playBatch({ series, firstGame: 0, games }, settings)) reports.push(report);
  return reports;
}

const forfeitsOf = async (bot, choices) => (await seriesOf([bot], choices)).map(({ forfeit }) => forfeit);

describe("the arena", () => {
  test("measures each player on each kind of fleet, and pairs them off", async () => {
    const { players, headToHead } = await results(["easy", "hard"], 11);
    const [easy, hard] = players;
    expect(Object.keys(hard.fleets)).toEqual(["uniform", "edge", "human-like", "spaced"]);
    expect(easy.fleets.uniform.mean).toBeGreaterThan(88);
    for (const { games, mean, standardError, median, worst, histogram } of Object.values(hard.fleets)) {
      expect(games).toBe(11);
      expect(mean).toBeLessThan(60);
      expect(standardError).toBeGreaterThan(0);
      expect(histogram[median]).toBeGreaterThan(0);
      expect(Math.max(...Object.keys(histogram))).toBe(worst);
    }
    expect(hard.millisecondsPerMove).toBeGreaterThan(0);
    expect(headToHead).toMatchObject([{ players: ["easy", "hard"], wins: [0, 11], winRates: [0, 1] }]);
  });

  test("gives the same results for a seed on any number of cores, and others for another seed", async () => {
    const players = ["normal", `${NODE} "${COMMAND}" bot hard --seed 1`];
    const untimed = async (...options) => {
      const found = await results(players, 11, ...SMALL, ...options);
      return { ...found, players: found.players.map(({ millisecondsPerMove, ...rest }) => rest) };
    };
    const alone = await untimed();
    expect(alone.players.flatMap((player) => player.forfeits)).toEqual([]);
    expect(await untimed("--jobs", "2")).toEqual(alone);
    const other = await results(["normal"], 11, ...SMALL, "--seed", "other");
    expect(other.players[0].fleets).not.toEqual(alone.players[0].fleets);
  });

  test("gives all players the same fleets, and alternates the first move", async () => {
    const { players, headToHead } = await results([rogue("none"), rogue("none")], 2);
    expect(players[1].fleets).toEqual(players[0].fleets);
    // The two lay the same fleet and fire the same shots, so whoever starts wins.
    expect(headToHead[0].wins).toEqual([1, 1]);
  });

  test("prints a report that fits 80 columns, with progress on standard error", async () => {
    const options = ["--games", "1", "--jobs", "1", "--timeout", "60000"];
    const { stdout, stderr } = await run(["arena", "normal", rogue("repeat"), ...options]);
    expect(stdout).toMatch(
      /Mean ± error +Median +Worst[\s\S]*games? │[\s\S]*Forfeited 5 games[\s\S]*Head to head/,
    );
    expect(stdout).toMatch(/normal +100\.0% █+ +0\.0%/);
    // A command is left whole, so that it can be copied.
    expect(stdout.split("\n").filter((line) => line.length > 80 && !line.includes("--game"))).toEqual([]);
    expect(stdout).not.toContain("\u001b");
    expect(stderr).toContain("Played 9 of 9 games");
  });

  test.each([
    [[]],
    [["easy", "--games", "0"]],
    [["easy", "--timeout", "soon"]],
    [[" "]],
    [["easy", "--size", "6", "--fleet", "7"]],
    [["easy", "--salvo", "--shoot-again"]],
    [["easy", "--save", ""]],
    [Array(501).fill("easy")],
  ])("refuses wrong usage, case %#", async (args) => {
    expect(await run(["arena", ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^error: /),
    });
  });
});

describe("the arena's saved games", () => {
  const opened = (path) => unwrap(Match.format(battleship).parse(readFileSync(path, "utf8"))).view(0);

  test("hold each player's worst game and every forfeit, under the rules that were played", async () => {
    const saved = join(folder, "new", "games");
    const { players, rules } = await results(
      ["hard", rogue("crash-later")],
      4,
      "--shoot-again",
      "--save",
      saved,
    );
    expect(rules.firing).toBe("shoot-again");
    const worst = opened(join(saved, "1-hard-vs-edge-worst.json"));
    expect(worst).toMatchObject({ rules, names: ["hard", "edge fleet"] });
    expect(tellOutcome(worst).detail).toBe(
      `hard sank the edge fleet in ${players[0].fleets.edge.worst} shots.`,
    );
    const forfeits = readdirSync(saved).filter((name) => /forfeit.*json/.test(name));
    expect(forfeits).toHaveLength(players[1].forfeits[0].games);
    const forfeited = opened(join(saved, "2-bot.cjs-vs-1-hard-forfeit-3.json"));
    expect(forfeited).toMatchObject({ resigned: 0, first: 1 });
    expect(tellOutcome(forfeited)).toEqual({
      headline: expect.stringMatching(/crash-later +forfeits$/),
      detail: "It crashed with exit status 1. It said: RangeError: lost at sea",
    });
  });

  test("never replace a file", async () => {
    const mine = join(folder, "1-easy-vs-edge-worst.json");
    writeFileSync(mine, "mine");
    await results(["easy"], 1, "--save", folder);
    expect(readFileSync(mine, "utf8")).toBe("mine");
    expect(opened(join(folder, "1-easy-vs-edge-worst.2.json")).status.over).toBe(true);
  });

  test("need a folder that can be made, which is checked before any game", async () => {
    expect(await run(["arena", "easy", "--save", "package.json"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^flotilla: Games cannot be saved in package\.json\./),
    });
  });
});

describe("the example bots", () => {
  async function expectToPlayWell(command, rules = CLASSIC_RULES) {
    const duels = await seriesOf([command, "easy"], { games: 6, rules });
    expect(duels).toMatchObject(Array(6).fill({ winner: 0, forfeit: undefined }));
    expect(duels.reduce((sum, { shots }) => sum + shots, 0) / duels.length).toBeLessThan(70);
  }

  test("the one in TypeScript beats level easy, under house rules", () =>
    expectToPlayWell(`${NODE} --import tsx examples/bot.ts`, {
      ...CLASSIC_RULES,
      firing: "salvo",
      touching: false,
    }));

  test("the one in Python beats level easy", async ({ skip }) => {
    const isMissing = spawnSync("python3", ["--version"]).status !== 0;
    if (isMissing) console.warn("python3 is not installed, so examples/bot.py was not tested.");
    skip(isMissing, "python3 is not installed");
    await expectToPlayWell("python3 examples/bot.py");
  });
});

describe("a bot forfeits, and the run goes on", () => {
  test.each([
    ["crash", "crash", "crashed with exit status 1. It said: RangeError: lost at sea"],
    ["flood-lines", "flood", "flooded its output"],
    ["flood-line", "flood", "flooded its output"],
    ["chatter", "illegal", 'wrote "thinking...", which is not a JSON object'],
  ])("for %s", async (fault, offence, reason) => {
    expect(await forfeitsOf(rogue(fault))).toMatchObject([
      { offence, reason: expect.stringContaining(reason) },
    ]);
  });

  test("with the file and line of a crash in the report", async () => {
    const { stdout } = await run([
      "arena",
      rogue("crash"),
      "--games",
      "1",
      "--jobs",
      "1",
      "--timeout",
      "60000",
    ]);
    expect(stdout).toMatch(/│ RangeError: lost at sea\n +│ +at shoot \(.*rogue-bot\.cjs:35:\d+\)/);
  });

  test("for an answer that never ends its line", async () => {
    expect(await forfeitsOf(rogue("no-newline"), { timeout: 3000 })).toMatchObject([
      {
        offence: "stall",
        reason: expect.stringContaining('gave no answer to "shoot" within the timeout of 3000 ms'),
      },
    ]);
  });

  test("for one game only, after which it starts anew", async () => {
    expect(await forfeitsOf(rogue("crash-later"), { games: 5 })).toMatchObject([
      undefined,
      undefined,
      { offence: "crash" },
      undefined,
      undefined,
    ]);
  });

  test("for the rest of a series after five games in a row", async () => {
    const { players, headToHead } = await results(["hrad", "easy"], 8);
    expect(players[0].forfeits).toMatchObject([{ offence: "crash", games: 40, unplayed: 15 }]);
    expect(players[0].forfeits[0].reason).toContain("neither a command nor a level");
    expect(players[0].fleets.edge).toMatchObject({ games: 0, forfeits: 8, mean: null });
    expect(players[1].fleets.uniform.games).toBe(8);
    expect(headToHead[0]).toMatchObject({ wins: [0, 8], forfeits: [8, 0] });
  });

  test("but not for notes on standard error, blank lines, or unknown types and fields", async () => {
    expect(await forfeitsOf(rogue("noisy"))).toEqual([undefined]);
  });
});

describe("no process is left, not even a bot's detached child", () => {
  test.each([
    ["ignores the end of its input", "linger", 60_000],
    ["stalls", "stall", 3000],
  ])("by a bot that %s", async (_, fault, timeout) => {
    const file = join(folder, fault);
    await forfeitsOf(rogue(fault, file), { timeout });
    expect(pidsIn(file)).toHaveLength(3);
    await vi.waitFor(() => expect(survivors(pidsIn(file))).toEqual([]), PATIENCE);
  });

  test.each([
    ["SIGINT", 130],
    ["SIGKILL", null],
  ])("when the arena gets %s", async (signal, status) => {
    const file = join(folder, signal);
    const { child, ended } = start(["arena", rogue("stall", file), "--timeout", "600000", "--jobs", "1"]);
    await vi.waitFor(() => expect(pidsIn(file)).toHaveLength(3), PATIENCE);
    expect(survivors(pidsIn(file))).toHaveLength(3);
    child.kill(signal);
    expect(await ended).toMatchObject({ status, stdout: "" });
    await vi.waitFor(() => expect(survivors(pidsIn(file))).toEqual([]), PATIENCE);
  });
});
