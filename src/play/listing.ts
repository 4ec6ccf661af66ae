// What `play` is told of each game. src/catalogue/ has the entries.
import type { Game, GameTypes, Seat } from "../core/game.ts";
import type { MatchRecord } from "../core/record.ts";
import type { SavedGame } from "./storage/saved-game.ts";

/** A game in the menus. */
export interface Listing {
  /** The game's name in commands, routes and records, and the name of its folder in each front end. */
  readonly id: string;
  readonly title: string;
  /** A line for the menus. */
  readonly summary: string;
  /** It can be solved but never lost, so its tally is one number. */
  readonly isPuzzle?: boolean;
  /** Its game of the day, if it has one: what the menus call it, and where the page shows it. */
  readonly today?: { readonly title: string; readonly path: string };
  /** The rest loads on demand, so that a player downloads only the games that they play. */
  load(): Promise<CatalogueEntry>;
}

/** A game's rules, and what the history and the statistics make of its records. */
export interface CatalogueEntry<Types extends GameTypes = GameTypes> {
  readonly game: Game<Types>;
  /** The opponents or difficulties, easiest first. */
  readonly levels?: readonly string[];
  levelName?(level: string): string;
  /** What the best score is called, for a game that has scores. */
  bestName?(): string;
  /** For scores that are not plain counts. */
  writeScore?(score: number): string;
  readonly isHigherBetter?: boolean;
  readonly daily?: Daily;
  measure(record: MatchRecord<Types["setup"], Types["move"]>, saved: SavedGame): Measures;
  /** A few words for the history's list, given the player's moves. They tell no secret. */
  tellDetails(setup: Types["setup"], moves: readonly Types["move"][]): string[];
  /** What one of two people at one device is called. */
  playerName?(setup: Types["setup"], seat: Seat): string;
  /** Who won, where the game's own outcome does not say. */
  verdictOf?(saved: SavedGame): Verdict | undefined;
}

export type Verdict = "won" | "lost" | "drawn" | "awaited";

/** What a game is compared by. */
export interface Measures {
  readonly level?: string;
  /** House rules, in a form that is equal for rules that play alike. */
  readonly rules?: unknown;
  readonly isAssisted?: boolean;
  /** It has a row in the statistics, even if it is not in the tally. */
  readonly isListed?: boolean;
  readonly score?: number;
}

/** The one game of each date, which is the same for everyone. */
export interface Daily {
  title(): string;
  /** What the history calls an attempt. */
  tellAttempt(date: string): string;
  /** A score with its unit. */
  tellScore(score: number): string;
  /** Before the player's first move. */
  recordOn(date: string): MatchRecord;
  /** The recent date whose game a record is an attempt at, if any. */
  dateOf(record: MatchRecord, today: string): string | undefined;
}
