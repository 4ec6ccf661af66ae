import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import {
  DATA_V1,
  gamesIn,
  historyOn,
  idsIn,
  memoryStorage,
  rollDice,
  textsIn,
} from "../../../test/support/storage.ts";
import { seatIn } from "../battleship/live/seats.ts";
import { carryOverOnce } from "./carry-over.ts";

const fixture = (name) => readFileSync(`test/fixtures/${name}`, "utf8");

describe("what the first release stored", () => {
  test("is carried over once, with its files left as they were and never read again", async () => {
    const old = {
      ...textsIn(DATA_V1),
      "dice-put-aside.json": textsIn(DATA_V1)["dice-game.json"].replace(/"seed": "/, "$&aside"),
    };
    const storage = memoryStorage({ ...old });
    const history = historyOn(storage);
    await carryOverOnce(history);
    const games = await gamesIn(history);
    expect(games.map(({ game, started }) => `${game} ${started}`).sort()).toEqual(
      ["battleship", "dice", "dice", "find", "sticks"].map((game) => `${game} null`),
    );
    expect(JSON.parse(old["dice-game.json"])).toMatchObject(history.latest("dice").record);

    rollDice(history, "new");
    history.delete(games[0].id);
    const read = vi.spyOn(storage, "read");
    await carryOverOnce(history);
    expect(read.mock.calls).toEqual([["carried-over.json"]]);
    expect(await idsIn(history)).not.toContain(games[0].id);
    expect(history.latest("dice").record.seed).toBe("new");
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
      await carryOverOnce(history, address);
      expect(seatIn(history.storage, { page, matchToken }).seatToken).toBe(seatToken);
      expect(seatIn(history.storage, { page: "http://127.0.0.1:4748/", matchToken })).toBeUndefined();
      expect(await gamesIn(history)).toMatchObject([
        { link: `${page}#/friend/${matchToken}`, outcome: "unfinished" },
      ]);
    }
  });
});
