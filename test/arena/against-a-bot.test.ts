import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { KEY, TestTerminal } from "../support/terminal.ts";
import { run } from "./command.ts";
import { PATIENCE, pidsIn, rogue, survivors } from "./processes.ts";

const SQUARES = [..."ABCDEFGHIJ"].flatMap((row) => Array.from({ length: 10 }, (_, at) => `${row}${at + 1}`));
/** The rogue bot always lays its ships here. */
const ITS_SHIPS = [5, 4, 3, 3, 2].flatMap((length, row) => SQUARES.slice(row * 10, row * 10 + length));
/** Out of the way of a bot that fires in reading order. */
const MY_SHIPS = ["F1 h", "G1 h", "H1 h", "I1 h", "J1 h"];

let home: string;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "flotilla-bot-"));
  vi.stubEnv("FLOTILLA_HOME", home);
});
afterEach(() => rmSync(home, { recursive: true }));

const play = (args, answers) => run(["battleship", "--timeout", "60000", ...args], `${answers.join("\n")}\n`);
const history = async () => JSON.parse((await run(["history", "--json"])).stdout);

describe("a person's game against a bot", () => {
  test("survives the bot's crash, goes on only with --bot, and neither counts nor teaches", async () => {
    const crashed = await play(["--bot", rogue("crash")], [...MY_SHIPS, ITS_SHIPS[0]]);
    expect(crashed.status).toBe(1);
    expect(crashed.stderr).toMatch(/rogue-bot\.cjs:35[\s\S]*The bot crashed with exit status 1/);
    expect(crashed.stdout).toContain("flotilla battleship --bot COMMAND --resume");

    expect(await play(["--resume"], ITS_SHIPS.slice(1))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("without --bot COMMAND"),
    });

    const won = await play(["--resume", "--bot", rogue("none")], ITS_SHIPS.slice(1));
    expect(won).toMatchObject({ status: 0, stderr: "" });
    expect(won.stdout).toMatch(/Computer fires at A1: miss[\s\S]*You win/);
    expect(won.stdout).not.toContain("Wins:");
    expect(await history()).toMatchObject([{ outcome: "won" }]);
    expect(readdirSync(home).filter((name) => /habits|tally/.test(name))).toEqual([]);
  });

  test("is kept when the bot cheats", async () => {
    const { status, stderr } = await play(["--bot", rogue("repeat")], [...MY_SHIPS, "J1", "J2", "J3"]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("A1, which it had already tried")]);
    expect(await history()).toMatchObject([{ outcome: "unfinished" }]);
  });

  test("is not offered to the next bot, which may be another", async () => {
    await play(["--bot", rogue("none")], [...MY_SHIPS, "J1"]);
    const terminal = new TestTerminal(["battleship", "--bot", rogue("repeat")], { home });
    onTestFinished(() => terminal.close());
    await terminal.waitFor("Place your");
    await terminal.waitFor("Your unfinished game is kept");
  });

  test("can be restarted", async () => {
    const answers = [...MY_SHIPS, "J1", "restart", ...MY_SHIPS, "J1"];
    const { status, stdout } = await play(["--bot", rogue("none")], answers);
    expect([status, stdout.match(/Computer fires at A1/g).length]).toEqual([0, 2]);
  });

  test.each([
    ["Ctrl-C", (terminal) => terminal.press(KEY.ctrlC), 130],
    ["SIGTERM", (terminal) => terminal.signal("SIGTERM"), 143],
  ])("leaves no process behind on %s", async (_, stop, status) => {
    const file = join(home, "pids");
    const args = ["battleship", "--bot", rogue("stall", file), "--timeout", "600000"];
    const terminal = new TestTerminal(args, { home });
    onTestFinished(() => terminal.close());
    await terminal.waitFor("Place your");
    terminal.enter("random");
    await terminal.waitFor("The bot is thinking");
    await vi.waitFor(() => expect(survivors(pidsIn(file))).toHaveLength(3), PATIENCE);
    stop(terminal);
    expect(await terminal.ended).toBe(status);
    await vi.waitFor(() => expect(survivors(pidsIn(file))).toEqual([]), PATIENCE);
  });

  test.each([[["--bot", " "]], [["--bot", "hard"]], [["--bot", "x", "--level", "easy"]]])(
    "refuses wrong usage, case %#",
    async (args) => expect(await play(args, [])).toMatchObject({ status: 2, stdout: "" }),
  );
});

test.each(["solo", "duel"])(
  "flotilla replay names the players of the arena's %s game, and the forfeit",
  async (kind) => {
    const { status, stdout, stderr } = await run(["replay", `test/fixtures/arena-${kind}-forfeit-v1.json`]);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toContain(
      "python3 crashy.py forfeits. It crashed with exit status 1. It said: IndexError",
    );
    expect(stdout).not.toMatch(/\byour?\b/i);
    expect(stdout.match(/Afloat:/g)).toHaveLength(kind === "solo" ? 1 : 2);
  },
);
