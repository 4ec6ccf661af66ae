// Wins, losses and personal bests, worked out from the results.
import { meanOf } from "../../core/numbers.ts";
import { itemAt } from "../../core/result.ts";
import { CLASSIC_RULES, playAlike } from "../../games/battleship/rules/presets.ts";
import type { Rules } from "../../games/battleship/rules/rules.ts";
import { LEVELS } from "../../games/battleship/rules/state.ts";
import { DIFFICULTY_NAMES } from "../../games/find/difficulty.ts";
import { STICKS_LEVELS } from "../../games/sticks/game.ts";
import type { SafeStorage } from "../storage/storage.ts";
import { earlierTallyOf, type Tally } from "../tally.ts";
import { type GameKind, type GameResult, SOLO } from "./game-result.ts";

/** Each game's levels, easiest first. Any other comes after them. */
export const LEVELS_OF: Readonly<Record<string, readonly string[]>> = {
  battleship: LEVELS,
  find: DIFFICULTY_NAMES,
  sticks: STICKS_LEVELS,
};

const MOST_BARS = 14;
const SHOTS_PER_BAR = [5, 10, 20, 50];

export type ScoredResult = GameResult & { readonly score: number };

/** The games at one level, under one set of rules, with help or without. */
export interface LevelRow extends Tally, Pick<GameKind, "level" | "rules" | "isAssisted"> {
  /** The best score, unless there was help. */
  readonly best?: number;
}

export interface GameStatistics {
  readonly game: string;
  /** The tally, as the menu shows it: every counted game, the earlier ones included. */
  readonly total: Tally;
  /** From the first release, which kept only these two numbers. */
  readonly earlier: Tally;
  readonly rows: readonly LevelRow[];
  /** The most wins in a row, without help. */
  readonly longestRun: number;
}

/** The wins that took from so many shots to so many. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly wins: number;
}

/** How many shots the wins took under one set of rules, without help. */
export interface ShotStatistics {
  readonly rules: Rules;
  readonly wins: number;
  readonly best: ScoredResult;
  readonly mean: number;
  readonly histogram: readonly Bar[];
}

export function statisticsOf(
  storage: SafeStorage,
  results: readonly GameResult[],
  game: string,
): GameStatistics {
  const own = results.filter(({ kind }) => kind.game === game && kind.level !== SOLO);
  const earlier = earlierTallyOf(storage, game);
  const rank = ({ level = "" }: LevelRow): number => {
    const levels = LEVELS_OF[game] ?? [];
    return levels.includes(level) ? levels.indexOf(level) : levels.length;
  };
  const rows = byRules(own).flatMap((underRules) =>
    groupsOf(underRules, ({ level, isAssisted }) => `${level} ${isAssisted}`)
      .map(rowOf)
      .sort((one, other) => Number(one.isAssisted) - Number(other.isAssisted) || rank(one) - rank(other)),
  );
  const total = sumOfTallies([earlier, tallyOfResults(own.filter(({ kind }) => kind.isCounted))]);
  return { game, total, earlier, rows, longestRun: longestRunIn(own.filter(isRanked)) };
}

/** For each set of rules with a win against the computer: the classic rules first, and then the most played. */
export function shotStatisticsOf(results: readonly GameResult[]): ShotStatistics[] {
  return byRules(results.filter(isRanked).filter(isScored)).flatMap((wins) => {
    const best = bestOf(wins);
    if (!best?.kind.rules) return [];
    const shots = wins.map(({ score }) => score);
    const mean = meanOf(shots);
    return [{ rules: best.kind.rules, wins: wins.length, best, mean, histogram: histogramOf(shots) }];
  });
}

/** The strongest level of Battleship that has been beaten without help. */
export function strongestBeaten({ rows }: GameStatistics): (typeof LEVELS)[number] | undefined {
  return LEVELS.findLast((level) =>
    rows.some((row) => row.level === level && !row.isAssisted && row.wins > 0),
  );
}

/** Whether a game can set a personal best: it is in the tally, and had no help. */
export function isRanked({ kind }: GameResult): boolean {
  return kind.isCounted && !kind.isAssisted;
}

/** The fewest shots or steps, or the highest sum of dice. Of equals, the first. */
export function bestOf(results: readonly GameResult[]): ScoredResult | undefined {
  const merit = ({ kind, score }: ScoredResult): number => (kind.game === "dice" ? score : -score);
  return results
    .filter(isScored)
    .reduce<ScoredResult | undefined>(
      (best, result) => (best && merit(best) >= merit(result) ? best : result),
      undefined,
    );
}

export function longestRunIn(results: readonly GameResult[]): number {
  let [run, longest] = [0, 0];
  for (const { isWon } of results) {
    run = isWon ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

export function sumOfTallies(tallies: readonly Tally[]): Tally {
  return tallies.reduce((sum, { wins, losses }) => ({ wins: sum.wins + wins, losses: sum.losses + losses }), {
    wins: 0,
    losses: 0,
  });
}

function isScored(result: GameResult): result is ScoredResult {
  return result.score !== undefined;
}

function tallyOfResults(results: readonly GameResult[]): Tally {
  const wins = results.filter(({ isWon }) => isWon).length;
  return { wins, losses: results.length - wins };
}

function rowOf(results: readonly GameResult[]): LevelRow {
  const { level, rules, isAssisted } = itemAt(results, 0).kind;
  return {
    level,
    rules,
    isAssisted,
    ...tallyOfResults(results),
    best: isAssisted ? undefined : bestOf(results)?.score,
  };
}

function byRules<Item extends GameResult>(results: readonly Item[]): Item[][] {
  const isClassic = ([first]: readonly Item[]): number =>
    Number(first?.kind.rules !== undefined && playAlike(first.kind.rules, CLASSIC_RULES));
  return groupsOf(results, ({ rules }) => JSON.stringify(rules) ?? "").sort(
    (one, other) => isClassic(other) - isClassic(one) || other.length - one.length,
  );
}

function groupsOf<Item extends GameResult>(
  results: readonly Item[],
  keyOf: (kind: GameKind) => string,
): Item[][] {
  const groups = new Map<string, Item[]>();
  // Thousands of results share a few kinds, so each key is made once.
  const keys = new Map<GameKind, string>();
  for (const result of results) {
    const key = keys.get(result.kind) ?? keyOf(result.kind);
    const group = groups.get(key) ?? [];
    group.push(result);
    keys.set(result.kind, key);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function histogramOf(shots: readonly number[]): Bar[] {
  const fewest = shots.reduce((least, count) => Math.min(least, count));
  const most = shots.reduce((greatest, count) => Math.max(greatest, count));
  const barsOf = (width: number): number => Math.floor(most / width) - Math.floor(fewest / width) + 1;
  const width = SHOTS_PER_BAR.find((tried) => barsOf(tried) <= MOST_BARS) ?? most;
  return Array.from({ length: barsOf(width) }, (_, bar) => {
    const from = (Math.floor(fewest / width) + bar) * width;
    const to = from + width - 1;
    return { from, to, wins: shots.filter((count) => count >= from && count <= to).length };
  });
}
