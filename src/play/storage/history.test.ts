import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { playedMatch } from "../../../test/support/matches.ts";
import {
  agreedTally,
  backupOf,
  gamesIn,
  historyOn,
  idsIn,
  importText,
  memoryArchive,
  memoryStorage,
  rollDice,
  rowsIn,
  saveMatch,
} from "../../../test/support/storage.ts";
import { QUICK_RULES } from "../../games/battleship/rules/presets.ts";
import { dice } from "../../games/dice/game.ts";
import { CurrentGame } from "../current-game.ts";
import { HistoryList } from "../history-rows.ts";
import { fileNameOf } from "./game-files.ts";

const INDEX = "summaries/results.json";
const failing = (reason) => () => Promise.reject(new Error(reason));
const deletedIn = async (history) => (await HistoryList.read(history)).deleted.map(({ id }) => id);

describe("the history", () => {
  test("lists games newest first, with no roll that is still to come", async () => {
    const history = historyOn();
    rollDice(history, "a");
    rollDice(history, "b", 5, 1);
    rollDice(history, "c", 2);
    expect((await rowsIn(history)).map((row) => `${row.result}: ${row.details}`)).toEqual([
      "Unfinished: sum 12 · 2 rolls",
      "Lost: sum 5 · 5 rolls",
      "Won: sum 30 · 5 rolls",
    ]);
  });

  test("moves older games to the archive, where they are still found, and keeps them if that is full", async () => {
    const [storage, archive, notices] = [memoryStorage(), memoryArchive(), []];
    const history = historyOn(storage, { archive });
    for (let game = 0; game < 25; game++) rollDice(history, `${game}`, 1);
    const before = await gamesIn(history);
    await historyOn(storage, { archive: { ...archive, write: failing("It is full.") }, notices }).tidy();
    expect([storage.list("history/").length, notices]).toEqual([
      25,
      [expect.stringContaining("It is full.")],
    ]);
    await history.tidy();
    expect([storage.list("history/").length, archive.games.size]).toEqual([20, 5]);
    expect(await gamesIn(history)).toEqual(before);
  });

  test("keeps the latest game of a variant at hand, however old", async () => {
    const history = historyOn(memoryStorage(), { archive: memoryArchive() });
    const { id } = saveMatch(history, playedMatch("quick", QUICK_RULES).rewind(4), { variant: "quick" });
    for (let game = 0; game < 25; game++) rollDice(history, `${game}`, 1);
    await history.tidy();
    expect(history.latest("quick").id).toBe(id);
  });

  test("says once that storage is full, deletes nothing and plays on", async () => {
    const [storage, notices] = [memoryStorage(), []];
    rollDice(historyOn(storage), "kept");
    const [before, { write }] = [{ ...storage.texts }, storage];
    storage.write = () => {
      throw new Error("It is full.");
    };
    const history = historyOn(storage, { notices });
    rollDice(history, "new");
    expect(await agreedTally(history, "dice")).toEqual({ wins: 2, losses: 0 });
    expect([storage.texts, notices]).toEqual([before, [expect.stringContaining("It is full.")]]);
    storage.write = write;
    expect(await agreedTally(historyOn(storage), "dice")).toEqual({ wins: 1, losses: 0 });
  });

  test.each([
    ["cut short", (text) => text.slice(0, 100), /damaged/],
    ["emptied", () => "", /empty/],
    [
      "given a move too many",
      (text) =>
        text
          .replace('"moves":[', '$&{"seat":0,"move":"roll"},')
          .replace('"moves": [', '$&{"seat":0,"move":"roll"},'),
      /do not fit the rules/,
    ],
  ])("lists a game that is %s as damaged, and counts it nowhere", async (_, damage, cause) => {
    const storage = memoryStorage();
    const history = historyOn(storage, { archive: memoryArchive() });
    const { id } = rollDice(history, "damaged").saved;
    rollDice(history, "sound");
    expect(await agreedTally(history, "dice")).toEqual({ wins: 2, losses: 0 });
    storage.texts[fileNameOf(id)] = damage(storage.texts[fileNameOf(id)]);
    expect(await rowsIn(history)).toMatchObject([
      { result: "Won" },
      { id, result: "Damaged", note: expect.stringMatching(cause) },
    ]);
    expect(await agreedTally(history, "dice")).toEqual({ wins: 1, losses: 0 });
    for (let game = 0; game < 21; game++) rollDice(history, `${game}`, 1);
    await history.tidy();
    expect(await agreedTally(history, "dice")).toEqual({ wins: 1, losses: 0 });
    history.delete(id);
    expect([await agreedTally(history, "dice"), await deletedIn(history)]).toEqual([
      { wins: 1, losses: 0 },
      [id],
    ]);
  });

  test("says why a game is not in the tally", async () => {
    const [history, elsewhere] = [historyOn(), historyOn()];
    await new CurrentGame(history, dice).openRecord(rollDice(elsewhere, "theirs").record);
    expect(await rowsIn(history)).toMatchObject([
      { isCounted: false, note: expect.stringContaining("from a file") },
    ]);
  });
});

describe("a deleted game", () => {
  test("can be restored, whatever was deleted after it, and either action twice is as once", async () => {
    const history = historyOn();
    const [a, b] = ["a", "b", "c"].map((seed) => rollDice(history, seed).saved.id);
    for (const id of [a, a, b]) history.delete(id);
    expect([await agreedTally(history, "dice"), await deletedIn(history)]).toEqual([
      { wins: 1, losses: 0 },
      [b, a],
    ]);
    for (const id of [b, b, a]) history.restore(id);
    expect([await agreedTally(history, "dice"), await deletedIn(history)]).toEqual([
      { wins: 3, losses: 0 },
      [],
    ]);
  });

  test("is not the one to continue", () => {
    const history = historyOn();
    history.delete(rollDice(history, "a", 2).saved.id);
    expect(new CurrentGame(history, dice).resume()).toBeUndefined();
  });

  test("comes back while the archive is blocked", async () => {
    const blocked = failing("It is blocked.");
    const archive = { ids: blocked, read: blocked, write: blocked, remove: blocked };
    const history = historyOn(memoryStorage(), { archive, notices: [] });
    const { id } = rollDice(history, "a").saved;
    history.delete(id);
    history.restore(id);
    expect(await idsIn(history)).toEqual([id]);
  });

  test("is erased after 30 days, and no backup brings it back", async () => {
    const [storage, clock] = [memoryStorage(), { day: "2026-01-01" }];
    const history = historyOn(storage, { clock });
    const { id } = rollDice(history, "a").saved;
    const backup = await backupOf(history);
    history.delete(id);
    for (const [day, deleted] of [
      ["2026-01-30", [id]],
      ["2026-02-01", []],
    ]) {
      clock.day = day;
      await history.tidy();
      expect(storage.list("history/")).toHaveLength(deleted.length);
      expect((await importText(history, backup)).value.added).toBe(0);
      expect([await idsIn(history), await deletedIn(history)]).toEqual([[], deleted]);
    }
  });
});

describe("the index of results", () => {
  test("spares reading any game twice, archived or unfinished", async () => {
    const [storage, archive] = [memoryStorage(), memoryArchive()];
    const history = historyOn(storage, { archive });
    for (let game = 0; game < 30; game++) rollDice(history, `${game}`, game % 2 ? 5 : 1);
    await history.tidy();
    await history.summaries();
    const later = historyOn(storage, { archive });
    const read = vi.spyOn(later.files, "text");
    expect(await later.summaries()).toHaveLength(30);
    expect(read).not.toHaveBeenCalled();
  });

  test.each([
    ["emptied", () => ""],
    ["cut short", (text) => text.slice(0, 40)],
    ["altered", (text) => text.replace('"won"', '"Won"')],
  ])("is made again from the games when it is %s", async (_, damage) => {
    const storage = memoryStorage();
    rollDice(historyOn(storage), "a");
    await historyOn(storage).summaries();
    const sound = storage.texts[INDEX];
    storage.texts[INDEX] = damage(sound);
    expect(await agreedTally(historyOn(storage), "dice")).toEqual({ wins: 1, losses: 0 });
    expect(storage.texts[INDEX]).toBe(sound);
  });

  test("agrees with the games after any play, deletion and import in three windows, killed at any write", async () => {
    const step = fc.record({
      window: fc.nat(2),
      kind: fc.constantFrom("win", "lose", "begin", "finish", "delete", "restore", "import", "tidy", "read"),
      choice: fc.nat(99),
      writes: fc.option(fc.nat(12), { freq: 2 }),
    });
    const check = async (steps) => {
      const [storage, archive] = [memoryStorage(), memoryArchive()];
      for (let game = 0; game < 18; game++) rollDice(historyOn(storage), `earlier ${game}`, game % 2 ? 5 : 4);
      const backup = await backupOf(historyOn(storage, { archive }));
      let writesLeft = Infinity;
      const mortal = { ...storage, write: (name, text) => writesLeft-- > 0 && storage.write(name, text) };
      const windows = [0, 1, 2].map(() => historyOn(mortal, { archive }));
      for (const [number, { window, kind, choice, writes }] of steps.entries()) {
        const history = windows[window];
        const ids = await history.files.ids();
        const id = ids[choice % ids.length];
        writesLeft = writes ?? Infinity;
        if (["win", "lose", "begin"].includes(kind))
          rollDice(history, `${number}`, kind === "begin" ? 4 : 5, kind === "lose" ? 1 : 6);
        if (kind === "finish") (await new CurrentGame(history, dice).reopen(id)).value?.play("roll");
        if (kind === "delete") history.delete(id);
        if (kind === "restore") history.restore(Object.keys(history.deletions)[0] ?? id);
        if (kind === "import") await importText(history, backup);
        if (kind === "tidy") await history.tidy();
        if (kind === "read") await history.summaries();
        if (writesLeft < 0) windows[window] = historyOn(mortal, { archive });
      }
      writesLeft = Infinity;
      const counted = (await gamesIn(windows[0])).filter(({ isCounted }) => isCounted);
      const wins = counted.filter(({ outcome }) => outcome === "won").length;
      for (const history of windows)
        expect(await agreedTally(history, "dice")).toEqual({ wins, losses: counted.length - wins });
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 25, size: "max" }), check), { numRuns: 25 });
  });
});
