// Wins, losses and personal bests, worked out from the games' summaries.
import { itemAt } from "../core/result.ts";
import type { CatalogueEntry } from "./listing.ts";
import type { History } from "./storage/history.ts";
import type { Kind, Summary } from "./storage/summary.ts";
import { countedAmong, earlierTallyOf, type Tally, tallyAmong, tallyIn } from "./tally.ts";

/** A finished game of the player's own. */
export type GameResult<Rules = unknown> = Summary & { readonly kind: { readonly rules?: Rules } };
export type ScoredResult<Rules = unknown> = GameResult<Rules> & { readonly score: number };

/** The games at one level, under one set of rules, with help or without. */
export interface LevelRow<Rules = unknown> extends Tally {
  readonly level?: string;
  readonly rules?: Rules;
  readonly isAssisted: boolean;
  /** The best score, unless there was help. */
  readonly best?: number;
}

export interface GameStatistics<Rules = unknown> {
  readonly entry: CatalogueEntry;
  /** The tally, as the menu shows it: every counted game, the earlier ones included. */
  readonly total: Tally;
  /** From the first release, which kept only these two numbers. */
  readonly earlier: Tally;
  readonly rows: readonly LevelRow<Rules>[];
  /** The most wins in a row, without help. */
  readonly longestRun: number;
}

/** The games in the tally, and the player's other finished games that the statistics list. Oldest first. */
export function resultsAmong(summaries: readonly Summary[]): GameResult[] {
  const counted = new Set(countedAmong(summaries));
  return summaries.filter(
    (summary) =>
      counted.has(summary) || (summary.kind.isListed && ["won", "lost"].includes(summary.kind.outcome)),
  );
}

/** @param isUsual Tells the rules whose rows come first. The most played follow. */
export function statisticsOf<Rules>(
  history: History,
  results: readonly GameResult<Rules>[],
  entry: CatalogueEntry,
  isUsual?: (rules: Rules) => boolean,
): GameStatistics<Rules> {
  const { game, levels = [], isHigherBetter } = entry;
  const own = results.filter(({ kind }) => kind.game === game.id);
  const rank = ({ level = "" }: LevelRow): number =>
    levels.includes(level) ? levels.indexOf(level) : levels.length;
  const rowOf = (group: readonly GameResult<Rules>[]): LevelRow<Rules> => {
    const { level, rules, isAssisted = false } = itemAt(group, 0).kind;
    const best = isAssisted ? undefined : bestOf(group, isHigherBetter)?.score;
    return { level, rules, isAssisted, ...tallyAmong(group), best };
  };
  const rows = byRules(own, isUsual).flatMap((underRules) =>
    groupsOf(underRules, ({ level, isAssisted = false }) => `${level} ${isAssisted}`)
      .map(rowOf)
      .sort((one, other) => Number(one.isAssisted) - Number(other.isAssisted) || rank(one) - rank(other)),
  );
  const [total, earlier] = [tallyIn(history, own, game.id), earlierTallyOf(history, game.id)];
  return { entry, total, earlier, rows, longestRun: longestRunIn(own.filter(isRanked)) };
}

/** Whether a game can set a personal best: it is in the tally, and had no help. */
export function isRanked({ kind }: GameResult): boolean {
  return kind.isCounted === true && !kind.isAssisted;
}

export function isWon({ kind }: GameResult): boolean {
  return kind.outcome === "won";
}

export function isScored<Rules>(result: GameResult<Rules>): result is ScoredResult<Rules> {
  return result.score !== undefined;
}

/** Of equals, the first. */
export function bestOf<Rules>(
  results: readonly GameResult<Rules>[],
  isHigherBetter = false,
): ScoredResult<Rules> | undefined {
  const merit = ({ score }: ScoredResult): number => (isHigherBetter ? score : -score);
  return results
    .filter(isScored)
    .reduce<ScoredResult<Rules> | undefined>(
      (best, result) => (best && merit(best) >= merit(result) ? best : result),
      undefined,
    );
}

export function longestRunIn(results: readonly GameResult[]): number {
  let [run, longest] = [0, 0];
  for (const result of results) {
    run = isWon(result) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

export function byRules<Rules>(
  results: readonly GameResult<Rules>[],
  isUsual?: (rules: Rules) => boolean,
): GameResult<Rules>[][] {
  const rank = ([first]: readonly GameResult<Rules>[]): number =>
    Number(first?.kind.rules !== undefined && isUsual?.(first.kind.rules) === true);
  return groupsOf(results, ({ rules }) => JSON.stringify(rules) ?? "").sort(
    (one, other) => rank(other) - rank(one) || other.length - one.length,
  );
}

function groupsOf<Item extends GameResult>(
  results: readonly Item[],
  keyOf: (kind: Kind) => string,
): Item[][] {
  const groups = new Map<string, Item[]>();
  // Thousands of results share a few kinds, so each key is made once.
  const keys = new Map<Kind, string>();
  for (const result of results) {
    const key = keys.get(result.kind) ?? keyOf(result.kind);
    const group = groups.get(key) ?? [];
    group.push(result);
    keys.set(result.kind, key);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** A score as a table shows it. */
export function writeScore(entry: CatalogueEntry, score: number): string {
  return entry.writeScore?.(score) ?? String(score);
}
