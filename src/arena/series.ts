import { itemAt } from "../core/result.ts";
import { FLEET_KINDS } from "../games/battleship/opponents/fleet-kinds.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";
import type { Level } from "../games/battleship/rules/state.ts";
import type { Entrant } from "./entrants.ts";

/** Few, so that the cores finish together. A level carries nothing from game to game. */
const GAMES_A_LEVEL_BATCH = 10;
/** Many, so that a program has time to learn. */
const GAMES_A_PROGRAM_BATCH = 1000;
/** A level that only serves for comparison plays no more than this of each kind, which tells it from the next. */
const MOST_REFERENCE_GAMES = 250;
/** Above this, or with a folder, the pairs are too many for each to play. */
const MOST_PLAYERS_ALL_PAIRED = 16;

/** What holds for every game of a run. */
export interface Settings {
  readonly seed: string;
  readonly rules: Rules;
  /** The milliseconds that a program has for an answer. */
  readonly timeout: number;
  /** Whether the games that are worth a look come with their record and transcripts. */
  readonly keepsGames?: boolean;
  /** Whether to find out where each player fires and hides, and how well it aims. */
  readonly studiesPlay?: boolean;
}

/** What to measure. */
export interface Plan {
  readonly entrants: readonly Entrant[];
  /** The games in each series. */
  readonly games: number;
  readonly settings: Settings;
  /** The players as they were given. */
  readonly args: readonly string[];
  /** The options, besides the seed, with which a command plays the same games. */
  readonly flags: readonly string[];
}

/** A player shoots at a kind of fleet, hides its own from `hard`, or meets a rival. */
export const SERIES_KINDS = [...FLEET_KINDS, "hiding", "duel"] as const;
export type SeriesKind = (typeof SERIES_KINDS)[number];

export interface Series {
  readonly kind: SeriesKind;
  /** By seat. */
  readonly players: readonly Entrant[];
  readonly games: number;
}

/** A run of one series' games, which one core plays in order with players that start afresh. */
export interface Batch {
  readonly series: Series;
  readonly firstGame: number;
  readonly games: number;
}

export function isShooting({ kind }: Series): boolean {
  return kind !== "hiding" && kind !== "duel";
}

/** The players that a series measures. */
export function measuredIn({ kind, players }: Series): readonly Entrant[] {
  return kind === "hiding" ? players.slice(1) : players;
}

/** A class gets one table and one rival each, where a few players get a section each and meet all the others. */
export function isClass({ entrants }: Plan): boolean {
  return entrants.length > MOST_PLAYERS_ALL_PAIRED || entrants.some(({ isFromFolder }) => isFromFolder);
}

export function levelEntrant(level: Level): Entrant {
  return { name: level, argument: level, level };
}

export function shootingSeries(player: Entrant, games: number): Series[] {
  return FLEET_KINDS.map((kind) => ({ kind, players: [player], games }));
}

export function hidingSeries(player: Entrant, games: number): Series {
  return { kind: "hiding", players: [levelEntrant("hard"), player], games };
}

/** A level on the same fleets as the players, unless it is one of them. */
export function referenceSeries(level: Level, { entrants, games }: Plan): Series[] {
  if (entrants.some((entrant) => entrant.level === level)) return [];
  return shootingSeries(levelEntrant(level), Math.min(games, MOST_REFERENCE_GAMES));
}

export function duelsOfAllPairs({ entrants, games }: Plan): Series[] {
  return entrants.flatMap((one, at) =>
    entrants.slice(at + 1).map((other): Series => ({ kind: "duel", players: [one, other], games })),
  );
}

/** The first meets the second, the third the fourth, and so on. An odd one out meets the one above it. */
export function duelsOfNeighbours(ranked: readonly Entrant[], games: number): Series[] {
  if (ranked.length < 2) return [];
  return Array.from({ length: Math.ceil(ranked.length / 2) }, (_, pair): Series => {
    const upper = Math.min(2 * pair, ranked.length - 2);
    return { kind: "duel", players: [itemAt(ranked, upper), itemAt(ranked, upper + 1)], games };
  });
}

/** They follow from the series alone, which is why the cores cannot change a result. */
export function batchesOf(series: Series): Batch[] {
  const most = series.players.every(({ level }) => level) ? GAMES_A_LEVEL_BATCH : GAMES_A_PROGRAM_BATCH;
  return Array.from({ length: Math.ceil(series.games / most) }, (_, index) => ({
    series,
    firstGame: index * most,
    games: Math.min(most, series.games - index * most),
  }));
}
