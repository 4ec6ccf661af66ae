import { enemySecrets, fireAt, outcome } from "../support/battleship-page.ts";
import { button, expect, expectAccessible, test } from "../support/browser.ts";

test("a win over the first captain earns stars, shows the habit and opens the next", async ({ page }) => {
  await page.goto("./#/captains/rocco");
  await expect(page.getByText("Beat Pip to meet Rocco.")).toBeVisible();
  await page.getByRole("button", { name: /^Pip/ }).click();
  await button(page, "Play Pip").click();
  await button(page, "Random").click();
  await fireAt(page, (await enemySecrets(page)).ships);
  await expect(outcome(page)).toContainText("You win");
  await expect(page.locator(".stars-of-win")).toContainText(/Aim \d+/);
  await button(page, "Review").click();
  await expect(page.getByText("Every ship lies across, never down.")).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: "Next: Rocco" }).click();
  await expect(button(page, "Play Rocco")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Pip Stars: [123] of 3/ })).toBeVisible();
  await expectAccessible(page, ["light"]);
});
