import { PRESETS } from "../../src/games/battleship/rules/presets.ts";
import {
  cell,
  ENEMY,
  enemySecrets,
  expectShip,
  fireAt,
  loggedShots,
  newMatch,
  OWN,
  outcome,
  resume,
  ship,
  squareNames,
  squaresWith,
  waters,
} from "../support/battleship-page.ts";
import { announcements, button, expect, expectAccessible, pauseClock, test } from "../support/browser.ts";

const openRules = (page) => page.getByRole("button", { name: /rules…$/ }).click();
const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name }).check();

async function setHouseRules(page, size, lengths) {
  await page.getByLabel("Field size").fill(size);
  await page.getByLabel("Ship lengths").fill(lengths);
  await button(page, "Use these rules").click();
}

test.describe("Battleship's house rules in the page", () => {
  test("Salvo marks, unmarks and then fires a shot for each ship afloat", async ({ page }) => {
    await resume(page, newMatch("salvo"));
    await openRules(page);
    await choose(page, "Game", "Salvo");
    await button(page, "Use these rules").click();
    await button(page, "Random").click();
    const { water, hulls } = await enemySecrets(page);
    await fireAt(page, [water[0], water[1], water[0], ...hulls[4]]);
    await button(page, "Fire salvo 3/5").click();
    await expect(page.locator("main").getByText("Mark 2 more squares first.")).toBeVisible();
    await expect(waters(page, ENEMY).getByRole("gridcell", { selected: true })).toHaveCount(3);
    expect(await squaresWith(page, ENEMY, "untouched")).toHaveLength(100);
    await expectAccessible(page);
    await fireAt(page, [water[2], water[3]]);
    await button(page, "Fire salvo 5/5").click();
    for (const told of [page.locator(".situation"), announcements(page)])
      await expect(told).toContainText("You: 2 hits in 5 shots. Sunk: Destroyer.");
    await expect(loggedShots(page).filter({ hasText: "Computer" })).toHaveCount(4);
    await expect(cell(page, ENEMY, water[0])).toHaveAccessibleName(/untouched/);
  });

  test("Sea Battle fires again after a hit, and marks the water round a wreck", async ({ page }) => {
    await resume(page, newMatch("sea battle", { rules: PRESETS["Sea Battle"] }));
    await button(page, "Random").click();
    const { hulls } = await enemySecrets(page);
    await fireAt(page, hulls[0]);
    await expect(loggedShots(page)).toHaveCount(hulls[0].length);
    await expect(page.getByText("A hit! Fire again")).toBeVisible();
    expect((await squaresWith(page, ENEMY, "miss")).length).toBeGreaterThanOrEqual(6);
    await fireAt(page, hulls.slice(1).flat());
    await expect(outcome(page)).toContainText("You sank the enemy fleet in 20 shots");
    expect(await squaresWith(page, OWN, "untouched")).toHaveLength(100);
  });

  test("a fleet that cannot fit is refused with the reason, and other rules are remembered", async ({
    page,
  }) => {
    await page.goto("./#/battleship");
    await openRules(page);
    await page.getByText("House rules", { exact: true }).click();
    for (const [size, lengths, reason] of [
      ["21", "3", "6 to 20 squares a side"],
      ["6", "7", "A ship of 7 squares is too long"],
      ["6", "5,5,5,5,5,5,5,5", "40 squares are more than fit"],
      ["6", "many", '"many" is not a fleet'],
    ]) {
      await setHouseRules(page, size, lengths);
      await expect(page.getByRole("dialog").getByRole("alert")).toContainText(reason);
    }
    await setHouseRules(page, "20", "8 2");
    await page.getByLabel("Opponent").selectOption("hard");
    await page.reload();
    await button(page, "Restart").click();
    await button(page, "Random").click();
    await expect(waters(page, ENEMY)).toBeInViewport({ ratio: 1 });
    expect(await squareNames(page, ENEMY)).toHaveLength(400);
    await fireAt(page, (await enemySecrets(page)).ships);
    await expect(outcome(page)).toContainText("You sank the enemy fleet in 10 shots");
  });

  test("a large field takes typed squares, for placing and for firing", async ({ page }) => {
    await resume(page, newMatch("large", { rules: { ...PRESETS.Classic, size: 12 } }));
    await ship(page, "Cruiser").click();
    await page.getByLabel("Place at").fill("l 12");
    await button(page, "Place").click();
    await expectShip(page, "Cruiser", "at L10");
    await button(page, "Random").click();
    for (const typed of ["M1", "k11"]) {
      await page.getByLabel("Fire at").fill(typed);
      await page.keyboard.press("Enter");
    }
    await expect(announcements(page)).toContainText("M1 is off the board");
    await expect(cell(page, ENEMY, "K11")).toHaveAccessibleName(/hit|miss/);
  });

  test("the patrol fleet has its own names", async ({ page }) => {
    await page.goto("./#/battleship");
    await openRules(page);
    await choose(page, "Fleet", "Patrol");
    await button(page, "Use these rules").click();
    await expect(page.getByRole("button", { name: "Destroyer, length 3" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Patrol Boat, length 2" })).toBeVisible();
  });

  test("a field that shrinks under its tab stop keeps one", async ({ page }) => {
    await resume(page, newMatch("shrink", { rules: { ...PRESETS.Classic, size: 12 } }));
    await cell(page, ENEMY, "J10").focus();
    await button(page, "Random").click();
    await cell(page, ENEMY, "K11").focus();
    await openRules(page);
    await choose(page, "Game", "Classic");
    await button(page, "Use these rules").click();
    await expect(waters(page, ENEMY).getByRole("row")).toHaveCount(10);
    await expect(waters(page, ENEMY).locator('[tabindex="0"]')).toHaveAccessibleName(/^A1,/);
  });
});

test.describe("Battleship for two on one device", () => {
  test("keeps the curtain down for a click that comes just as it falls", async ({ page }) => {
    await page.clock.install();
    await resume(page, newMatch("two", { opponent: "friend" }));
    await button(page, "Random").click();
    await pauseClock(page);
    await button(page, "Ready").click();
    const { x, y } = await button(page, "I am Player 2").boundingBox();
    await page.mouse.click(x + 10, y + 10);
    await expect(page.getByRole("grid")).toHaveCount(0);
    await page.clock.runFor(1000);
    await page.mouse.click(x + 10, y + 10);
    await expect(page.getByRole("grid")).toHaveCount(2);
  });
});
