// A history of 10,000 games, and the timing of screens that open on it.

import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { COMPUTER } from "../src/core/game.ts";
import { itemAt, unwrap } from "../src/core/result.ts";
import { Habits, habitsAfter } from "../src/games/battleship/opponents/habits.ts";
import { CLASSIC_RULES, PRESETS } from "../src/games/battleship/rules/presets.ts";
import { LEVELS } from "../src/games/battleship/rules/state.ts";
import { habitsDocument } from "../src/play/battleship/computer.ts";
import { makeBackup } from "../src/play/storage/backup.ts";
import { outcomeOf } from "../src/play/storage/saved-game.ts";
import { button } from "../test/support/browser.ts";
import { playedMatch } from "../test/support/matches.ts";
import { historyOn, memoryStorage } from "../test/support/storage.ts";
import { quantile, report } from "./report.ts";

export const GAMES = 10_000;
const RUNS = 31;
const FIRST_PAGE = { atMost: 300 };

/** Games of Battleship at every level, some under Salvo, assisted or unfinished, as a data folder and as a backup. */
export async function makeLongHistory(
  count = GAMES,
): Promise<{ folder: string; home: string; backup: string }> {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-history-"));
  const [home, backup] = [join(folder, "full"), join(folder, "backup.json")];
  const storage = memoryStorage();
  const history = historyOn(storage);
  const matches = Array.from({ length: 50 }, (_, seed) => {
    const rules = seed % 7 === 1 ? PRESETS.Salvo : CLASSIC_RULES;
    const match = playedMatch(`${seed}`, rules, { opponent: itemAt(LEVELS, seed % LEVELS.length) });
    return seed % 11 === 0 ? match.rewind(8) : match;
  });
  const games = Array.from({ length: count }, (_, index) => {
    const { record, status } = itemAt(matches, index % matches.length);
    return {
      ...history.begin("battleship"),
      record: { ...record, seed: `${index}`, assisted: index % 13 === 0 || undefined },
      outcome: outcomeOf(status),
      isCounted: status.over,
    };
  });
  for (const game of games) history.files.write(game);
  history.makeLatest(itemAt(games, count - 1));
  const habits = matches.reduce((known, match) => habitsAfter(known, match.view(COMPUTER)), Habits.none);
  history.storage.update(habitsDocument, () => habits);
  mkdirSync(join(home, "history"), { recursive: true });
  for (const [name, text] of Object.entries<string>(storage.texts)) writeFileSync(join(home, name), text);
  writeFileSync(backup, await unwrap(await makeBackup(history)).text());
  return { folder, home, backup };
}

export async function importInto(page: Page, address: string, backup: string, count = GAMES): Promise<void> {
  await page.goto(`${address}#/history`);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").click()]);
  const started = performance.now();
  await chooser.setFiles(backup);
  await page
    .getByRole("heading", { name: `${count.toLocaleString("en")} games` })
    .waitFor({ timeout: 3_600_000 });
  report("Page: importing them all", (performance.now() - started) / 1000, "s");
}

export async function reportMedian(label: string, timeOnce: () => Promise<number>): Promise<void> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) times.push(await timeOnce());
  report(label, quantile(times, 0.5), "ms", FIRST_PAGE);
}

/** From the start of a fresh load until an element is in the page, by the page's own clock. */
export async function timeLoad(page: Page, address: string, selector: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate<number>(`new Promise((resolve) => {
    const check = () => document.querySelector('${selector}') && resolve(performance.now());
    new MutationObserver(check).observe(document, { childList: true, subtree: true });
    check();
  })`);
}
