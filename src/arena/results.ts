/** What a run found, as `flotilla arena --json` prints it. */
import type { Offence } from "../bots/protocol.ts";
import { meanOf, standardErrorOf, sumOf } from "../core/numbers.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";
import { LEVELS, type Level } from "../games/battleship/rules/state.ts";
import type { Entrant } from "./entrants.ts";
import { type Lead, leadOf, levelBeatenBy, ranksOf, shotsOf } from "./ranking.ts";
import { replayCommand } from "./replay-command.ts";
import type { Scoreboard, SeriesScore } from "./scoreboard.ts";
import type { Plan } from "./series.ts";

/** Only `millisecondsPerMove` differs between runs with one seed. A figure is null where too few games have ended to give it. */
export interface Results {
  readonly seed: string;
  readonly games: number;
  readonly rules: Rules;
  readonly stopped?: true;
  readonly players: readonly PlayerResults[];
  readonly headToHead: readonly DuelResults[];
  /** Best first. */
  readonly ranking: readonly Ranked[];
  /** The mean shots of each level that played. */
  readonly levels: Readonly<Partial<Record<Level, number>>>;
}

export interface PlayerResults {
  readonly name: string;
  /** Where a submission lies. */
  readonly path?: string;
  /** By kind of fleet. A forfeited game is counted in `forfeits`, and in no other figure. */
  readonly fleets: Readonly<
    Record<string, Summary & { readonly forfeits: number; readonly histogram: Histogram }>
  >;
  readonly millisecondsPerMove: number | null;
  /** Against fleets and rivals. */
  readonly forfeits: readonly Forfeits[];
  /** The shots that `hard` took to sink its fleets. */
  readonly hiding: Summary & { readonly forfeits: readonly Forfeits[] };
}

export interface Ranked {
  readonly name: string;
  readonly rank: number | null;
  /** Over all kinds of fleet, with a forfeit as the worst game that there can be. */
  readonly mean: number | null;
  readonly standardError: number | null;
  /** Over the next one down. */
  readonly lead: Lead | null;
  readonly beats: Level | "none" | null;
  readonly hides: number | null;
  /** In every series. */
  readonly forfeits: number;
  /** For the first of them. */
  readonly reason?: string;
}

/** How many games took each number of shots. Being whole numbers, it is the same in any order of arrival. */
type Histogram = Readonly<Record<number, number>>;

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
  /** The command that plays the earliest again, unless the player cannot be started. */
  readonly replay?: string;
}

/** Each list holds a figure for each of the two players. */
export interface DuelResults {
  readonly players: readonly string[];
  readonly wins: readonly number[];
  readonly winRates: readonly number[];
  readonly standardError: number;
  readonly forfeits: readonly number[];
}

export function resultsOf(plan: Plan, scoreboard: Scoreboard): Results {
  const { seed, rules } = plan.settings;
  const levels = LEVELS.flatMap((level) => {
    const player = scoreboard.measuredLevel(level);
    return player ? [[level, meanOf(shotsOf(player, scoreboard))]] : [];
  });
  return {
    seed,
    games: plan.games,
    rules,
    players: plan.entrants.map((player) => playerResultsOf(player, plan, scoreboard)),
    headToHead: scoreboard.duels.filter(({ gamesDone }) => gamesDone > 0).map(duelResultsOf),
    ranking: rankingOf(plan, scoreboard),
    levels: Object.fromEntries(levels),
  };
}

export function firstForfeitsOf({ forfeits, hiding }: PlayerResults): Forfeits | undefined {
  return forfeits[0] ?? hiding.forfeits[0];
}

function rankingOf(plan: Plan, scoreboard: Scoreboard): Ranked[] {
  const ranks = ranksOf(plan.entrants, scoreboard);
  const unranked = plan.entrants.filter((player) => !scoreboard.isMeasured(player));
  return [...ranks.map(({ player }) => player), ...unranked].map((player, place) => {
    const next = ranks[place + 1]?.player;
    const scores = scoreboard.scoresOf(player);
    const shots = shotsOf(player, scoreboard);
    const hiding = scores.filter(isHiding);
    const hasHidden = hiding.some((score) => score.gamesDone > score.seatOf(player).forfeits);
    return {
      name: player.name,
      rank: ranks[place]?.rank ?? null,
      mean: shots.length > 0 ? meanOf(shots) : null,
      standardError: shots.length > 1 ? standardErrorOf(shots) : null,
      lead: next ? leadOf(player, next, scoreboard) : null,
      beats: levelBeatenBy(player, scoreboard),
      hides: hasHidden ? meanOf(hiding.flatMap((score) => score.shots)) : null,
      forfeits: sumOf(scores.map((score) => score.seatOf(player).forfeits)),
      reason: forfeitsOf(player, scores, plan)[0]?.reason ?? player.fault,
    };
  });
}

function isHiding({ series }: SeriesScore): boolean {
  return series.kind === "hiding";
}

function playerResultsOf(player: Entrant, plan: Plan, scoreboard: Scoreboard): PlayerResults {
  const scores = scoreboard.scoresOf(player);
  const fleets = scoreboard
    .shootingOf(player)
    .map((score) => [
      score.series.kind,
      { ...summarise(score.histogram), forfeits: score.seatOf(player).forfeits, histogram: score.histogram },
    ]);
  const clocks = scores.map((score) => score.seatOf(player).clock);
  const moves = sumOf(clocks.map((clock) => clock.moves));
  return {
    name: player.name,
    path: player.path,
    fleets: Object.fromEntries(fleets),
    millisecondsPerMove: moves > 0 ? sumOf(clocks.map((clock) => clock.milliseconds)) / moves : null,
    forfeits: forfeitsOf(
      player,
      scores.filter((score) => !isHiding(score)),
      plan,
    ),
    hiding: {
      ...summarise(scores.find(isHiding)?.histogram ?? {}),
      forfeits: forfeitsOf(player, scores.filter(isHiding), plan),
    },
  };
}

/** By offence, in the order of the series and their games. */
function forfeitsOf(player: Entrant, scores: readonly SeriesScore[], plan: Plan): Forfeits[] {
  const found = new Map<Offence, Forfeits>();
  for (const score of scores) {
    const inOrder = [...score.seatOf(player).offences.values()].sort(
      (one, other) => one.earliest.game - other.earliest.game,
    );
    for (const { games, unplayed, earliest } of inOrder) {
      const { offence, reason, errorLines } = earliest.forfeit;
      const replay = player.fault ? undefined : replayCommand(plan, score.series, earliest);
      const before = found.get(offence) ?? { offence, games: 0, unplayed: 0, reason, errorLines, replay };
      found.set(offence, { ...before, games: before.games + games, unplayed: before.unplayed + unplayed });
    }
  }
  return [...found.values()];
}

function duelResultsOf({ series, seats, gamesDone }: SeriesScore): DuelResults {
  const winRates = seats.map(({ wins }) => wins / gamesDone);
  return {
    players: series.players.map(({ name }) => name),
    wins: seats.map(({ wins }) => wins),
    winRates,
    standardError: errorOfShare(winRates[0] ?? 0, gamesDone),
    forfeits: seats.map(({ forfeits }) => forfeits),
  };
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
