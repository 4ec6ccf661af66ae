import { dice } from "../../src/games/dice/game.ts";
import { announcements, button, expect, listen, pauseClock, test } from "../support/browser.ts";
import { expectGauges, layoutsOf, matchOf, outcome, resume, soundWith, tally } from "../support/play-area.ts";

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
});
