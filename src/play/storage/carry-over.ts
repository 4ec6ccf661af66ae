// Brings what earlier releases stored up to date, once.
import * as v from "valibot";
import { JsonFormat } from "../../core/format.ts";
import type { History } from "./history.ts";

const CARRIED_NAME = "carried-over.json";
const carriedFormat = new JsonFormat(
  "the list of games carried over",
  { format: "flotilla-carried-over", version: 2 },
  // Version 1 was never done. It noted a hash of each text that it had carried over.
  v.object({ hashes: v.optional(v.array(v.string())), isDone: v.optional(v.boolean()) }),
);

/**
 * The code for it loads only if there is something stored, and it has not been done.
 * @param page The page's address. The terminal has none.
 */
export async function carryOverOnce(history: History, page?: string): Promise<void> {
  const { storage } = history;
  const { isDone, hashes = [] } = storage.load(CARRIED_NAME, carriedFormat) ?? {};
  if (isDone || storage.list("").length === 0) return;
  const { carryOver } = await import("../battleship/first-release.ts");
  if (await carryOver(history, hashes, page)) storage.save(CARRIED_NAME, carriedFormat, { isDone: true });
}
