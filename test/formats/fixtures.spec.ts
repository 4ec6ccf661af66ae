import { cell, ENEMY, expectShip, loggedShots } from "../support/battleship-page.ts";
import { button, expect, notices, store, test } from "../support/browser.ts";
import { DATA_V1, textsIn } from "../support/storage.ts";

test("the stored formats of version 1 all open in the page", async ({ page }) => {
  await store(page, textsIn(DATA_V1));
  await page.goto("./");
  await expect(page.getByRole("link", { name: /^Continue/ })).toHaveCount(4);
  await expect(page.getByText("Won 1 · Lost 2")).toBeVisible();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await page.goto("./#/odds");
  await expect(cell(page, ENEMY, "E5")).toHaveAccessibleName("E5, miss");
  await expect(cell(page, ENEMY, "B2")).toHaveAccessibleName("B2, hit");

  await page.goto("./#/battleship");
  await expect(loggedShots(page)).toHaveCount(28);
  await expect(cell(page, ENEMY, "D1")).toHaveAccessibleName("D1, sunk, Destroyer");
  await expect(page.getByText("assisted")).toBeVisible();
  await expect(notices(page)).toBeEmpty();

  await button(page, "Restart").click();
  await expect(page.getByText(/It knows 3 games/)).toBeVisible();
  await button(page, "Same layout as last time").click();
  await expectShip(page, "Patrol Boat", "horizontal, at E1");
});
