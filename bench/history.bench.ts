// What a long history costs: both front ends with 10,000 games kept, beside the same with none.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/chromium.ts";
import { COMMAND, startServer } from "../test/support/server.ts";
import { LAUNCHERS, time } from "./launch.ts";
import { GAMES, importInto, makeLongHistory, reportMedian, timeLoad } from "./long-history.ts";
import { quantile, report } from "./report.ts";

const PAIRS = 31;
const SLOWDOWN = { atMost: 1.2 };

/** The medians of two timings that take turns. */
async function compare(label: string, timeWith: (hasGames: boolean) => Promise<number>): Promise<void> {
  const [none, many]: [number[], number[]] = [[], []];
  for (let pair = 0; pair < PAIRS; pair++) {
    none.push(await timeWith(false));
    many.push(await timeWith(true));
  }
  const [before, after] = [quantile(none, 0.5), quantile(many, 0.5)];
  report(`${label} (${after.toFixed(0)} ms to ${before.toFixed(0)} ms)`, after / before, "×", SLOWDOWN);
}

const { folder, home: full, backup } = await makeLongHistory();
const empty = join(folder, "empty");
const inTerminal = (hasGames: boolean, args: string[], prompt: string): Promise<number> =>
  time(LAUNCHERS["full screen"], hasGames ? full : empty, [COMMAND, ...args], prompt);
await compare("Terminal: the menu", (hasGames) => inTerminal(hasGames, [], "Enter play"));
await reportMedian("Terminal: the menu's tallies", () => inTerminal(true, [], "Wins"));
await compare("Terminal: Battleship", (hasGames) => inTerminal(hasGames, ["battleship"], "Place your"));
await reportMedian("Terminal: the history's first page", () =>
  inTerminal(true, ["history"], `1 of ${GAMES}`),
);

const server = await startServer();
const browser = await chromium.launch(chromiumOptions());
try {
  const [fresh, used] = [
    await browser.newPage({ serviceWorkers: "block" }),
    await browser.newPage({ serviceWorkers: "block" }),
  ];
  await importInto(used, server.address, backup);
  const inPage = (hasGames: boolean, route: string, selector: string): Promise<number> =>
    timeLoad(hasGames ? used : fresh, server.address + route, selector);
  await compare("Page: the menu", (hasGames) => inPage(hasGames, "", ".game-card"));
  await compare("Page: Battleship", (hasGames) => inPage(hasGames, "#/battleship", ".battle"));
  await reportMedian("Page: the history's first page", () => inPage(true, "#/history", ".history li"));
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}
