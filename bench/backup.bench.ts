// A backup that is larger than a tab's memory goes into the page and out again.
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/chromium.ts";
import { button } from "../test/support/browser.ts";
import { startServer } from "../test/support/server.ts";
import { importInto, makeLongHistory } from "./long-history.ts";
import { report } from "./report.ts";

const GAMES = 50_000;
const HEAP_MB = 256;

const { folder, backup } = await makeLongHistory(GAMES);
const profile = mkdtempSync(join(tmpdir(), "flotilla-profile-"));
const server = await startServer();
const { executablePath, args = [] } = chromiumOptions();
// Without a profile, Chromium keeps IndexedDB in memory.
const context = await chromium.launchPersistentContext(profile, {
  executablePath,
  args: [...args, `--js-flags=--max-heap-size=${HEAP_MB}`],
  serviceWorkers: "block",
});
try {
  const page = await context.newPage();
  await page.goto(server.address);
  const limit = await page.evaluate<number>("performance.memory.jsHeapSizeLimit");
  report("The tab's heap limit", limit / 2 ** 20, "MB");
  report(`The backup of ${GAMES} games`, statSync(backup).size / 1e6, "MB");
  await importInto(page, server.address, backup, GAMES);

  const started = performance.now();
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 0 }),
    button(page, "Export everything").click(),
  ]);
  const exported = await download.path();
  report("Page: exporting them all", (performance.now() - started) / 1000, "s");
  report("Games in the export", JSON.parse(readFileSync(exported, "utf8")).games.length, "", {
    atLeast: GAMES,
  });
} finally {
  await context.close();
  await server.stop();
  for (const made of [folder, profile]) rmSync(made, { recursive: true });
}
