import type { Offence } from "../bots/protocol.ts";
import { SEATS } from "../core/game.ts";
import { sumOf } from "../core/numbers.ts";
import { itemAt } from "../core/result.ts";
import { lengthsOf, type Rules } from "../games/battleship/rules/rules.ts";
import type { Level } from "../games/battleship/rules/state.ts";
import type { Forfeit, GameReport } from "./batch.ts";
import type { Entrant } from "./entrants.ts";
import { isShooting, measuredIn, type Series } from "./series.ts";

/** Every square of the board. No finished game takes more, so a forfeit can never improve a mean. */
export function shotsForForfeit({ size }: Rules): number {
  return size ** 2;
}

/** One seat's forfeits for one offence, in one series. */
export interface Offences {
  games: number;
  unplayed: number;
  earliest: Pick<GameReport, "game" | "warmUp"> & { readonly forfeit: Forfeit };
}

/** Adds up the games of a series as they end. The order in which they arrive makes no difference. */
export class SeriesScore {
  gamesDone = 0;
  /** By game, with a forfeit as the worst that it could have been. A game that has not ended leaves a gap. */
  readonly shots: number[] = [];
  /** How many of the games that were played out took each number of shots. */
  readonly histogram: Record<number, number> = {};
  readonly seats = SEATS.map(() => ({
    wins: 0,
    forfeits: 0,
    clock: { moves: 0, milliseconds: 0 },
    offences: new Map<Offence, Offences>(),
  }));

  constructor(
    readonly series: Series,
    private readonly rules: Rules,
  ) {}

  get isComplete(): boolean {
    return this.gamesDone === this.series.games;
  }

  seatOf(player: Entrant): SeriesScore["seats"][number] {
    return itemAt(this.seats, this.series.players.indexOf(player));
  }

  add({ game, winner, shots, forfeit, clocks, wasPlayed, warmUp }: GameReport): void {
    this.gamesDone++;
    itemAt(this.seats, winner).wins++;
    for (const [seat, { moves, milliseconds }] of clocks.entries()) {
      const { clock } = itemAt(this.seats, seat);
      clock.moves += moves;
      clock.milliseconds += milliseconds;
    }
    if (!forfeit) {
      this.shots[game] = shots;
      this.histogram[shots] = (this.histogram[shots] ?? 0) + 1;
      return;
    }
    // The worst that a fleet can do is to be sunk without a miss.
    this.shots[game] = isShooting(this.series)
      ? shotsForForfeit(this.rules)
      : sumOf(lengthsOf(this.rules.fleet));
    const seat = itemAt(this.seats, forfeit.seat);
    const latest = { game, warmUp, forfeit };
    const offences = seat.offences.get(forfeit.offence) ?? { games: 0, unplayed: 0, earliest: latest };
    seat.offences.set(forfeit.offence, offences);
    seat.forfeits++;
    offences.games++;
    if (!wasPlayed) offences.unplayed++;
    if (game < offences.earliest.game) offences.earliest = latest;
  }
}

/** The score of every series that has been scheduled, in that order. */
export class Scoreboard {
  private readonly scores = new Map<Series, SeriesScore>();
  private readonly byPlayer = new Map<Entrant, SeriesScore[]>();

  constructor(private readonly rules: Rules) {}

  get duels(): SeriesScore[] {
    return [...this.scores.values()].filter(({ series }) => series.kind === "duel");
  }

  enter(series: Series): void {
    const score = new SeriesScore(series, this.rules);
    this.scores.set(series, score);
    for (const player of measuredIn(series)) this.byPlayer.set(player, [...this.scoresOf(player), score]);
  }

  add(series: Series, report: GameReport): void {
    this.scores.get(series)?.add(report);
  }

  scoresOf(player: Entrant): SeriesScore[] {
    return this.byPlayer.get(player) ?? [];
  }

  /** One for each kind of fleet. */
  shootingOf(player: Entrant): SeriesScore[] {
    return this.scoresOf(player).filter(({ series }) => isShooting(series));
  }

  /** Its shooting and its hiding, which depend on no rival. */
  soloScoresOf(player: Entrant): SeriesScore[] {
    return this.scoresOf(player).filter(({ series }) => series.kind !== "duel");
  }

  /** Whether it has played all of those, and so can be ranked. */
  isMeasured(player: Entrant): boolean {
    return this.soloScoresOf(player).every(({ isComplete }) => isComplete);
  }

  /** The player that is this level, if there is one that has met every fleet. */
  measuredLevel(level: Level): Entrant | undefined {
    return [...this.byPlayer.keys()].find((player) => player.level === level && this.isMeasured(player));
  }
}
