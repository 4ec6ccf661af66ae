import { constants } from "node:os";
import colors from "picocolors";
import { counted, printable } from "../core/text.ts";
import { ProgressBar } from "../text/progress-bar.ts";
import { type PoolOptions, playBatches } from "./pool.ts";
import { makeReport } from "./report.ts";
import { SavedGames } from "./saved-games.ts";
import { batchesOf, type Plan } from "./schedule.ts";
import { Scoreboard } from "./scoreboard.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** A shell gives a command that a signal ended this exit status, plus the signal's number. */
const SIGNALLED = 128;
const REDRAW_MS = 200;

export interface ArenaOptions extends Omit<PoolOptions, "signal"> {
  readonly json?: boolean;
}

/** Plays a plan, with progress on standard error and the results on standard output. */
export async function runArena(plan: Plan, { json, ...pool }: ArenaOptions): Promise<void> {
  const stop = new AbortController();
  for (const name of STOP_SIGNALS) {
    process.on(name, () => {
      process.exitCode = SIGNALLED + constants.signals[name];
      stop.abort();
    });
  }
  // A reader that has gone away is no reason to fail.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  const saved = plan.save === undefined ? undefined : new SavedGames(plan.save, plan);
  const scoreboard = new Scoreboard(plan);
  const bar = new ProgressBar(process.stderr);
  // By the clock, so that the seconds go on while a slow bot thinks.
  const redrawing = setInterval(() => showProgress(bar, scoreboard), REDRAW_MS);
  try {
    await playBatches(batchesOf(plan), { ...pool, signal: stop.signal }, (report) => {
      scoreboard.add(report);
      saved?.add(report);
      if (!bar.isVisible) logProgress(scoreboard);
    });
  } finally {
    clearInterval(redrawing);
    bar.clear();
  }
  if (stop.signal.aborted) {
    console.error(`Stopped after ${scoreboard.gamesDone} of ${scoreboard.gamesDue} games.`);
  } else {
    const paints = colors.createColors(process.stdout.isTTY === true && process.stdout.hasColors());
    console.log(json ? JSON.stringify(scoreboard.results()) : makeReport(scoreboard.results(), paints));
  }
  const savedCount = saved?.finish() ?? 0;
  if (savedCount > 0) {
    const games = counted(savedCount, "game");
    console.error(printable(`Saved ${games} in ${plan.save}. Step through one with: flotilla replay FILE`));
  }
}

function showProgress(bar: ProgressBar, { gamesDone, gamesDue }: Scoreboard): void {
  bar.show(gamesDone / gamesDue, `${gamesDone} of ${gamesDue} games, ${Math.floor(process.uptime())} s`);
}

/** A line at each tenth of the run, for a log. */
function logProgress({ gamesDone, gamesDue }: Scoreboard): void {
  const tenthsAt = (games: number): number => Math.floor((10 * games) / gamesDue);
  if (tenthsAt(gamesDone) > tenthsAt(gamesDone - 1))
    console.error(`Played ${gamesDone} of ${gamesDue} games`);
}
