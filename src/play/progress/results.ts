// The results of the history's games, in brief. Reading ten thousand records takes seconds, so each is read once.
import * as v from "valibot";
import { JsonFormat } from "../../core/format.ts";
import { wholeNumber } from "../../core/schema.ts";
import { rulesSchema } from "../../games/battleship/rules/rules.ts";
import { CATALOGUE } from "../catalogue.ts";
import { type History, UNFINISHED_NAME } from "../storage/history.ts";
import { LARGEST_STORED_BYTES } from "../storage/storage.ts";
import { type GameKind, type GameResult, resultOf } from "./game-result.ts";

const RESULTS_NAME = "summaries/results.json";
/** So many records are in memory at once. */
const BATCH = 100;

/** The results of one kind of game. It is stored so, to take little of the browser's small storage. */
interface Series {
  readonly kind: GameKind;
  readonly results: [id: string, isWon: boolean, score: number | null][];
}

const resultsFormat = new JsonFormat<{ series: Series[]; others: string[] }>(
  "the summary of your results",
  { format: "flotilla-results", version: 1 },
  v.object({
    series: v.array(
      v.object({
        kind: v.object({
          game: v.picklist(CATALOGUE.map(({ id }) => id)),
          level: v.optional(v.string()),
          rules: v.optional(rulesSchema),
          isAssisted: v.boolean(),
          isCounted: v.boolean(),
        }),
        results: v.array(v.tuple([v.string(), v.boolean(), v.nullable(wholeNumber(0))])),
      }),
    ),
    // Finished games that are not the player's own results.
    others: v.array(v.string()),
  }),
  LARGEST_STORED_BYTES,
);

const unfinishedFormat = new JsonFormat(
  "the list of unfinished games",
  { format: "flotilla-unfinished-games", version: 1 },
  v.object({ ids: v.array(v.string()) }),
  LARGEST_STORED_BYTES,
);

/**
 * Every result of the player's, oldest first. It reads only the games that are new since the last call.
 * @param onProgress Hears the share of those that has been read.
 */
export async function readResults(
  history: History,
  onProgress?: (done: number) => void,
): Promise<GameResult[]> {
  const { storage } = history;
  const ids = await history.ids();
  const stored = storage.load(RESULTS_NAME, resultsFormat);
  const unfinished = new Set(storage.load(UNFINISHED_NAME, unfinishedFormat)?.ids);
  /** Null for a game that is no result of the player's. */
  const finished = new Map<string, GameResult | null>(stored?.others.map((id) => [id, null]));
  for (const { kind, results } of stored?.series ?? []) {
    for (const [id, isWon, score] of results)
      finished.set(id, { id, kind, isWon, score: score ?? undefined });
  }

  const [finishedBefore, unfinishedBefore] = [finished.size, unfinished.size];
  const unread = ids.filter((id) => !finished.has(id) && !unfinished.has(id));
  for (let first = 0; first < unread.length; first += BATCH) {
    onProgress?.(first / unread.length);
    for (const saved of await history.readAll(unread.slice(first, first + BATCH))) {
      if (saved.outcome === "unfinished") unfinished.add(saved.id);
      else finished.set(saved.id, resultOf(saved) ?? null);
    }
  }

  const results = ids.flatMap((id) => finished.get(id) ?? []).reverse();
  const others = ids.filter((id) => finished.get(id) === null);
  if (finished.size > finishedBefore || finished.size > results.length + others.length)
    storage.save(RESULTS_NAME, resultsFormat, { series: seriesOf(results), others });
  if (unfinished.size > unfinishedBefore)
    storage.save(UNFINISHED_NAME, unfinishedFormat, { ids: ids.filter((id) => unfinished.has(id)) });
  return results;
}

function seriesOf(results: readonly GameResult[]): Series[] {
  const byKind = new Map<string, Series>();
  for (const { id, kind, isWon, score } of results) {
    const key = JSON.stringify(kind);
    const series = byKind.get(key) ?? { kind, results: [] };
    series.results.push([id, isWon, score ?? null]);
    byKind.set(key, series);
  }
  return [...byKind.values()];
}
