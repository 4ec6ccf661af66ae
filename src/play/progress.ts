import * as v from "valibot";
import { JsonFormat } from "../core/format.ts";
import { type Game, type GameTypes, PLAYER } from "../core/game.ts";
import { Match } from "../core/match.ts";
import { wholeNumber } from "../core/schema.ts";
import type { SafeStorage } from "./storage.ts";

export interface Tally {
  readonly wins: number;
  readonly losses: number;
}

interface Statistics extends Tally {
  /** The seeds of the latest matches counted, so that one finished in two tabs, or opened again, counts once. */
  readonly counted: readonly string[];
}

const SEEDS_REMEMBERED = 50;

const statisticsFormat = new JsonFormat<Statistics>(
  "statistics",
  { format: "flotilla-statistics", version: 1 },
  v.object({ wins: wholeNumber(0), losses: wholeNumber(0), counted: v.array(v.string()) }),
);

export function saveNameOf(gameId: string): string {
  return `${gameId}-game.json`;
}

/** What lasts between sittings of one game: the latest match, and the tally of wins and losses. */
export class Progress<Types extends GameTypes = GameTypes> {
  /** The name under which the latest match is kept. */
  readonly saveName: string;
  /** The name under which an unfinished match is kept when another takes its place. */
  readonly asideName: string;
  /** The name under which the tally is kept. */
  readonly statisticsName: string;

  constructor(
    private readonly game: Game<Types>,
    private readonly storage: SafeStorage,
  ) {
    this.saveName = saveNameOf(game.id);
    this.asideName = `${game.id}-put-aside.json`;
    this.statisticsName = `${game.id}-statistics.json`;
  }

  /** The match that was kept last, finished or not. */
  latest(): Match<Types> | undefined {
    return this.storage.load(this.saveName, Match.format(this.game));
  }

  /** The unfinished match that was put aside last, if it has not been dropped. */
  aside(): Match<Types> | undefined {
    return this.storage.load(this.asideName, Match.format(this.game));
  }

  putAside(match: Match<Types>): void {
    this.storage.save(this.asideName, Match.format(this.game), match);
  }

  dropAside(): void {
    this.storage.discard(this.asideName);
  }

  tally(): Tally {
    const { wins, losses } = this.statistics();
    return { wins, losses };
  }

  /**
   * Saves a match after a move, and tallies it if that move ended it. Practice leaves no trace.
   * @returns Whether it was tallied just now, which is the one moment to rank it or learn from it.
   */
  keep(match: Match<Types>): boolean {
    const { practice, seed, setup } = match.record;
    if (practice) return false;
    this.storage.save(this.saveName, Match.format(this.game), match);
    const { status } = match;
    if (!status.over || this.game.isTallied?.(setup) === false) return false;
    const { wins, losses, counted } = this.statistics();
    if (counted.includes(seed)) return false;
    const won = status.winner === PLAYER;
    this.storage.save(this.statisticsName, statisticsFormat, {
      wins: wins + (won ? 1 : 0),
      losses: losses + (won ? 0 : 1),
      counted: [...counted, seed].slice(-SEEDS_REMEMBERED),
    });
    return true;
  }

  private statistics(): Statistics {
    return this.storage.load(this.statisticsName, statisticsFormat) ?? { wins: 0, losses: 0, counted: [] };
  }
}
