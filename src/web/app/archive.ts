import { type IDBPDatabase, openDB } from "idb";
import type { Archive } from "../../play/storage/history.ts";

type Database = IDBPDatabase<{ games: { key: string; value: string } }>;

let opening: Promise<Database> | undefined;

function database(): Promise<Database> {
  opening ??= openDB("flotilla", 1, {
    upgrade: (created) => void created.createObjectStore("games"),
    // Safari closes the connection of a page that has been in the background.
    terminated: () => (opening = undefined),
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
