import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { LANGUAGE_TAGS } from "../../src/web/app/languages.ts";
import { cell, ENEMY, fireAt, loggedShots } from "../support/battleship-page.ts";
import { button, chooseFile, expect, notices, test } from "../support/browser.ts";
import { serveStatic } from "../support/offline.ts";

const BUILT = "dist/web/flotilla.html";

async function save(page, label, path) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  await download.saveAs(path);
  return download.suggestedFilename();
}

async function saveOneFile(page, path) {
  await button(page, "Options").click();
  expect(await save(page, "Download flotilla.html", path)).toBe("flotilla.html");
  return pathToFileURL(path).href;
}

test("the one file comes from the server, copies itself, and is the whole page with no network", async ({
  page,
  context,
}, { outputDir }) => {
  expect(statSync(BUILT).size).toBeLessThan(1_500_000);
  await page.goto("./");
  const first = await saveOneFile(page, `${outputDir}/flotilla.html`);
  await context.setOffline(true);
  const requests = [];
  context.on("request", (request) => request.isNavigationRequest() || requests.push(request.url()));
  await page.goto(first);
  const file = await saveOneFile(page, `${outputDir}/für alle/flotilla (1).html`);

  await page.goto(`${file}#/battleship`);
  await page.getByLabel("Opponent").selectOption({ label: "Computer: expert" });
  await button(page, "Random").click();
  await fireAt(page, ["A1"]);
  await expect(loggedShots(page)).toHaveCount(2);
  await button(page, "Hint").click();
  await expect(page.getByText(/The best chance of a hit is at/).first()).toBeVisible();
  await page.reload();
  await expect(cell(page, ENEMY, "A1")).toHaveAccessibleName(/hit|miss/);
  await expect(notices(page)).toHaveText("");

  await page.goto(`${file}#/history`);
  await save(page, "Export everything", `${outputDir}/backup.json`);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await chooseFile(
    page,
    () => button(page, "Import").click(),
    "backup.json",
    readFileSync(`${outputDir}/backup.json`),
  );
  await expect(page.getByRole("link", { name: "Continue" })).toBeVisible();

  for (const route of ["room", "stranger", "friend", "room/12345678", `friend/${"a".repeat(32)}`]) {
    await page.goto(`${file}#/${route}`);
    await expect(page.getByRole("alert")).toContainText("This file has no live games");
  }

  await page.goto(`${file}#/challenge`);
  for (const name of ["Random", "Ready"]) await button(page, name).click();
  await expect(page.getByLabel("Code to share")).toHaveValue(/^flotilla#\/challenge\//);

  const texts = new Set();
  for (const tag of LANGUAGE_TAGS) {
    await page.goto(`${file}?lang=${tag}#/room`);
    texts.add(await page.getByRole("alert").textContent());
  }
  expect(texts.size).toBe(LANGUAGE_TAGS.length);
  expect(requests.filter((address) => !/^(data|blob):/.test(address))).toEqual([]);
});

test("a static host offers the one file, and says so when it cannot", async ({ page }, { outputDir }) => {
  const { origin, stop } = await serveStatic("/class/");
  await page.goto(`${origin}/class/`);
  await saveOneFile(page, `${outputDir}/flotilla.html`).finally(stop);
  expect(readFileSync(`${outputDir}/flotilla.html`).equals(readFileSync(BUILT))).toBe(true);
  await button(page, "Options").click();
  await button(page, "Download flotilla.html").click();
  await expect(notices(page)).toContainText("could not be downloaded");
});
