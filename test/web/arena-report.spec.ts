import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { botSource } from "../arena/bot-source.ts";
import { button, expectAccessible } from "../support/browser.ts";
import { COMMAND } from "../support/server.ts";

const NAME = "<img src=x onerror=alert(1)> Zoë #1";
const NOTE = "</pre><script>alert(1)</script>";

test("the arena's report opens from disk, keeps names and notes as text, and steps through a game", async ({
  page,
}, info) => {
  const [folder, report] = [info.outputPath("class"), info.outputPath("report")];
  mkdirSync(folder);
  writeFileSync(join(folder, `${NAME}.cjs`), botSource(`console.error("${NOTE}")`));
  const options = ["--games", "2", "--size", "6", "--fleet", "3,2", "--timeout", "60000", "--no-sandbox"];
  execFileSync(process.execPath, [COMMAND, "arena", folder, "--report", report, ...options], {
    stdio: "pipe",
  });

  await page.setViewportSize({ width: 320, height: 664 });
  await page.goto(pathToFileURL(join(report, "index.html")).href);
  await expect(page.getByRole("img", { name: /mean shots/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: NAME }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(NAME);
  await expect(page.getByRole("region", { name: "Its worst game: transcript" })).toContainText(NOTE);

  await page.getByRole("slider").fill("1");
  await button(page, "Next").click();
  await expect(page.getByRole("status")).toHaveText(/^Shot 2 of \d+: A2, /);
  await expect(page.getByRole("table", { name: "Its worst game" }).locator("td span:visible")).toHaveText([
    "1",
    "2",
  ]);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
