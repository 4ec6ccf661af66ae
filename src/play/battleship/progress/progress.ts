import * as v from "valibot";
import { meanOf } from "../../../core/numbers.ts";
import { itemAt } from "../../../core/result.ts";
import { CLASSIC_RULES, playAlike } from "../../../games/battleship/rules/presets.ts";
import { type Rules, rulesSchema } from "../../../games/battleship/rules/rules.ts";
import { LEVELS, type Level } from "../../../games/battleship/rules/state.ts";
import { type Attempts, dailyAttemptsIn } from "../../daily/attempts.ts";
import {
  bestOf,
  byRules,
  type GameResult,
  type GameStatistics,
  isRanked,
  isScored,
  resultsAmong,
  type ScoredResult,
  statisticsOf,
} from "../../statistics.ts";
import type { History } from "../../storage/history.ts";
import type { Summary } from "../../storage/summary.ts";
import { habitsDocument } from "../computer.ts";
import { type HabitMaps, habitMapsOf } from "./habit-maps.ts";

const MOST_BARS = 14;
const SHOTS_PER_BAR = [5, 10, 20, 50];

/** All that both front ends show of a player's progress, but for aim, which takes longer. */
export interface Progress {
  readonly results: readonly GameResult<Rules>[];
  readonly battleship: GameStatistics<Rules>;
  readonly shots: readonly ShotStatistics[];
  readonly maps?: HabitMaps;
  readonly otherGames: readonly GameStatistics<Rules>[];
  dailyAttemptsAt(game: string): Attempts;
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
  readonly best: ScoredResult<Rules>;
  readonly mean: number;
  readonly histogram: readonly Bar[];
}

/** Every result of the player's, oldest first. Only Battleship's have rules. */
export async function readResults(history: History): Promise<GameResult<Rules>[]> {
  return resultsIn(await history.summaries());
}

function resultsIn(summaries: readonly Summary[]): GameResult<Rules>[] {
  const results = resultsAmong(summaries);
  const kinds = [...new Set(results.map(({ kind }) => kind))];
  const known = new Set(kinds.filter(({ rules }) => v.is(v.optional(rulesSchema), rules)));
  return results.filter((result): result is GameResult<Rules> => known.has(result.kind));
}

/** @param onProgress Hears the share of the new games that has been read. */
export async function readProgress(history: History, onProgress?: (done: number) => void): Promise<Progress> {
  const [summaries, ...entries] = await Promise.all([
    history.allSummaries({ onProgress }),
    ...history.catalogue.map((listing) => listing.load()),
  ]);
  const results = resultsIn(history.withoutDeleted(summaries));
  // A daily board or a challenge is neither a win nor a loss.
  const duels = results.filter(({ kind }) => kind.level !== "nobody");
  const all = entries.map((entry) => statisticsOf(history, duels, entry, isClassic));
  const battleship = itemAt(
    all,
    entries.findIndex(({ game }) => game.id === "battleship"),
  );
  return {
    results,
    battleship,
    shots: shotStatisticsOf(results),
    maps: habitMapsOf(history.storage.get(habitsDocument)),
    otherGames: all.filter((statistics) => statistics !== battleship),
    dailyAttemptsAt: (game) => dailyAttemptsIn(summaries, game),
  };
}

/** The strongest level of Battleship that has been beaten without help. */
export function strongestBeaten({ rows }: GameStatistics): Level | undefined {
  return LEVELS.findLast((level) =>
    rows.some((row) => row.level === level && !row.isAssisted && row.wins > 0),
  );
}

function isClassic(rules: Rules): boolean {
  return playAlike(rules, CLASSIC_RULES);
}

/** For each set of rules with a win against the computer: the classic rules first, and then the most played. */
function shotStatisticsOf(results: readonly GameResult<Rules>[]): ShotStatistics[] {
  return byRules(results.filter(isRanked).filter(isScored), isClassic).flatMap((wins) => {
    const best = bestOf(wins);
    if (!best?.kind.rules) return [];
    const shots = wins.map(({ score = 0 }) => score);
    return [
      { rules: best.kind.rules, wins: wins.length, best, mean: meanOf(shots), histogram: histogramOf(shots) },
    ];
  });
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
