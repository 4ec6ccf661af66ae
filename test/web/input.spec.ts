// What people really press and type, and what their browsers do to the page.
import { dice } from "../../src/games/dice/game.ts";
import { find } from "../../src/games/find/game.ts";
import { findSetup } from "../../src/games/find/setup.ts";
import {
  cell,
  ENEMY,
  expectShip,
  fireAt,
  loggedShots,
  pointAt,
  resume,
  SMALL_RULES,
  savedMatch,
  secretsOf,
  ship,
} from "../support/battleship-page.ts";
import { announcements, button, expect, PHONE, test } from "../support/browser.ts";
import { playedMatch } from "../support/matches.ts";
import { expectGauges, matchOf, resume as resumeGame } from "../support/play-area.ts";

const begun = playedMatch("input").rewind(2);
const { hulls, water } = secretsOf(begun);

/** Presses a key of another keyboard, which Playwright's own cannot. */
async function pressForeign(page, key, code) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await browser.send("Input.dispatchKeyEvent", { type, key, code });
  await browser.detach();
}

test("a typed square places a ship, fires and marks, wherever the focus is", async ({ page }) => {
  await page.goto("./?seed=typing#/battleship");
  await button(page, "Clear").click();
  await page.keyboard.type("b2\n");
  await expectShip(page, "Aircraft Carrier", "horizontal, at B2");
  await expect(ship(page, "Battleship")).toBeFocused();
  // R, on a Russian keyboard.
  await pressForeign(page, "к", "KeyR");
  await page.keyboard.type("d4\n");
  await expectShip(page, "Battleship", "vertical, at D4");

  await button(page, "Random").click();
  await page.keyboard.type("e5\n");
  await expect(loggedShots(page).last()).toContainText("You E5");
  await expect(cell(page, ENEMY, "E5")).toBeFocused();

  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("z9\n");
  await expect(page.locator(".typed-square")).toContainText("Z9 is off the board");
  await page.keyboard.type("a 11");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("0\n");
  await expect(cell(page, ENEMY, "A10")).not.toHaveAccessibleName(/untouched/);
  await expect(cell(page, ENEMY, "F5")).toHaveAccessibleName("F5, untouched");

  await page.goto("./?seed=typing#/odds");
  await cell(page, ENEMY, "A1").focus();
  await page.keyboard.type("7c\n");
  await expect(cell(page, ENEMY, "C7")).toHaveAccessibleName("C7, miss");
});

test("a row and column that are typed on Find's map unmask that square", async ({ page }) => {
  await resumeGame(
    page,
    matchOf(find, findSetup({ name: "Ada", difficulty: "beginner", sonar: false }, "typing").value),
  );
  await page.keyboard.type("3 15\n");
  await expectGauges(page, { Steps: 1 });
  await expect(page.locator('[aria-label^="Row 3, column 15,"]')).not.toHaveAccessibleName(/masked/);
});

test("W tells what is left, and the focus stays on the screen when its button goes", async ({ page }) => {
  await resume(page, begun);
  await fireAt(page, [hulls[0][0], ...hulls[4]]);
  await page.keyboard.press("w");
  await expect(announcements(page)).toContainText(
    `Open hits: ${hulls[0][0]}. Enemy ships afloat: Aircraft Carrier (5), Battleship (4), Cruiser (3)`,
  );
  await expect(page.locator(".typed-square")).toHaveCount(0);

  const situation = page.locator(".situation");
  await button(page, "Restart").press("Enter");
  for (const name of ["Exit", "Undo"]) {
    await page.keyboard.press("Tab");
    await expect(button(page, name)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await expect(situation).toBeFocused();

  await resume(page, playedMatch("input", SMALL_RULES));
  await button(page, "Review").press("Enter");
  await expect(page.locator(".review-verdict h2")).toBeFocused();
  for (const name of ["Back to the game", "Play again"]) {
    await button(page, name).press("Enter");
    await expect(situation).toBeFocused();
  }
  await expect(situation).toContainText("Place your fleet");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap beside a dialog closes it, and fires at nothing", async ({ page }) => {
    await resume(page, begun);
    const { x, y } = await pointAt(page, ENEMY, "J5");
    await page.locator(".bar [data-icon=help]").tap();
    await expect(page.getByRole("dialog").getByRole("listitem").first()).toBeVisible();
    const dialog = await page.getByRole("dialog").boundingBox();
    expect(y).toBeGreaterThan(dialog.y + dialog.height);
    await page.touchscreen.tap(x, y);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect((await savedMatch(page)).view(0).shots).toEqual([]);
  });
});

/** Does what Chrome's translation does: it swaps each text node for a pair of `<font>` elements. */
const translateToCapitals = (page) =>
  page.evaluate(() => {
    const texts = [...document.querySelectorAll("main :not(font)")].flatMap((parent) => [
      ...parent.childNodes,
    ]);
    for (const text of texts.filter((node) => node instanceof Text && node.data.trim())) {
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
      text.replaceWith(font);
    }
  });

test("text stays current after the browser has translated it", async ({ page }) => {
  await resumeGame(page, matchOf(dice, { rolls: [6, 1, 4, 3, 5] }, ["roll"]));
  const [headline, chance] = [page.locator(".play-headline"), page.locator(".dice-chance")];
  for (const [now, next, odds] of [
    ["YOU NEED 13 MORE", "You need 12 more", "81 in 216"],
    ["YOU NEED 12 MORE", "You need 8 more", "15 in 36"],
  ]) {
    await translateToCapitals(page);
    await expect(headline).toHaveText(now);
    await page.keyboard.press("Enter");
    await expect(headline).toHaveText(next);
    await expect(chance).toContainText(odds);
    await expect(chance).toContainText("CHANCE OF WINNING");
  }

  await translateToCapitals(page);
  await headline.evaluate((parent) => parent.querySelector("font").replaceWith("You need 8 more"));
  await expect(headline).toHaveText("You need 8 more");

  await resume(page, begun);
  await translateToCapitals(page);
  await fireAt(page, [water[0]]);
  await expect(page.locator(".detail")).toHaveText(
    new RegExp(`^You fire at ${water[0]}: miss ?Computer fires`),
  );
});
