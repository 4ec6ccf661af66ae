import * as v from "valibot";
import { JsonFormat } from "../core/format.ts";
import type { History } from "./storage/history.ts";
import { makeId } from "./storage/saved-game.ts";

const OLD_NAMES = [
  ...["battleship", "find", "sticks", "dice"].flatMap((id) => [`${id}-put-aside.json`, `${id}-game.json`]),
  "friend-seats.json",
];

/** Notes each text that has been carried over, so that a game that is deleted afterwards stays deleted. */
const CARRIED_NAME = "carried-over.json";
const carriedFormat = new JsonFormat(
  "the list of games carried over",
  { format: "flotilla-carried-over", version: 1 },
  v.object({ hashes: v.array(v.string()) }),
);

/**
 * Carries over whatever the first release has stored since the last call. The code for it loads only then.
 * @param page The page's address. The terminal has none.
 */
export async function carryOverOldFiles(history: History, page?: string): Promise<void> {
  const { storage } = history;
  const hashes = storage.load(CARRIED_NAME, carriedFormat)?.hashes ?? [];
  for (const name of OLD_NAMES) {
    const text = storage.read(name);
    const hash = text && makeId(null, text);
    if (!hash || hashes.includes(hash)) continue;
    if (!(await (await import("./carry-over.ts")).carryOver(history, name, page))) continue;
    hashes.push(hash);
    storage.save(CARRIED_NAME, carriedFormat, { hashes });
  }
}
