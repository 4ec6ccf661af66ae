import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DATA_V1, historyOn, memoryArchive, memoryStorage, textsIn } from "../../../test/support/storage.ts";
import { unwrap } from "../../core/result.ts";
import { dice } from "../../games/dice/game.ts";
import { TopTen, topTenFormat } from "../../games/find/top-ten.ts";
import { seatIn } from "../battleship/live/seats.ts";
import { deleteGame, readRows } from "../history-list.ts";
import { LocalGame } from "../local-game.ts";
import { carryOverOldFiles } from "../old-files.ts";
import { tallyOf } from "../tally.ts";
import { importBackup, makeBackup } from "./backup.ts";

const fixture = (name) => readFileSync(`test/fixtures/${name}`, "utf8");
const everything = async (history) => history.readAll(await history.ids());

function rollDice(history, seed, rolls = 5, face = 6) {
  const record = { game: "dice", seed, setup: { rolls: Array(5).fill(face) }, moves: [] };
  const game = unwrap(LocalGame.open(dice, record, history));
  for (let roll = 0; roll < rolls; roll++) game.play("roll");
  return game;
}

describe("the history", () => {
  test("lists games newest first, with no roll that is still to come", async () => {
    const history = historyOn();
    rollDice(history, "a");
    rollDice(history, "b", 5, 1);
    rollDice(history, "c", 2);
    expect(
      (await readRows(history, await history.ids())).map((row) => `${row.result}: ${row.details}`),
    ).toEqual(["Unfinished: sum 12 · 2 rolls", "Lost: sum 5 · 5 rolls", "Won: sum 30 · 5 rolls"]);
  });

  test("takes a deleted game out of the tally, and back in when it returns", async () => {
    const history = historyOn();
    const { saved } = rollDice(history, "a");
    await deleteGame(history, saved.id);
    expect([
      await history.ids(),
      await history.latest("dice"),
      tallyOf(history.storage, "dice").wins,
    ]).toEqual([[], undefined, 0]);
    await history.add([saved]);
    expect(tallyOf(history.storage, "dice").wins).toBe(1);
  });

  test("moves older games to the archive, where they are still found, and keeps them if that is full", async () => {
    const [storage, archive, notices] = [memoryStorage(), memoryArchive(), []];
    const history = historyOn(storage, { archive });
    for (let game = 0; game < 25; game++) rollDice(history, `${game}`, 1);
    const before = await everything(history);
    const full = { ...archive, write: () => Promise.reject(new Error("It is full.")) };
    await historyOn(storage, { archive: full, notices }).archiveOlderGames();
    expect([storage.list("history/").length, notices]).toEqual([
      25,
      [expect.stringContaining("It is full.")],
    ]);
    await history.archiveOlderGames();
    expect([storage.list("history/").length, archive.games.size]).toEqual([20, 5]);
    expect(await everything(history)).toEqual(before);
  });

  test("says once that storage is full, deletes nothing and plays on", async () => {
    const [storage, notices] = [memoryStorage(), []];
    rollDice(historyOn(storage), "kept");
    const before = { ...storage.texts };
    storage.write = () => {
      throw new Error("It is full.");
    };
    const history = historyOn(storage, { notices });
    expect(rollDice(history, "new").snapshot.tally.wins).toBe(2);
    expect(await history.ids()).toHaveLength(2);
    expect([storage.texts, notices]).toEqual([before, [expect.stringContaining("It is full.")]]);
  });

  test("reports a damaged game, and lists the others", async () => {
    const [storage, notices] = [memoryStorage({ "history/000000000abc.json": "{" }), []];
    const history = historyOn(storage, { notices });
    rollDice(history, "a");
    expect(await everything(history)).toHaveLength(1);
    expect(notices).toEqual([expect.stringMatching(/000000000abc.*damaged/)]);
  });
});

describe("a backup", () => {
  const scores = (name) =>
    topTenFormat.make(new TopTen([{ name, score: 9, steps: null, difficulty: null, date: null }]));

  test("brings everything to another device, and a second time changes nothing", async () => {
    const home = historyOn(memoryStorage({ ...textsIn(DATA_V1), "top-ten.json": scores("Ann") }));
    await carryOverOldFiles(home);
    rollDice(home, "a");
    const [storage, archive] = [memoryStorage({ "top-ten.json": scores("Bo") }), memoryArchive()];
    const away = historyOn(storage, { archive });
    const { saved } = rollDice(away, "b", 5, 1);
    const backup = await makeBackup(home);

    expect(unwrap(await importBackup(away, backup))).toEqual({ added: 5, games: 5 });
    await carryOverOldFiles(away);
    expect(await everything(away)).toEqual([saved, ...(await everything(home))]);
    expect(["dice", "battleship"].map((game) => tallyOf(away.storage, game))).toEqual([
      { wins: 1, losses: 1 },
      { wins: 1, losses: 2 },
    ]);
    expect(unwrap(topTenFormat.parse(storage.texts["top-ten.json"])).entries).toHaveLength(2);
    expect(storage.texts["settings.json"]).toBe(textsIn(DATA_V1)["settings.json"]);

    const before = structuredClone([storage.texts, archive.games]);
    expect(unwrap(await importBackup(away, backup)).added).toBe(0);
    expect([storage.texts, archive.games]).toEqual(before);
  });

  test("never turns a game back, and keeps both where two devices went different ways", async () => {
    const [home, away] = [historyOn(), historyOn()];
    const game = rollDice(home, "a", 2);
    const early = await makeBackup(home);
    game.play("roll");
    for (const backup of [early, await makeBackup(home), early]) await importBackup(away, backup);
    expect((await everything(away)).map(({ record }) => record.moves.length)).toEqual([3]);
    for (const _ of [1, 2]) await importBackup(away, early.replace("[6,6,6,6,6]", "[1,1,1,1,1]"));
    expect(await away.ids()).toHaveLength(2);
  });

  test.each([
    ["cut short", (text) => text.slice(0, -20), /damaged/],
    ["newer", (text) => text.replace('"version": 1', '"version": 2'), /newer version/],
    ["aimed outside the storage", (text) => text.replace('"dice-latest.json"', '"../x"'), /files\.0\.name/],
    ["given a wrong date", (text) => text.replace('"started":"2026', '"started":"soon'), /games\.0\.started/],
    ["given a time with no zone", (text) => text.replace('Z","updated', '","updated'), /games\.0\.started/],
    ["given 30 February", (text) => text.replace(/(?<="started":")[^T]+/, "2026-02-30"), /games\.0\.started/],
  ])("that is %s is refused whole", async (_, spoil, cause) => {
    const [home, storage] = [historyOn(), memoryStorage()];
    rollDice(home, "a");
    expect((await importBackup(historyOn(storage), spoil(await makeBackup(home)))).reason).toMatch(cause);
    expect(storage.texts).toEqual({});
  });

  test.each(["2026-01-02T03:04:05+01:00", "2026-01-02T02:04:05Z", "2026-01-01T22:34:05.0000000-03:30"])(
    "keeps the moment of a time that was rewritten as %s",
    async (time) => {
      const history = historyOn();
      unwrap(await importBackup(history, fixture("backup-v1.json").replace(/(?<="started":")[^"]+/g, time)));
      const games = await history.readAll(await history.ids());
      expect(games.map(({ started }) => started)).toEqual(Array(2).fill("2026-01-02T02:04:05.000Z"));
    },
  );

  test("of version 1 opens", async () => {
    const history = historyOn();
    expect(unwrap(await importBackup(history, fixture("backup-v1.json")))).toEqual({ added: 2, games: 2 });
    expect(tallyOf(history.storage, "dice")).toEqual({ wins: 1, losses: 0 });
  });
});

describe("what the first release stored", () => {
  test("is carried over once, with its files left as they were", async () => {
    const old = {
      ...textsIn(DATA_V1),
      "dice-put-aside.json": textsIn(DATA_V1)["dice-game.json"].replace(/"seed": "/, "$&aside"),
    };
    const storage = memoryStorage({ ...old });
    const history = historyOn(storage);
    await carryOverOldFiles(history);
    const games = await everything(history);
    expect(games.map(({ game, started }) => `${game} ${started}`).sort()).toEqual(
      ["battleship", "dice", "dice", "find", "sticks"].map((game) => `${game} null`),
    );
    expect(JSON.parse(old["dice-game.json"])).toMatchObject((await history.latest("dice")).record);

    rollDice(history, "new");
    await deleteGame(history, games[0].id);
    await carryOverOldFiles(history);
    expect(await history.ids()).not.toContain(games[0].id);
    expect((await history.latest("dice")).record.seed).toBe("new");
    expect(storage.texts).toMatchObject(old);
  });

  test("keeps the seats of the page and of the terminal, and offers none to another host", async () => {
    const page = "http://127.0.0.1:4747/";
    for (const [name, address, matchToken, seatToken] of [
      ["server-page-seats-v1.json", page, "d4d71867a8209ae302f7de229c118cd4", "a".repeat(32)],
      [
        "terminal-seats-v1.json",
        undefined,
        "6f1c0d2e9b8a47f3a5c4d3e2f1b0a998",
        "0a1b2c3d4e5f60718293a4b5c6d7e8f9",
      ],
    ]) {
      const history = historyOn(memoryStorage({ "friend-seats.json": fixture(name) }));
      await carryOverOldFiles(history, address);
      expect(seatIn(history.storage, { page, matchToken }).seatToken).toBe(seatToken);
      expect(seatIn(history.storage, { page: "http://127.0.0.1:4748/", matchToken })).toBeUndefined();
      expect(await everything(history)).toMatchObject([
        { link: `${page}#/friend/${matchToken}`, outcome: "unfinished" },
      ]);
    }
  });
});
