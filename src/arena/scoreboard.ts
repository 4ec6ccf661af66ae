import type { Offence } from "../bots/protocol.ts";
import { meanOf, standardErrorOf } from "../core/numbers.ts";
import { itemAt } from "../core/result.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";
import type { Clock, GameReport } from "./batch.ts";
import { type Plan, playerName, type Series, seriesOf } from "./schedule.ts";

/** What `flotilla arena --json` prints. Only `millisecondsPerMove` differs between runs with one seed. */
export interface Results {
  readonly seed: string;
  readonly games: number;
  readonly rules: Rules;
  readonly players: readonly PlayerResults[];
  readonly headToHead: readonly DuelResults[];
}

export interface PlayerResults {
  readonly name: string;
  /** By kind of fleet. A forfeited game is counted in `forfeits`, and in no other figure. */
  readonly fleets: Readonly<
    Record<string, Summary & { readonly forfeits: number; readonly histogram: Histogram }>
  >;
  readonly millisecondsPerMove: number | null;
  readonly forfeits: readonly Forfeits[];
}

/** How many games took each number of shots. Being whole numbers, it is the same in any order of arrival. */
type Histogram = Readonly<Record<number, number>>;

/** A figure is null where too few games were finished to give it. */
interface Summary {
  readonly games: number;
  readonly mean: number | null;
  readonly standardError: number | null;
  readonly median: number | null;
  readonly worst: number | null;
}

/** All of a player's forfeits for one offence, with the reason for the earliest. */
export interface Forfeits {
  readonly offence: Offence;
  readonly games: number;
  /** How many of them were not played, because the player had forfeited several in a row. */
  readonly unplayed: number;
  readonly reason: string;
  /** The last lines of its standard error, after the earliest crash. */
  readonly errorLines?: readonly string[];
}

/** Each list holds a figure for each of the two players. */
export interface DuelResults {
  readonly players: readonly string[];
  readonly wins: readonly number[];
  readonly winRates: readonly number[];
  readonly standardError: number;
  readonly forfeits: readonly number[];
}

interface SeriesScore extends Series {
  readonly histogram: Record<number, number>;
  readonly wins: [number, number];
  readonly forfeits: [number, number];
}

interface PlayerScore {
  readonly clock: Clock;
  /** With the earliest game's place in the whole schedule. */
  readonly forfeits: Map<Offence, Forfeits & { readonly earliest: number }>;
}

/** Adds up games as they end. The order in which they arrive makes no difference. */
export class Scoreboard {
  readonly gamesDue: number;
  gamesDone = 0;
  private readonly series: readonly SeriesScore[];
  private readonly players: readonly PlayerScore[];

  constructor(private readonly plan: Plan) {
    this.series = seriesOf(plan).map((series) => ({
      ...series,
      histogram: {},
      wins: [0, 0],
      forfeits: [0, 0],
    }));
    this.players = plan.players.map(() => ({ clock: { moves: 0, milliseconds: 0 }, forfeits: new Map() }));
    this.gamesDue = this.series.length * plan.games;
  }

  add({ series: index, game, winner, shots, forfeit, clocks, wasPlayed }: GameReport): void {
    const series = itemAt(this.series, index);
    const playerIn = (seat: number): PlayerScore => itemAt(this.players, itemAt(series.players, seat));
    this.gamesDone++;
    series.wins[winner]++;
    for (const [seat, { moves, milliseconds }] of clocks.entries()) {
      playerIn(seat).clock.moves += moves;
      playerIn(seat).clock.milliseconds += milliseconds;
    }
    if (!forfeit) {
      series.histogram[shots] = (series.histogram[shots] ?? 0) + 1;
      return;
    }
    const { seat, offence, reason, errorLines } = forfeit;
    series.forfeits[seat]++;
    const latest = { reason, errorLines, earliest: index * this.plan.games + game };
    const before = playerIn(seat).forfeits.get(offence) ?? { offence, games: 0, unplayed: 0, ...latest };
    playerIn(seat).forfeits.set(offence, {
      ...before,
      ...(latest.earliest < before.earliest && latest),
      games: before.games + 1,
      unplayed: before.unplayed + (wasPlayed ? 0 : 1),
    });
  }

  results(): Results {
    const { seed, games, rules, players } = this.plan;
    return {
      seed,
      games,
      rules,
      players: players.map((_, player) => this.resultsOf(player)),
      headToHead: this.series.filter((series) => !series.kind).map((series) => this.duelOf(series)),
    };
  }

  private resultsOf(player: number): PlayerResults {
    const { clock, forfeits } = itemAt(this.players, player);
    const fleets = this.series
      .filter(({ kind, players }) => kind && players[0] === player)
      .map(({ kind, histogram, forfeits }) => [
        kind,
        { ...summarise(histogram), forfeits: forfeits[0], histogram },
      ]);
    return {
      name: playerName(this.plan, player),
      fleets: Object.fromEntries(fleets),
      millisecondsPerMove: clock.moves > 0 ? clock.milliseconds / clock.moves : null,
      forfeits: [...forfeits.values()]
        .sort((one, other) => one.earliest - other.earliest)
        .map(({ earliest, ...shown }) => shown),
    };
  }

  private duelOf({ players, wins, forfeits }: SeriesScore): DuelResults {
    const { games } = this.plan;
    return {
      players: players.map((player) => playerName(this.plan, player)),
      wins,
      winRates: wins.map((won) => won / games),
      standardError: errorOfShare(wins[0] / games, games),
      forfeits,
    };
  }
}

export function summarise(histogram: Histogram): Summary {
  // Keys that are whole numbers come in rising order.
  const sorted = Object.entries(histogram).flatMap(([shots, games]) =>
    Array<number>(games).fill(Number(shots)),
  );
  const games = sorted.length;
  if (games === 0) return { games, mean: null, standardError: null, median: null, worst: null };

  return {
    games,
    mean: meanOf(sorted),
    standardError: games > 1 ? standardErrorOf(sorted) : null,
    median: meanOf(sorted.slice(Math.floor((games - 1) / 2), Math.floor(games / 2) + 1)),
    worst: sorted.at(-1) ?? null,
  };
}

/** The standard error of a share of wins. */
export function errorOfShare(share: number, games: number): number {
  return Math.sqrt((share * (1 - share)) / games);
}
