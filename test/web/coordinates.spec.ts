import { cell, ENEMY, loggedShots, OWN, waters } from "../support/battleship-page.ts";
import { announcements, button, expect, expectAccessible, PHONE, test } from "../support/browser.ts";

test("a game in four quadrants is named so on the boards, in words and in its review", async ({ page }) => {
  await page.goto("#/battleship");
  await button(page, "Classic rules…").click();
  await page.getByLabel("Four quadrants").check();
  await page.getByText("House rules", { exact: true }).click();
  await expect(page.getByLabel("Field size")).toHaveValue("11");
  await page.getByLabel("Field size").fill("7");
  await page.getByLabel("Ship lengths").fill("7");
  await button(page, "Use these rules").click();

  await page.keyboard.type("-3,3\n");
  await expect(cell(page, OWN, "(3, 3)")).toHaveAccessibleName("(3, 3), untouched, Supercarrier");
  await page.keyboard.type("(-2, 3)\n");
  await expect(loggedShots(page).last()).toContainText("You (-2, 3)");
  await expect(announcements(page)).toContainText(
    /You fire at \(-2, 3\): .*Computer fires at \(-?\d, -?\d\)/,
  );
  await cell(page, ENEMY, "(-2, 3)").click();
  await expect(page.locator(".situation")).toContainText("(-2, 3) is already marked");
  await button(page, "Hint").click();
  await expect(page.locator(".situation")).toContainText(/best chance of a hit is at \(-?\d, -?\d\)/);

  await page.reload();
  await expect(cell(page, ENEMY, "(0, 0)")).toBeVisible();
  await waters(page, ENEMY).evaluate((grid) => {
    for (const square of grid.querySelectorAll("[role=gridcell]")) square.click();
  });
  await button(page, "Review").click();
  await expect(page.locator(".step-words")).toContainText(/fired at \(-?\d, -?\d\)/);
  await button(page, "Options").click();
  await page.getByLabel("Letters").check();
  await expect(page.locator(".step-words")).toContainText(/fired at [A-G]\d/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a point must be named, and a slip costs no shot", async ({ page }) => {
    const pad = page.getByRole("form", { name: "Name your point" });
    const press = async (...keys) => {
      for (const key of keys) await button(pad, key).tap();
    };
    await page.goto("#/coordinates/quadrants");
    await cell(page, ENEMY, "(-2, 3)").tap();
    await press("3", "Comma", "Minus", "2", "Fire");
    await expect(pad).toContainText("(3, -2) is another point. You swapped x and y.");
    await expect(page.locator(".named-point")).toHaveText("(3, -2)");
    await expectAccessible(page);
    await press("2", "Fire");
    await expect(pad).toContainText("Give two numbers");
    await press("Comma", "4", "Erase", "3", "Fire");
    await expect(pad).toContainText("The sign of x is wrong. Left of 0 is minus. Your point is (-2, 3).");
    await expect(page.locator(".solo-count")).toHaveText("Shots 0");
    await press("Minus", "2", "Comma", "3", "Fire");
    await expect(page.locator(".solo-head")).toContainText("You fire at (-2, 3): ");

    await page.reload();
    await expect(page.locator(".solo-count")).toHaveText("Shots 1");
    await expect(page.locator(".slip-counts dd")).toHaveText(["1", "1", "0", "0"]);

    await cell(page, ENEMY, "(0, 0)").press("Enter");
    await expect(pad.getByRole("textbox")).toBeFocused();
    await page.keyboard.type("0 0\n");
    await expect(page.locator(".solo-count")).toHaveText("Shots 2");
    await expect(cell(page, ENEMY, "(0, 0)")).toBeFocused();

    await page.goto("#/battleship");
    await expect(cell(page, OWN, "A1")).toBeVisible();
  });
});
