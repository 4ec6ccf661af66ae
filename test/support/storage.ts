// @ts-nocheck: like the tests, this is not type-checked, though scripts and benchmarks import it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "../../src/core/result.ts";
import { LocalGame } from "../../src/play/local-game.ts";
import { History } from "../../src/play/storage/history.ts";
import { namesIn, SafeStorage } from "../../src/play/storage/storage.ts";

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
export function historyOn(storage = memoryStorage(), { archive, notices } = {}) {
  const notify = (notice) => {
    if (!notices) throw new Error(`Unexpected notice: ${notice}`);
    notices.push(notice);
  };
  return new History(
    new SafeStorage(storage, notify),
    () => new Date(Date.UTC(2026, 0, 1, 0, 0, seconds++)),
    archive,
  );
}

/** The stored texts of a device on which this match is the latest of its game. */
export function textsWith(match) {
  const storage = memoryStorage();
  unwrap(LocalGame.open(match.game, match.record, historyOn(storage))).save();
  return storage.texts;
}

/** The record of the latest game of a kind, among stored texts. */
export async function latestRecord(texts, game) {
  return (await historyOn(memoryStorage(texts)).latest(game))?.record;
}
