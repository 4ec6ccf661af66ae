import { readFileSync } from "node:fs";
import { sticks } from "../../src/games/sticks/game.ts";
import {
  announcements,
  button,
  expect,
  expectAccessible,
  listen,
  openSavedGame,
  pauseClock,
  saveGame,
  test,
} from "../support/browser.ts";
import {
  detail,
  expectGauges,
  fileOf,
  layoutsOf,
  matchOf,
  outcome,
  resume,
  soundWith,
  tally,
} from "../support/play-area.ts";

const PERFECT = { level: "perfect" };
const COMPUTER_PAUSE = 1000;

/** Opens a game with the clock held, so that the computer answers only when the test lets it. */
async function holdClock(page, open) {
  await page.clock.install();
  await open();
  await expect(page.locator(".gauges")).toBeVisible();
  await pauseClock(page);
}

async function playOut(page, choose) {
  while (!(await outcome(page).isVisible())) {
    const [, sum] = (await page.locator(".gauge b").allTextContents()).map(Number);
    await page.keyboard.press(String(choose(sum)));
    await page.clock.runFor(COMPUTER_PAUSE);
  }
}

test.describe("21 Sticks", () => {
  test("is won against the perfect level by whoever knows the secret", async ({ page }) => {
    await holdClock(page, () => page.goto("./#/sticks"));
    await expect(page.getByRole("radio", { name: "Random" })).toBeChecked();
    await expectGauges(page, { Turn: 1, Sum: 0 });
    await page.getByRole("radio", { name: "Perfect" }).check();
    const layouts = await layoutsOf(page, ".stick-row", ".play-buttons");
    await playOut(page, (sum) => (sum % 3 === 0 ? 2 : 1));
    await page.clock.resume();
    await expect(outcome(page)).toContainText("You win");
    await expectGauges(page, { Turn: 14 });
    await expect(page.getByRole("main")).toContainText("It was won on turn 1");
    expect(await layoutsOf(page, ".stick-row", ".play-buttons")).toEqual(layouts);
    await button(page, "Show the secret").click();
    await expect(page.locator(".secret")).toHaveText(["2", "5", "8", "11", "14", "17", "20"]);
    await expectAccessible(page);

    await button(page, "Play again").click();
    await expectGauges(page, { Turn: 1, Sum: 0 });
    await expect(page.getByRole("radio", { name: "Perfect" })).toBeChecked();
    await expect(tally(page)).toContainText("Won 1 · Lost 0");
  });

  test("takes no other number, and is lost after one slip, which the review points out", async ({ page }) => {
    await holdClock(page, () => resume(page, matchOf(sticks, PERFECT, [2, 1])));
    await page.keyboard.press("3");
    await expect(detail(page)).toHaveText('"3" is not a move. Place 1 or 2 sticks.');
    await expectGauges(page, { Turn: 3, Sum: 3 });
    await playOut(page, () => 1);
    await page.clock.resume();
    await expect(outcome(page)).toContainText("You lose You brought the sum to 21 on turn 15.");
    await expect(page.getByRole("main")).toContainText(
      "It was lost on turn 3: you left the sum at 4, where 5 would have won.",
    );
    await expect(page.locator(".stick-place.decisive")).toHaveText(["4"]);
    await expect(tally(page)).toContainText("Won 0 · Lost 1");
  });

  test("lays sticks down with a sound, and announces both sides' turns", async ({ page }) => {
    await listen(page);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await resume(page, matchOf(sticks, PERFECT));
    expect(await soundWith(page, "stick-fall", () => button(page, "Place 1 stick").click())).not.toBe("");
    await expect(announcements(page).locator("p")).toHaveText([
      "You place 1 stick. Turn: 2 Sum: 1",
      "Computer places 1 stick. Turn: 3 Sum: 2",
    ]);
  });

  test("loses nothing to a reload or an undone Restart while the computer thinks", async ({ page }) => {
    await holdClock(page, () => resume(page, matchOf(sticks, PERFECT)));
    await button(page, "Place 1 stick").click();
    await expect(page.getByText("Computer is thinking…")).toBeVisible();
    await button(page, "Restart").click();
    await page.clock.runFor(COMPUTER_PAUSE);
    await expectGauges(page, { Turn: 1, Sum: 0 });
    await button(page, "Undo").click();
    await button(page, "Place 2 sticks").click();
    await page.reload();
    await expectGauges(page, { Turn: 5, Sum: 5 });
  });

  test("opens a file that stops before the computer's turn, and saves the answer", async ({ page }) => {
    await page.goto("./");
    await openSavedGame(page, "sticks.json", fileOf(matchOf(sticks, PERFECT, [1])));
    await expectGauges(page, { Turn: 3, Sum: 2 });
    expect(JSON.parse(readFileSync(await saveGame(page), "utf8")).moves).toHaveLength(2);
  });
});
