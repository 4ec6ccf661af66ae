import { ProgressBar } from "../text/progress-bar.ts";
import type { GameReport } from "./batch.ts";
import type { Schedule } from "./schedule.ts";
import type { Series } from "./series.ts";

const REDRAW_MS = 200;
/** Before this, starting up would count for most of the estimate. */
const SETTLING_SECONDS = 3;

/** How far a run has come, on standard error: a bar in a terminal, and a line at each tenth for a log. */
export class Progress {
  gamesDone = 0;
  /** A game that is forfeited unplayed takes no time, and says nothing of how long the rest will take. */
  private gamesPlayed = 0;
  private tenthsLogged = 0;
  private latest?: Series;
  private readonly bar = new ProgressBar(process.stderr);
  // By the clock, so that the seconds go on while a slow bot thinks.
  private readonly redrawing = setInterval(() => this.draw(), REDRAW_MS);

  constructor(private readonly schedule: Schedule) {}

  get count(): string {
    return `${this.gamesDone} of ${this.schedule.gamesDue} games`;
  }

  add(series: Series, { wasPlayed }: GameReport): void {
    this.latest = series;
    if (!this.schedule.wasAskedFor(series)) return;
    this.gamesDone++;
    if (wasPlayed) this.gamesPlayed++;
    const tenths = Math.floor((10 * this.gamesDone) / this.schedule.gamesDue);
    if (!this.bar.isVisible && tenths > this.tenthsLogged)
      console.error(`Played ${this.count}${this.timeLeft()}`);
    this.tenthsLogged = tenths;
  }

  end(): void {
    clearInterval(this.redrawing);
    this.bar.clear();
  }

  private draw(): void {
    const share = this.gamesDone / this.schedule.gamesDue;
    const level = this.latest?.players[0]?.level;
    this.bar.show(share, share === 1 && level ? `Comparing with ${level}` : this.count + this.timeLeft());
  }

  private timeLeft(): string {
    const gamesLeft = this.schedule.gamesDue - this.gamesDone;
    if (gamesLeft === 0 || this.gamesPlayed === 0 || process.uptime() < SETTLING_SECONDS) return "";
    return `, about ${tellSeconds((process.uptime() * gamesLeft) / this.gamesPlayed)} left`;
  }
}

function tellSeconds(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
