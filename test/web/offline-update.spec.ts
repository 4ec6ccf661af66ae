import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { httpListener } from "../../src/server/http.ts";
import { Page } from "../../src/server/page.ts";
import { cell, ENEMY, fireAt, loggedShots } from "../support/battleship-page.ts";
import { test as base, button, expect, notices, storedRecord } from "../support/browser.ts";
import { serve, untilKept } from "../support/offline.ts";

/** The built page as a later build would be: every hashed file has another name, and the old ones are gone. */
function nextVersion(folder) {
  cpSync("dist/web", folder, { recursive: true, filter: (path) => !path.endsWith(".gz") });
  // The page works out the names of its packs of messages, so their folder is renamed instead.
  renameSync(join(folder, "assets/messages"), join(folder, "assets/next-messages"));
  const assets = readdirSync(join(folder, "assets")).filter((name) => name !== "next-messages");
  const renamed = (text) =>
    [...assets, "messages/"].reduce((changed, name) => changed.replaceAll(name, `next-${name}`), text);
  for (const file of ["index.html", "sw.js", ...assets.map((name) => `assets/${name}`)]) {
    const text = renamed(readFileSync(join(folder, file), "utf8")).replaceAll('revision:"', 'revision:"next');
    rmSync(join(folder, file));
    writeFileSync(join(folder, renamed(file)), text);
  }
  return folder;
}

const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use, { outputDir }) => {
    let page = new Page("dist/web");
    const { origin, stop } = await serve((request, response) => httpListener({ page })(request, response));
    const publish = () => {
      page = new Page(nextVersion(outputDir));
    };
    await use({ origin, publish });
    stop();
  },
  baseURL: ({ site }, use) => use(site.origin),
});

const versionOf = async (page) =>
  (await page.locator("script[src]").last().getAttribute("src")).includes("next-") ? "new" : "old";

async function downloadUpdate(page) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isWaiting = async () => (await navigator.serviceWorker.ready).waiting !== null;
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
}

test("an update leaves a game alone, is offered in the menu, waits for other tabs, and keeps the game", async ({
  page,
  context,
  site,
}) => {
  await page.goto("./#/battleship");
  await untilKept(page);
  await button(page, "Random").click();
  await fireAt(page, ["A1"]);
  await expect(loggedShots(page)).toHaveCount(2);
  site.publish();
  await downloadUpdate(page);
  // The coach's code has not been loaded yet, and the server no longer has it.
  await button(page, "Hint").click();
  await expect(page.getByText(/The best chance of a hit is at/).first()).toBeVisible();
  await expect(notices(page)).toHaveText("");
  expect(await versionOf(page)).toBe("old");
  const save = await storedRecord(page, "battleship");

  const other = await context.newPage();
  await other.goto("./");
  await button(other, "Update").click();
  await expect(notices(other)).toContainText("Close Flotilla's other tabs first");
  expect(await versionOf(other)).toBe("old");
  await other.close();
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);

  await button(page, "Exit").click();
  await expect(button(page, "Update")).toBeVisible();
  // A request during the switch wakes the old worker, and Chromium never stops one that a test is attached to.
  await page.reload({ waitUntil: "networkidle" });
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  expect(await versionOf(page)).toBe("new");
  await page.getByRole("link", { name: "Continue Battleship" }).click();
  await expect(cell(page, ENEMY, "A1")).toHaveAccessibleName(/miss|hit/);
  expect(await storedRecord(page, "battleship")).toEqual(save);
});

test("a reload offers an update that is waiting, and once all tabs are closed it needs no asking", async ({
  page,
  context,
  site,
}) => {
  await page.goto("./#/dice");
  await untilKept(page);
  site.publish();
  await downloadUpdate(page);
  await page.reload();
  await expect(button(page, "Update")).toBeVisible();

  await page.close();
  await expect(async () => {
    const later = await context.newPage();
    await later.goto("./#/dice");
    const version = await versionOf(later);
    await later.close();
    expect(version).toBe("new");
  }).toPass();
});
