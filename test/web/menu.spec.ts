import { dice } from "../../src/games/dice/game.ts";
import { sticks } from "../../src/games/sticks/game.ts";
import { button, expect, expectNoSidewaysScroll, notices, store, test } from "../support/browser.ts";
import { matchOf, resume, SCREENS } from "../support/play-area.ts";

const TITLES = ["Battleship", "Find the Battleship", "21 Sticks", "Dice", "Battleship Solitaire"];
const link = (page, name) => page.getByRole("link", { name, exact: true });

test.describe("The menu", () => {
  test("shows every game with its picture, at every size, and leads to each", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("heading", { level: 2 })).toHaveText(TITLES);
    await expect(page.locator(".game-picture > *")).toHaveCount(5);
    await page
      .locator("main img")
      .evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
    await expect(link(page, "Play Dice")).toBeInViewport({ ratio: 1 });
    for (const size of SCREENS) {
      await page.setViewportSize(size);
      await expectNoSidewaysScroll(page);
    }
    for (const title of TITLES) {
      await link(page, `Play ${title}`).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      await button(page, "Exit").click();
    }
  });

  test("says which games can be continued, and gives the tally of the others", async ({ page }) => {
    await resume(page, matchOf(sticks, { level: "random" }, [1, 1]));
    await resume(page, matchOf(dice, { rolls: [6, 6, 6, 6, 6] }, Array(4).fill("roll")));
    await button(page, "Roll").click();
    await button(page, "Exit").click();
    await expect(page.locator(".game-card", { hasText: "Dice" })).toContainText("Won 1 · Lost 0");
    await expect(page.locator("a.primary")).toHaveText([
      "Play Battleship",
      "Play Find the Battleship",
      "Continue 21 Sticks",
      "Play Dice",
      "Play Battleship Solitaire",
    ]);
  });

  test("reports a damaged save, and still offers its game", async ({ page }) => {
    await store(page, { "find-game.json": "{" });
    await page.goto("./");
    await expect(notices(page)).toContainText("find-game.json");
    await expect(link(page, "Play Find the Battleship")).toBeVisible();
  });
});
