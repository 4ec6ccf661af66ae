// How soon the statistics open on a history of 10,000 games, in both front ends.
import { rmSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/chromium.ts";
import { COMMAND, startServer } from "../test/support/server.ts";
import { LAUNCHERS, time } from "./launch.ts";
import { importInto, makeLongHistory, reportMedian, timeLoad } from "./long-history.ts";
import { report } from "./report.ts";

const { folder, home, backup } = await makeLongHistory();
const server = await startServer();
const browser = await chromium.launch(chromiumOptions());
try {
  const stats = (...args: string[]): Promise<number> =>
    time(LAUNCHERS["by pipe"], home, [COMMAND, "stats", ...args]);
  report("Terminal: the first time, with no summaries", (await stats()) / 1000, "s");
  await reportMedian("Terminal: flotilla stats", stats);
  await reportMedian("Terminal: flotilla stats --json", () => stats("--json"));

  const page = await browser.newPage({ serviceWorkers: "block" });
  await importInto(page, server.address, backup);
  const open = (selector: string): Promise<number> => timeLoad(page, `${server.address}#/progress`, selector);
  const [allButAim, everything] = [".histogram", ".aim-chart[aria-busy=false]"];
  report("Page: the first time, all but aim", await open(allButAim), "ms");
  report("Page: the first time, with the aim of 40 games", (await open(everything)) / 1000, "s");
  await reportMedian("Page: progress", () => open(everything));
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}
