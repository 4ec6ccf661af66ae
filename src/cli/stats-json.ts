// The statistics as data for programs. docs/training.md describes each field.

import { presetOf } from "../games/battleship/rules/presets.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";
import { tellRules } from "../games/battleship/rules/rules-text.ts";
import type { AimPoint } from "../play/battleship/progress/assessments.ts";
import type { Progress } from "../play/battleship/progress/progress.ts";
import { strongestBeaten } from "../play/battleship/progress/progress.ts";
import type { GameStatistics, LevelRow } from "../play/statistics.ts";
import type { Tally } from "../play/tally.ts";
import { sumOfTallies } from "../play/tally.ts";

export function reportOf(
  { battleship, shots, maps, otherGames }: Progress,
  aim: readonly AimPoint[],
): object {
  const byRules = (rows: readonly LevelRow<Rules>[]): object => ({
    ...splitTallyOf(rows),
    rules: Object.fromEntries(
      rows.map(({ rules }) => [
        keyOf(rules),
        withBest(rows.filter((row) => keyOf(row.rules) === keyOf(rules))),
      ]),
    ),
  });
  return {
    battleship: {
      ...totalsOf(battleship),
      levels: byLevel(battleship, byRules),
      strongestBeaten: strongestBeaten(battleship) ?? null,
      shots: Object.fromEntries(
        shots.map(({ rules, wins, best, mean, histogram }) => [
          keyOf(rules),
          { wins, fewest: best.score, bestGame: best.id, mean, histogram },
        ]),
      ),
      aim: aim.map((point) => ({ id: point.id, aim: point.aim })),
      maps: maps ?? null,
    },
    ...Object.fromEntries(
      otherGames.map((statistics) => [
        statistics.entry.game.id,
        {
          ...totalsOf(statistics),
          ...(statistics.entry.levels
            ? { levels: byLevel(statistics, withBest) }
            : { best: statistics.rows[0]?.best ?? null }),
        },
      ]),
    ),
  };
}

function totalsOf({ total, earlier, longestRun }: GameStatistics): object {
  return { ...total, earlier, longestRun };
}

/** Every level has an entry, played or not. */
function byLevel(
  { entry, rows }: GameStatistics<Rules>,
  describe: (rows: readonly LevelRow<Rules>[]) => object,
): object {
  const levels = new Set([...(entry.levels ?? []), ...rows.flatMap(({ level }) => level ?? [])]);
  return Object.fromEntries(
    [...levels].map((level) => [level, describe(rows.filter((row) => row.level === level))]),
  );
}

function withBest(rows: readonly LevelRow<Rules>[]): object {
  return { ...splitTallyOf(rows), best: rows.find((row) => !row.isAssisted)?.best ?? null };
}

function splitTallyOf(rows: readonly LevelRow<Rules>[]): object {
  const tallyOf = (isAssisted: boolean): Tally =>
    sumOfTallies(rows.filter((row) => row.isAssisted === isAssisted));
  return { ...tallyOf(false), assisted: tallyOf(true) };
}

function keyOf(rules: Rules | undefined): string {
  return rules ? (presetOf(rules) ?? tellRules(rules)) : "";
}
