import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../core/result.ts";
import { counted, printable } from "../core/text.ts";
import { HtmlReport } from "./html/html-report.ts";
import { makeMarksCsv } from "./marks-csv.ts";
import { prepareFile, writing } from "./output-files.ts";
import { type PoolOptions, playBatches } from "./pool.ts";
import { paintsForOutput } from "./printing.ts";
import { Progress } from "./progress.ts";
import { makeClassReport, makeReport } from "./report.ts";
import { type Results, resultsOf } from "./results.ts";
import { SavedGames } from "./saved-games.ts";
import { Schedule } from "./schedule.ts";
import { Scoreboard } from "./scoreboard.ts";
import { isClass, type Plan } from "./series.ts";

/** Where the results go, besides standard output. */
export interface Outputs {
  readonly json?: boolean;
  readonly csv?: string;
  readonly report?: string;
  readonly save?: string;
}

/** Plays a plan, with progress on standard error and the results on standard output. A run that ends early gives the results so far. */
export async function runArena(
  plan: Plan,
  { json, csv, report, save }: Outputs,
  pool: PoolOptions,
): Promise<void> {
  // Each throws if it cannot be written, so that this is known before any game is played.
  const csvFailure = `The marks cannot be written to ${csv}.`;
  if (csv) writing(csvFailure, () => prepareFile(csv));
  const pages = report ? new HtmlReport(report, plan) : undefined;
  const saved = save ? new SavedGames(save, plan) : undefined;

  const settings = { ...plan.settings, keepsGames: Boolean(pages ?? saved), studiesPlay: Boolean(pages) };
  const scoreboard = new Scoreboard(settings.rules);
  const schedule = new Schedule(plan, scoreboard);
  const progress = new Progress(schedule);
  const failures: unknown[] = [];
  await playBatches(schedule, settings, pool, (series, game) => {
    for (const listener of [scoreboard, progress, pages, saved]) listener?.add(series, game);
  }).catch((error: unknown) => failures.push(error));
  progress.end();

  const isStopped = pool.signal.aborted || failures.length > 0;
  if (isStopped) console.error(`Stopped after ${progress.count}.`);
  const results: Results = { ...resultsOf(plan, scoreboard), ...(isStopped && { stopped: true }) };
  /** One file that cannot be written must not cost the run the others. */
  const deliver = (write: () => string | undefined): void => {
    try {
      const note = write();
      if (note) console.error(printable(note));
    } catch (error) {
      failures.push(error);
    }
  };
  if (progress.gamesDone > 0) {
    const makeText = isClass(plan) ? makeClassReport : makeReport;
    console.log(json ? JSON.stringify(results) : makeText(results, paintsForOutput()));
    deliver(() => {
      if (csv) writing(csvFailure, () => writeFileSync(csv, makeMarksCsv(results)));
      return csv && `Wrote the marks to ${csv}`;
    });
    deliver(() => {
      pages?.write(results);
      return report && `Wrote the report. Open ${join(report, "index.html")}`;
    });
  }
  deliver(() => {
    const count = saved?.finish();
    return count
      ? `Saved ${counted(count, "game")} in ${save}. Step through one with: flotilla replay FILE`
      : undefined;
  });
  if (failures.length > 0) throw new Error(failures.map(messageOf).join(" "));
}
