import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, notices, openSavedGame, test } from "../support/browser.ts";

const open = (page, name) => openSavedGame(page, name, readFileSync(`test/fixtures/${name}`));

test("a game of the arena opens in its review, which names the players and the forfeit", async ({ page }) => {
  await page.goto("#/");
  await open(page, "arena-solo-forfeit-v1.json");
  await expect(page.getByRole("heading", { name: "python3 crashy.py forfeits" })).toBeVisible();
  await expect(page.getByText("It said: IndexError: list index out of range")).toBeVisible();
  await expect(page.getByRole("radio")).toHaveCount(0);

  await open(page, "arena-duel-forfeit-v1.json");
  await page.getByRole("radio", { name: "hard" }).check();
  await button(page, "Next shot").click();
  await expect(page.getByText(/^Shot 2 of \d+\. Hard fired at/)).toBeVisible();
  await expectAccessible(page);

  await button(page, "Play Battleship").click();
  await expect(page.getByRole("combobox", { name: "Opponent" })).toHaveValue("normal");
});

test("an unfinished game against a bot says how to go on", async ({ page }) => {
  await page.goto("#/");
  await open(page, "bot-game-v1.json");
  await expect(page.getByText("This game needs its bot")).toBeVisible();
  await page.getByRole("grid", { name: "Enemy waters" }).getByRole("gridcell", { name: /^E5,/ }).click();
  await expect(notices(page)).toContainText("flotilla battleship --bot COMMAND --open FILE");
});
