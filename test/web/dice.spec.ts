import { readFileSync } from "node:fs";
import { dice } from "../../src/games/dice/game.ts";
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
  expectGauges,
  inTerminal,
  layoutsOf,
  matchOf,
  outcome,
  resume,
  soundWith,
  tally,
} from "../support/play-area.ts";

const NINETEEN = { rolls: [6, 1, 4, 3, 5] };
const EIGHTEEN = { rolls: [6, 1, 4, 3, 4] };
const rolled = (setup, count) => matchOf(dice, setup, Array(count).fill("roll"));
const chance = (page) => page.getByRole("region", { name: "Chance of winning" });

test.describe("Dice", () => {
  test("is won with 19, showing the exact chance before each roll", async ({ page }) => {
    await resume(page, rolled(NINETEEN, 0));
    const layouts = await layoutsOf(page, ".dice-tray", ".play-buttons");
    const steps = [
      ["3108 in 7776", 6],
      ["861 in 1296", 7],
      ["81 in 216", 11],
      ["15 in 36", 14],
      ["2 in 6", 19],
    ];
    for (const [index, [odds, sum]] of steps.entries()) {
      await expect(chance(page)).toContainText(odds);
      await page.keyboard.press("Enter");
      await expectGauges(page, { Sum: sum });
      await expect(announcements(page)).toContainText(
        `Roll ${index + 1}: ${NINETEEN.rolls[index]} Sum: ${sum}`,
      );
    }
    await expect(outcome(page)).toContainText("You win Your sum is 19");
    await expect(tally(page)).toContainText("Won 1 · Lost 0");
    expect(await layoutsOf(page, ".dice-tray", ".play-buttons")).toEqual(layouts);
  });

  test("is lost with exactly 18, which a double click does not sweep away", async ({ page }) => {
    await resume(page, rolled(EIGHTEEN, 4));
    await button(page, "Roll").dblclick({ delay: 20 });
    await expect(outcome(page)).toContainText("You lose Your sum is 18");
    await expectAccessible(page);
    await button(page, "Play again").click();
    await expectGauges(page, { Rolled: "0/5", Sum: 0 });
    await expect(tally(page)).toContainText("Won 0 · Lost 1");
  });

  test("keeps its outcome through one Enter too many", async ({ page }) => {
    await page.clock.install();
    await resume(page, rolled(NINETEEN, 4));
    await pauseClock(page);
    await page.keyboard.press("Enter");
    await expect(button(page, "Play again")).toBeFocused();
    await page.keyboard.press("Enter");
    await page.clock.runFor(1000);
    await expect(outcome(page)).toContainText("You win");
    await page.keyboard.press("Enter");
    await expectGauges(page, { Rolled: "0/5" });
  });

  test("rolls on Enter wherever the focus rests, but not behind a dialog", async ({ page }) => {
    await resume(page, rolled(NINETEEN, 0));
    await button(page, "How to play").click();
    await page.getByRole("dialog").getByText("Roll five dice").click();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await page.locator(".dice-tray").click();
    await page.keyboard.press("Enter");
    await expectGauges(page, { Rolled: "1/5" });
    await button(page, "Restart").click();
    await expect(button(page, "Roll")).toBeFocused();
  });

  test("tumbles with a sound, and loses nothing to a reload in mid-air", async ({ page }) => {
    await listen(page);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await resume(page, rolled(NINETEEN, 1));
    expect(await soundWith(page, "die-spin", () => button(page, "Roll").click())).not.toBe("");
    await page.keyboard.press("Enter");
    await page.reload();
    await expectGauges(page, { Rolled: "3/5", Sum: 11 });
  });

  test("goes on from a file, in the terminal or the page", async ({ page }) => {
    await resume(page, rolled(NINETEEN, 2));
    const file = await saveGame(page);
    expect(inTerminal(["dice", "--open", file], ["", "", ""])).toContain("Roll 5: 5  Sum: 19");
    await button(page, "Restart").click();
    await expectGauges(page, { Sum: 0 });
    await openSavedGame(page, "dice.json", readFileSync(file));
    await expectGauges(page, { Sum: 7 });
  });

  test("rolls the same dice for a seed as the terminal does", async ({ page }) => {
    const rolls = inTerminal(["dice", "--seed", "same"], Array(5).fill("")).match(/Roll \d: \d {2}Sum: \d+/g);
    expect(rolls).toHaveLength(5);
    await page.goto("./?seed=same#/dice");
    for (const roll of rolls) {
      await button(page, "Roll").click();
      await expect(page.getByRole("list", { name: "Dice" })).toContainText(roll);
    }
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
});
