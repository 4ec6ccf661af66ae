import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { battleOf } from "../../../test/support/known-history.ts";
import {
  agreedTally,
  backupOf,
  DATA_V1,
  gamesIn,
  historyOn,
  idsIn,
  importText,
  memoryArchive,
  memoryStorage,
  rollDice,
  rowsIn,
  textsIn,
} from "../../../test/support/storage.ts";
import { unwrap } from "../../core/result.ts";
import { habitsAfter } from "../../games/battleship/opponents/habits.ts";
import { battleship } from "../../games/battleship/rules/game.ts";
import { habitsDocument } from "../battleship/computer.ts";
import { placesDocument } from "../battleship/live/places.ts";
import { trainingDocument } from "../battleship/training.ts";
import { CurrentGame } from "../current-game.ts";
import { importBackup, LARGEST_BACKUP_BYTES, makeBackup } from "./backup.ts";
import { carryOverOnce } from "./carry-over.ts";

const fixture = (name) => readFileSync(`test/fixtures/${name}`, "utf8");

describe("a backup", () => {
  test("brings everything to another device, and a second time changes nothing", async () => {
    const home = historyOn(memoryStorage({ ...textsIn(DATA_V1), "history/000000000abc.json": "{" }));
    await carryOverOnce(home);
    rollDice(home, "a");
    const [storage, archive] = [memoryStorage(), memoryArchive()];
    const away = historyOn(storage, { archive });
    rollDice(away, "b", 5, 1);
    const backup = await backupOf(home);

    expect(unwrap(await importText(away, backup))).toEqual({ added: 5, games: 5, damaged: 1 });
    await carryOverOnce(away);
    expect((await rowsIn(away)).slice(1)).toEqual(await rowsIn(home));
    expect([await agreedTally(away, "dice"), await agreedTally(away, "battleship")]).toEqual([
      { wins: 1, losses: 1 },
      { wins: 1, losses: 2 },
    ]);
    expect(storage.texts["settings.json"]).toBe(textsIn(DATA_V1)["settings.json"]);

    const before = structuredClone([storage.texts, archive.games]);
    expect(unwrap(await importText(away, backup)).added).toBe(0);
    expect([storage.texts, archive.games]).toEqual(before);
  });

  test("is merged with the training, habits and places that are here", async () => {
    const documents = [trainingDocument, habitsDocument, placesDocument];
    const [home, away] = [30, 40].map((shots) => {
      const history = historyOn();
      const place = { seatToken: `${shots}`.repeat(16), page: "http://127.0.0.1:4747/" };
      history.storage.update(trainingDocument, (record) => ({
        ...record,
        answered: 70 - shots,
        longestRun: shots / 10,
      }));
      history.storage.update(habitsDocument, (habits) => habitsAfter(habits, battleOf(shots).view(1)));
      history.storage.update(placesDocument, () => ({ places: [place] }));
      return history;
    });
    for (const _ of [1, 2]) {
      unwrap(await importText(away, await backupOf(home), documents));
      expect(documents.map((document) => away.storage.get(document))).toMatchObject([
        { answered: 40, longestRun: 4 },
        { games: 2 },
        { places: { length: 2 } },
      ]);
    }
  });

  test("never turns a game back, and keeps both where two devices went different ways", async () => {
    const [home, away] = [historyOn(), historyOn()];
    const game = rollDice(home, "a", 2);
    const early = await backupOf(home);
    game.play("roll");
    for (const backup of [early, await backupOf(home), early]) await importText(away, backup);
    expect((await gamesIn(away)).map(({ record }) => record.moves.length)).toEqual([3]);
    for (const _ of [1, 2]) await importText(away, early.replace("[6,6,6,6,6]", "[1,1,1,1,1]"));
    expect(await idsIn(away)).toHaveLength(2);
  });

  test("that was made while the ships were being placed adds nothing to the game that followed", async () => {
    const history = historyOn();
    const { record } = battleOf(17);
    const game = new CurrentGame(history, battleship).startWith({ seed: "s" }, record.setup);
    const { layout } = record.moves[0].move;
    unwrap(
      game.play({ type: "place", layout: layout.map((ship) => ({ ...ship, column: 1 })), ready: false }),
    );
    const early = await backupOf(history);
    unwrap(game.changeSetup({ ...record.setup, opponent: "hard" }));
    unwrap(game.play({ type: "place", layout, ready: true }));
    expect(unwrap(await importText(history, early)).added).toBe(0);
    expect((await gamesIn(history)).map((saved) => saved.record)).toEqual([game.record]);
  });

  test("is whole or refused, where the archive fails once", async () => {
    const archive = memoryArchive();
    const history = historyOn(memoryStorage(), { archive });
    for (let game = 0; game < 25; game++) rollDice(history, `${game}`, 1);
    await history.tidy();
    const { read } = archive;
    archive.read = () => Promise.reject(new Error("It is blocked."));
    expect((await makeBackup(history)).reason).toContain("It is blocked.");
    archive.read = read;
    expect(JSON.parse(await backupOf(history)).games).toHaveLength(25);
  });

  test.each([
    ["cut short", (text) => text.slice(0, -20), /damaged/],
    ["empty", () => "", /empty/],
    ["newer", (text) => text.replace('"version": 2', '"version": 3'), /newer version/],
    ["aimed outside the storage", (text) => text.replace('"dice-latest.json"', '"../x"'), /files\.0\.name/],
    ["given a wrong date", (text) => text.replace('"started":"2026', '"started":"soon'), /game 1.*started/],
    ["given a time with no zone", (text) => text.replace('Z","updated', '","updated'), /game 1.*started/],
    ["given 30 February", (text) => text.replace(/(?<="started":")[^T]+/, "2026-02-30"), /game 1.*started/],
  ])("that is %s is refused whole", async (_, spoil, cause) => {
    const [home, storage] = [historyOn(), memoryStorage()];
    rollDice(home, "a");
    expect((await importText(historyOn(storage), spoil(await backupOf(home)))).reason).toMatch(cause);
    expect(storage.texts).toEqual({});
  });

  test("with a corrupt move is imported, and says that one game is damaged", async () => {
    const [home, away] = [historyOn(), historyOn()];
    for (const seed of ["a", "b"]) rollDice(home, seed);
    const backup = (await backupOf(home)).replace('"move":"roll"', '"move":"rol"');
    expect(unwrap(await importText(away, backup))).toEqual({ added: 2, games: 2, damaged: 1 });
    expect((await rowsIn(away)).map(({ outcome }) => outcome)).toEqual(["damaged", "won"]);
  });

  test("is exported and imported in a heap that cannot hold its games", () => {
    const args = ["--max-old-space-size=56", "--import=tsx", "test/fixtures/large-backup.ts"];
    expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toContain("1000");
  });

  test("that can no longer be read is refused with the cause", async () => {
    const gone = { size: 9, slice: () => ({ arrayBuffer: () => Promise.reject(new Error("It is gone.")) }) };
    expect((await importBackup(historyOn(), gone, [])).reason).toContain("It is gone.");
  });

  test("past the limit is refused unread", async () => {
    expect((await importBackup(historyOn(), { size: LARGEST_BACKUP_BYTES + 1 }, [])).reason).toContain(
      "500 MB",
    );
  });

  test.each([
    ["with a byte order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["as UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    [
      "with its keys sorted",
      (text) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).sort())),
    ],
  ])("that was saved again %s reads the same", async (_, resave) => {
    expect(unwrap(await importText(historyOn(), resave(fixture("backup-v1.json"))))).toEqual({
      added: 2,
      games: 2,
      damaged: 0,
    });
  });

  test.each(["2026-01-02T03:04:05+01:00", "2026-01-02T02:04:05Z", "2026-01-01T22:34:05.0000000-03:30"])(
    "keeps the moment of a time that was rewritten as %s",
    async (time) => {
      const history = historyOn();
      unwrap(await importText(history, fixture("backup-v1.json").replace(/(?<="started":")[^"]+/g, time)));
      expect((await gamesIn(history)).map(({ started }) => started)).toEqual(
        Array(2).fill("2026-01-02T02:04:05.000Z"),
      );
    },
  );

  test.each([
    [1, ["Unfinished", "Won"]],
    [2, ["Won", "Damaged"]],
  ])("of version %i opens", async (version, results) => {
    const history = historyOn();
    unwrap(await importText(history, fixture(`backup-v${version}.json`)));
    expect((await rowsIn(history)).map(({ result }) => result)).toEqual(results);
    expect(await agreedTally(history, "dice")).toEqual({ wins: 1, losses: 0 });
  });
});
