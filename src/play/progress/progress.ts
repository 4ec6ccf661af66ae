import { habitsIn } from "../battleship/computer.ts";
import { CATALOGUE } from "../catalogue.ts";
import type { History } from "../storage/history.ts";
import type { GameResult } from "./game-result.ts";
import { type HabitMaps, habitMapsOf } from "./habit-maps.ts";
import { readResults } from "./results.ts";
import { type GameStatistics, type ShotStatistics, shotStatisticsOf, statisticsOf } from "./statistics.ts";

/** All that both front ends show of a player's progress, but for aim, which takes longer. */
export interface Progress {
  readonly results: readonly GameResult[];
  readonly battleship: GameStatistics;
  readonly shots: readonly ShotStatistics[];
  readonly maps?: HabitMaps;
  readonly otherGames: readonly GameStatistics[];
}

/** @param onReading Hears the share of the new games that has been read. */
export async function readProgress(history: History, onReading?: (done: number) => void): Promise<Progress> {
  const { storage } = history;
  const results = await readResults(history, onReading);
  const otherGames = CATALOGUE.filter(({ id }) => id !== "battleship");
  return {
    results,
    battleship: statisticsOf(storage, results, "battleship"),
    shots: shotStatisticsOf(results),
    maps: habitMapsOf(habitsIn(storage)),
    otherGames: otherGames.map(({ id }) => statisticsOf(storage, results, id)),
  };
}
