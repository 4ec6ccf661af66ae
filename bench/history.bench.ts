// What a long history costs: both front ends with 10,000 games kept, beside the same with none.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../scripts/chromium.ts";
import { itemAt } from "../src/core/result.ts";
import { makeBackup } from "../src/play/backup.ts";
import { nameOf } from "../src/play/history.ts";
import { outcomeOf, savedGameFormat } from "../src/play/saved-game.ts";
import { changeTally } from "../src/play/tally.ts";
import { button } from "../test/support/browser.ts";
import { playedMatch } from "../test/support/matches.ts";
import { COMMAND, startServer } from "../test/support/server.ts";
import { historyOn, memoryStorage } from "../test/support/storage.ts";
import { LAUNCHERS, time } from "./launch.ts";
import { quantile, report } from "./report.ts";

const GAMES = 10_000;
const PAIRS = 31;
const SLOWDOWN = { atMost: 1.2 };
const FIRST_PAGE = { atMost: 300 };

const folder = mkdtempSync(join(tmpdir(), "flotilla-history-"));
const [empty, full, backup] = [join(folder, "empty"), join(folder, "full"), join(folder, "backup.json")];

/** Whole games of Battleship, as a data folder and as a backup. */
async function makeGames(): Promise<void> {
  const storage = memoryStorage();
  const history = historyOn(storage);
  const matches = Array.from({ length: 50 }, (_, seed) => playedMatch(`${seed}`));
  const games = Array.from({ length: GAMES }, (_, index) => {
    const { record, status } = itemAt(matches, index % matches.length);
    return {
      ...history.begin("battleship"),
      record: { ...record, seed: `${index}` },
      outcome: outcomeOf(status),
      isCounted: true,
    };
  });
  for (const game of games) history.storage.save(nameOf(game.id), savedGameFormat, game);
  changeTally(history.storage, games, 1);
  history.makeLatest(itemAt(games, GAMES - 1));
  mkdirSync(join(full, "history"), { recursive: true });
  for (const [name, text] of Object.entries<string>(storage.texts)) writeFileSync(join(full, name), text);
  writeFileSync(backup, await makeBackup(history));
}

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

async function reportMedian(label: string, timeOnce: () => Promise<number>): Promise<void> {
  const times: number[] = [];
  for (let run = 0; run < PAIRS; run++) times.push(await timeOnce());
  report(label, quantile(times, 0.5), "ms", FIRST_PAGE);
}

/** From the start of a fresh load until an element is in the page, by the page's own clock. */
async function timeLoad(page: Page, address: string, selector: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate<number>(`new Promise((resolve) => {
    const check = () => document.querySelector('${selector}') && resolve(performance.now());
    new MutationObserver(check).observe(document, { childList: true, subtree: true });
    check();
  })`);
}

await makeGames();
const inTerminal = (hasGames: boolean, args: string[], prompt: string): Promise<number> =>
  time(LAUNCHERS["full screen"], hasGames ? full : empty, [COMMAND, ...args], prompt);
await compare("Terminal: the menu", (hasGames) => inTerminal(hasGames, [], "Enter play"));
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
  await used.goto(`${server.address}#/history`);
  const [chooser] = await Promise.all([used.waitForEvent("filechooser"), button(used, "Import").click()]);
  const started = performance.now();
  await chooser.setFiles(backup);
  await used.getByRole("heading", { name: `${GAMES} games` }).waitFor({ timeout: 300_000 });
  report("Page: importing them all", (performance.now() - started) / 1000, "s");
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
