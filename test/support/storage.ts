// @ts-nocheck: like the tests, this is not type-checked, though scripts and benchmarks import it.

import { deepEqual } from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CATALOGUE } from "../../src/catalogue/catalogue.ts";
import { unwrap } from "../../src/core/result.ts";
import { dice } from "../../src/games/dice/game.ts";
import { readProgress } from "../../src/play/battleship/progress/progress.ts";
import { CurrentGame } from "../../src/play/current-game.ts";
import { HistoryList } from "../../src/play/history-rows.ts";
import { importBackup, makeBackup } from "../../src/play/storage/backup.ts";
import { History } from "../../src/play/storage/history.ts";
import { outcomeOf } from "../../src/play/storage/saved-game.ts";
import { namesIn, SafeStorage } from "../../src/play/storage/storage.ts";
import { earlierTallyOf, readTally } from "../../src/play/tally.ts";

/** A player's data as the first release stored it. */
export const DATA_V1 = "test/fixtures/data-v1";

/** The files below a folder, by their names in storage. */
export const textsIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => name.includes("."))
      .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );

export function memoryStorage(texts = {}) {
  return {
    texts,
    read: (name) => texts[name],
    write(name, text) {
      texts[name] = text;
    },
    copy(name, newName) {
      this.write(newName, texts[name]);
    },
    remove(name) {
      delete texts[name];
    },
    list: (folder) => namesIn(folder, Object.keys(texts)),
  };
}

export function memoryArchive(games = new Map()) {
  return {
    games,
    ids: async () => [...games.keys()],
    read: async (id) => games.get(id),
    async write(texts) {
      for (const [id, text] of texts) games.set(id, text);
    },
    remove: async (id) => void games.delete(id),
  };
}

let seconds = 0;

/** A window's history. Its clock moves a second at each reading, and a notice is a failure unless it is expected. */
export function historyOn(
  storage = memoryStorage(),
  { archive, notices, clock = { day: "2026-01-01" } } = {},
) {
  const notify = (notice) => {
    if (!notices) throw new Error(`Unexpected notice: ${notice}`);
    notices.push(notice);
  };
  const now = () => new Date(Date.parse(`${clock.day}T00:00`) + 1000 * seconds++);
  return new History(new SafeStorage(storage, notify), CATALOGUE, now, archive);
}

/** The ids of the games that are not deleted, newest first. */
export const idsIn = async (history) => (await history.summaries()).map(({ id }) => id).reverse();

export const gamesIn = async (history) => Promise.all((await idsIn(history)).map((id) => history.read(id)));

export async function rowsIn(history, writeDate = undefined) {
  const list = await HistoryList.read(history);
  return list.rows(list.kept, writeDate);
}

export const backupOf = async (history) => unwrap(await makeBackup(history)).text();

export const importText = (history, text, documents = []) =>
  importBackup(history, new Blob([text]), documents);

/** Stores a match as the latest of its game. */
export function saveMatch(history, { game, record, status }, details = {}) {
  const begun = history.begin(game.id);
  return history.save({ ...begun, record, outcome: outcomeOf(status), ...details }, begun);
}

/** The stored texts of a device on which this match is the latest of its game. */
export function textsWith(...matches) {
  const storage = memoryStorage();
  for (const match of matches) saveMatch(historyOn(storage), match);
  return storage.texts;
}

/** The record of the latest game of a kind, among stored texts. */
export async function latestRecord(texts, game) {
  return historyOn(memoryStorage(texts)).latest(game)?.record;
}

/** Plays a game of Dice in which every die shows one face. Five sixes win. */
export function rollDice(history, seed, rolls = 5, face = 6) {
  const game = new CurrentGame(history, dice).startWith({ seed }, { rolls: Array(5).fill(face) });
  for (let roll = 0; roll < rolls; roll++) game.play("roll");
  return game;
}

/** A game's tally, having checked that the history's list and the statistics agree with it. */
export async function agreedTally(history, game) {
  const tally = await readTally(history, game);
  const earlier = earlierTallyOf(history, game);
  const rows = (await rowsIn(history)).filter((row) => row.game === game && row.isCounted);
  const count = (outcome) => rows.filter((row) => row.outcome === outcome).length;
  deepEqual({ wins: earlier.wins + count("won"), losses: earlier.losses + count("lost") }, tally);
  const { battleship, otherGames } = await readProgress(history);
  deepEqual([battleship, ...otherGames].find(({ entry }) => entry.game.id === game).total, tally);
  return tally;
}
