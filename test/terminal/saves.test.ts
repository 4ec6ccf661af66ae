import { chmodSync, readFileSync } from "node:fs";
import { describe, expect } from "vitest";
import { readTally } from "../../src/play/tally.ts";
import { FolderStorage } from "../../src/terminal/storage/folder-storage.ts";
import { historyOn, textsIn } from "../support/storage.ts";
import { linesLike } from "./home.ts";
import { ENDINGS } from "./scripts.ts";
import { it } from "./with-home.ts";

const NEWS = /^(You fire|Computer|\(\d|You place|Roll \d: |You (win|lose))/;

describe.for(Object.entries(ENDINGS))("a game of %s", ([game, { win }]) => {
  it("goes on from a file and from the history as if never left, and is tallied", async ({ home }) => {
    const [opening, middle, rest] = [win.lines.slice(0, 3), win.lines.slice(3, 4), win.lines.slice(4)];
    const whole = await home.run([game, ...win.args], win.lines);
    const first = await home.run([game, ...win.args], [...opening, 'save "my game.json"']);
    home.write("my game.json", JSON.stringify({ ...JSON.parse(home.read("my game.json")), practice: false }));
    const second = await home.run([game, "--open", "my game.json"], middle);
    expect(second.stdout).toContain(`flotilla ${game} --resume`);
    const third = await home.run([game, "--resume"], rest);
    const told = [first, second, third].flatMap(({ stdout }) => linesLike(NEWS, stdout));
    const bare = (lines: string[]) => new Set(lines.map((line) => line.replace(/ +Place 1 in.*/, "")));
    expect(bare(told)).toEqual(bare(linesLike(NEWS, whole.stdout)));
    expect(third.stdout).toContain("Wins: 1  Losses: 0");

    const replayed = await home.run(["replay", (await home.history())[0].id]);
    expect(replayed).toMatchObject({ status: 0, stdout: expect.stringContaining("You win") });
  });
});

describe("the latest game", () => {
  it("is not resumed in plain mode unless asked for, and is untouched by a seeded game", async ({ home }) => {
    await home.run(["dice"], ["", "", "save game.json"]);
    expect((await home.run(["dice"])).stdout).not.toContain("Roll 2");
    const before = textsIn(home.folder);
    const seeded = await home.run(["dice", "--seed", "a", "--resume"], ["", "", "", "", ""]);
    expect(seeded.stdout).toContain("starts afresh");
    await home.run(["dice", "--seed", "a", "--open", "game.json"], ["", "save later.json"]);
    expect(textsIn(home.folder)).toEqual({
      ...before,
      "later.json": expect.stringContaining('"practice": true'),
    });
  });

  it("shows an outcome that the player left too soon to see", async ({ home }) => {
    await home.run(["dice"], ["", "", "", "", ""]);
    const [{ id }] = await home.history();
    expect((await home.run(["dice", "--resume"])).stdout).toContain("There is no game to resume");
    home.write(
      `history/${id}.json`,
      JSON.stringify({ ...JSON.parse(home.read(`history/${id}.json`)), isOutcomeUnseen: true }),
    );
    expect((await home.run(["dice", "--resume"])).stdout).toMatch(/You (win|lose)/);
  });
});

describe("troubled storage", () => {
  it("keeps a damaged file byte for byte, and the game goes on", async ({ home }) => {
    const bytes = Buffer.from([0xff, 0xfe, 0, 0, 13, 0]);
    home.write("dice-latest.json", bytes);
    const { status, stdout, stderr } = await home.run(["dice", "--resume"], [""]);
    expect({ status, stdout, stderr }).toEqual({
      status: 0,
      stdout: expect.stringContaining("Roll 1:"),
      stderr: expect.stringContaining("damaged"),
    });
    expect(readFileSync(home.path("dice-latest.json.unread-1"))).toEqual(bytes);
  });

  it.for([
    ["over 10 MB", " ".repeat(10_000_001), 0o644, "10 MB"],
    ["in Windows-1252", Buffer.from('{"name":"Zoë"}', "latin1"), 0o644, "not text in UTF-8"],
    ["read-only", "", 0o444, "read-only"],
  ] as const)(
    "leaves a file alone that is %s, and the game is played to its end",
    async ([, text, mode, cause], { home }) => {
      home.write("dice-latest.json", text);
      chmodSync(home.path("dice-latest.json"), mode);
      const { stdout, stderr } = await home.run(["dice"], ["", "", "", "", ""]);
      expect(stdout).toMatch(/You (win|lose)/);
      expect(stderr).toMatch(new RegExp(`dice-latest.json.*${cause}`));
      expect(readFileSync(home.path("dice-latest.json")).equals(Buffer.from(text))).toBe(true);
    },
  );

  it("stops no game, and promises nothing, where the data folder cannot be made", async ({ home }) => {
    home.write("file", "");
    const { status, stdout, stderr } = await home.run(["dice"], [""], {
      FLOTILLA_HOME: home.path("file/data"),
    });
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("Roll 1:") });
    expect(stdout).not.toContain("--resume");
    expect(stderr).toContain("nothing is being saved");
  });

  it("loses no shown move when a game is killed in mid-write, and is tidied by the next", async ({
    home,
  }) => {
    await home.run(["dice"], [""]);
    home.write("die.cjs", 'require("node:fs").renameSync = () => process.kill(process.pid, "SIGKILL");');
    await home.run(["dice", "--resume"], [""], { NODE_OPTIONS: "--require ./die.cjs" });
    expect(home.files().filter((name) => name.endsWith(".tmp"))).toHaveLength(1);
    expect((await home.run(["dice", "--resume"], [""])).stdout).toMatch(/Roll 1:.*Roll 2:/s);
    expect(home.files().filter((name) => /\.(tmp|lock)$/.test(name))).toEqual([]);
  });
});

describe("several terminals on one folder", () => {
  it("each keep their game, however they end", async ({ home }) => {
    const games = [1, 2, 3].map((rolls) => ({ rolls, ...home.start(["dice"]) }));
    for (const { rolls, send, waitFor } of games) {
      send(Array(rolls).fill(""));
      await waitFor(`Roll ${rolls}:`);
    }
    games[0].send(["quit"]);
    const [, id] = /--open (\w+)/.exec((await games[0].ended).stdout);
    games[1].child.kill("SIGINT");
    games[2].child.kill("SIGHUP");
    const rollsIn = async ({ id }) =>
      linesLike(/^Roll \d/, (await home.run(["dice", "--open", id])).stdout).length;
    expect(await rollsIn({ id })).toBe(1);
    expect((await Promise.all((await home.history()).map(rollsIn))).sort()).toEqual([1, 2, 3]);
  });

  it("count every game when they end at once", async ({ home }) => {
    const games = Array.from({ length: 6 }, () => home.start(["dice"]));
    for (const { send } of games) send(["", "", "", ""]);
    await Promise.all(games.map(({ waitFor }) => waitFor("Roll 4:")));
    for (const { send } of games) send([""]);
    await Promise.all(games.map(({ ended }) => ended));
    const { wins, losses } = await readTally(historyOn(new FolderStorage(home.folder)), "dice");
    expect(wins + losses).toBe(6);
  });
});

describe("flotilla history", () => {
  it("lists every game, newest first, and deletes and restores one by its id", async ({ home }) => {
    expect((await home.run(["history"])).stdout).toContain("No games yet");
    await home.run(["sticks"], ["1", "restart", "2", "2"]);
    await home.run(["dice"], ["", "", "", "", ""]);
    const games = await home.history();
    const shape = (game, outcome) => ({
      id: expect.any(String),
      game,
      outcome,
      started: expect.stringMatching(/^\d{4}-.*Z$/),
    });
    expect(games).toEqual([
      shape("dice", expect.stringMatching(/won|lost/)),
      shape("sticks", "unfinished"),
      shape("sticks", "unfinished"),
    ]);
    expect((await home.run(["history"])).stdout).toMatch(
      new RegExp(`${games[1].id} .*21 Sticks +Unfinished +random · 2 moves`),
    );
    expect((await home.run(["history", "--delete", games[1].id])).status).toBe(0);
    expect(await home.history()).toEqual([games[0], games[2]]);
    expect((await home.run(["history", "--deleted"])).stdout).toMatch(
      new RegExp(`^${games[1].id} .*21 Sticks`),
    );
    for (const said of ["is restored", "is in the history already"])
      expect((await home.run(["history", "--restore", games[1].id])).stdout).toMatch(
        new RegExp(`21 Sticks.*${said}`),
      );
    expect(await home.history()).toEqual(games);
    expect(await home.run(["history", "--delete", "../x"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no game with the id"),
    });
  });

  it("shows no hidden fleet in the replay of an unfinished game", async ({ home }) => {
    await home.run(["battleship"], ["random", "A1"]);
    await home.run(["battleship", "--level", "friend"], ["random", "", "random", "", "A1"]);
    const [shared, alone] = await Promise.all(
      (await home.history()).map(async ({ id }) => (await home.run(["replay", id])).stdout),
    );
    expect(shared).toMatch(/Your waters.*unfinished/s);
    expect(shared).not.toMatch(/ S( |$)/m);
    expect(alone.split("Enemy waters").map((part) => / S( |$)/m.test(part))).toEqual([true, false]);
  });

  it("continues, reviews and deletes on a full screen, from a menu that remembers its level", async ({
    home,
  }) => {
    await home.run([], ["sticks perfect", "1"]);
    await home.run(["dice"], ["", "", "", "", ""]);
    const terminal = home.open([]);
    await terminal.waitFor("‹ perfect ›");
    terminal.enter("history");
    await terminal.waitFor(/1 of 2.*› .*Dice/s);
    terminal.enter();
    await terminal.waitFor("Move 1/5");
    terminal.enter("\rdelete");
    await terminal.waitFor(/Dice.*is deleted/);
    terminal.enter("undo");
    await terminal.waitFor(/1 of 2.*› .*Dice/s);
    terminal.enter("delete");
    await terminal.waitFor(/1 of 1.*› .*21 Sticks/s);
    terminal.enter();
    await terminal.waitFor("Turn: 3  Sum: 2");
    terminal.enter("menu\rback");
    await terminal.waitFor("A game to continue");
  });
});

describe("a saved game's file", () => {
  it("never replaces a file of another kind", async ({ home }) => {
    home.write("essay.txt", "Call me Ishmael.");
    const { stdout } = await home.run(["dice"], ["save", "save essay.txt", "save .", ""]);
    expect(stdout).toMatch(/Name a file.*something other than a saved game.*It is a folder.*Roll 1:/s);
    expect(home.read("essay.txt")).toBe("Call me Ishmael.");
  });

  it("is refused in a folder that does not exist, which is not made", async ({ home }) => {
    const { stdout } = await home.run(["dice", "--seed", "a"], ["save gmaes/one.json"]);
    expect(stdout).toMatch(/There is no folder .*gmaes\./);
    expect(home.files()).toEqual([]);
  });

  it("reads the same however an editor saved it", async ({ home }) => {
    await home.run(["find", "--name", "Zoë", "--difficulty", "beginner"], ["1 1", "save game.json"]);
    const text = home.read("game.json");
    const { stdout } = await home.run(["replay", "game.json"]);
    expect(stdout).toContain("Zoë took 1 step");
    const forms = [`\ufeff${text.replaceAll("\n", "\r\n")}`, Buffer.from(`\ufeff${text}`, "utf16le")];
    for (const form of forms) {
      home.write("game.json", form);
      expect((await home.run(["replay", "game.json"])).stdout).toBe(stdout);
    }
  });

  it.for([
    ["missing", undefined, "no such file"],
    ["huge", " ".repeat(1_000_001), "1 MB"],
    ["empty", "", "empty"],
    [
      "tampered with",
      '{"format":"flotilla-record","version":1,"game":"sticks","seed":"","setup":{"level":"random"},"moves":[{"seat":0,"move":3}]}',
      "move 1",
    ],
  ])("is refused by name, with status 1, when it is %s", async ([, text, cause], { home }) => {
    if (text !== undefined) home.write("odd.json", text);
    for (const args of [["replay"], ["sticks", "--open"]]) {
      const { status, stderr } = await home.run([...args, "odd.json"]);
      expect({ status, stderr }).toEqual({
        status: 1,
        stderr: expect.stringMatching(`^flotilla: .*odd.json.*${cause}.*\n$`),
      });
    }
  });
});
