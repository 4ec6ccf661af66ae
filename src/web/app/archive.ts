import { type IDBPDatabase, openDB } from "idb";
import type { Archive } from "../../play/storage/game-files.ts";

type Schema = { games: { key: string; value: string } };
type Database = IDBPDatabase<Schema>;

let opening: Promise<Database> | undefined;

/** A failure is not remembered: the next call tries again. */
function database(): Promise<Database> {
  opening ??= openDB<Schema>("flotilla", 1, {
    upgrade: (created) => void created.createObjectStore("games"),
    // Safari closes the connection of a page that has been in the background.
    terminated: () => (opening = undefined),
  }).catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

/** The older games, in IndexedDB. Local storage has room for only a few hundred. */
export const archive: Archive = {
  ids: async () => (await database()).getAllKeys("games"),
  read: async (id) => (await database()).get("games", id),
  remove: async (id) => (await database()).delete("games", id),

  async write(texts) {
    const { store, done } = (await database()).transaction("games", "readwrite");
    await Promise.all([done, ...Array.from(texts, ([id, text]) => store.put(text, id))]);
  },
};
