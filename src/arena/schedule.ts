import { LEVELS } from "../games/battleship/rules/state.ts";
import type { Entrant } from "./entrants.ts";
import type { BatchQueue } from "./pool.ts";
import { leadOf, ranksOf } from "./ranking.ts";
import type { Scoreboard } from "./scoreboard.ts";
import {
  type Batch,
  batchesOf,
  duelsOfAllPairs,
  duelsOfNeighbours,
  hidingSeries,
  isClass,
  type Plan,
  referenceSeries,
  type Series,
  shootingSeries,
} from "./series.ts";

/**
 * What to play next. Players are taken one after another, so that a run that is stopped has whole results for some.
 * The rest follows from the results: which levels to compare them with, and in a class who meets whom.
 */
export class Schedule implements BatchQueue {
  private readonly waiting: Batch[] = [];
  /** The series that the command asked for. Hiding and the levels' own games only serve the ranking. */
  private readonly asked = new Set<Series>();
  private arePairsKnown = false;
  private levelsEntered = 0;
  /** Those that have yet to be compared with the strongest level so far. */
  private uncompared: readonly Entrant[] = [];

  constructor(
    private readonly plan: Plan,
    private readonly scoreboard: Scoreboard,
  ) {
    for (const player of plan.entrants) {
      this.ask(shootingSeries(player, plan.games));
      this.waiting.push(...this.enter([hidingSeries(player, plan.games)]));
    }
    if (!isClass(plan)) this.pair(duelsOfAllPairs(plan));
    this.enterNextLevel();
  }

  get length(): number {
    return this.waiting.length;
  }

  /** The games of the series that were asked for. Until a class is paired, everyone is taken to get a rival. */
  get gamesDue(): number {
    const { entrants, games } = this.plan;
    return games * (this.asked.size + (this.arePairsKnown ? 0 : duelsOfNeighbours(entrants, games).length));
  }

  wasAskedFor(series: Series): boolean {
    return this.asked.has(series);
  }

  shift(): Batch | undefined {
    const { plan, scoreboard } = this;
    while (this.isStrongestLevelBeaten()) this.enterNextLevel();
    if (!this.arePairsKnown && plan.entrants.every((player) => scoreboard.isMeasured(player))) {
      const ranked = ranksOf(plan.entrants, scoreboard).map(({ player }) => player);
      // A rival that cannot both fire and place would show nothing of the other's play.
      const canPlay = (player: Entrant): boolean =>
        scoreboard.soloScoresOf(player).every((score) => score.seatOf(player).forfeits < score.gamesDone);
      this.pair(duelsOfNeighbours(ranked.filter(canPlay), plan.games));
    }
    return this.waiting.shift();
  }

  /** The stronger levels are slow, so each plays only once somebody has beaten the one below it. */
  private isStrongestLevelBeaten(): boolean {
    const { scoreboard, uncompared } = this;
    const level = LEVELS[this.levelsEntered - 1];
    const rival = level && scoreboard.measuredLevel(level);
    if (!rival) return false;
    this.uncompared = uncompared.filter((player) => !scoreboard.isMeasured(player));
    return uncompared.some(
      (player) => scoreboard.isMeasured(player) && leadOf(player, rival, scoreboard).isClear,
    );
  }

  private enterNextLevel(): void {
    const level = LEVELS[this.levelsEntered++];
    this.uncompared = this.plan.entrants;
    if (level) this.waiting.unshift(...this.enter(referenceSeries(level, this.plan)));
  }

  private pair(duels: readonly Series[]): void {
    this.ask(duels);
    this.arePairsKnown = true;
  }

  private ask(series: readonly Series[]): void {
    for (const each of series) this.asked.add(each);
    for (const batch of this.enter(series)) this.waiting.push(batch);
  }

  private enter(series: readonly Series[]): Batch[] {
    for (const each of series) this.scoreboard.enter(each);
    return series.flatMap(batchesOf);
  }
}
