import { readFileSync } from "node:fs";
import { unwrap } from "../../src/core/result.ts";
import { find } from "../../src/games/find/game.ts";
import { findSetup } from "../../src/games/find/setup.ts";
import {
  announcements,
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  listen,
  openSavedGame,
  PHONE,
  saveGame,
  stored,
  storedRecord,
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

const ship = (row) => ({ kind: "ship", row, column: 10, direction: "horizontal", length: 3 });
/** Ships start at column 11 of rows 1 to 5. Row 10 holds one of each potion, and then of each trap. */
const SMALL_MAP = {
  name: "Ada",
  difficulty: "custom",
  sonar: false,
  items: [
    ...[0, 1, 2, 3, 4].map(ship),
    ...["life-saver", "trap-reveal", "ship-reveal", "low-danger", "high-danger"].map((kind, column) => ({
      kind,
      row: 9,
      column,
    })),
  ],
};

const setupOf = (difficulty, seed) => unwrap(findSetup({ name: "Ada", difficulty, sonar: false }, seed));
const locationsOf = ({ items }, kind) =>
  items.filter((item) => item.kind === kind).map(({ row, column }) => `${row + 1} ${column + 1}`);

// By selector, because looking up a role among 1,200 squares is slow.
const square = (page, row, column) => page.locator(`[aria-label^="Row ${row}, column ${column},"]`);
const squaresThatAre = (page, state) => page.locator(`[role=gridcell][aria-label$=", ${state}"]`);
const locationBox = (page) => page.locator(".find-location input");
const nameBox = (page) => page.getByLabel("Your name");

async function unmask(page, ...locations) {
  for (const location of locations) {
    await locationBox(page).fill(location);
    await page.keyboard.press("Enter");
  }
}

async function start(page, address, ...choices) {
  await page.goto(address);
  await nameBox(page).fill("Mary Ann");
  await page.getByText("More ways to play").click();
  for (const choice of choices) await page.getByLabel(choice).check();
  await button(page, "Start").click();
  await expectGauges(page, { Steps: 0 });
}

test.describe("Find the Battleship", () => {
  test("is won with five ships, and the score enters the Top 10 once", async ({ page }) => {
    await start(page, "./#/find", "Intermediate");
    await expect(squaresThatAre(page, "masked")).toHaveText(Array(1200).fill("#"));
    await expectGauges(page, { Lives: 15, "Ships found": "0/5" });
    const layouts = await layoutsOf(page, ".map", ".find-location");
    const { setup } = await storedRecord(page, "find");
    await unmask(page, ...locationsOf(setup, "ship").slice(0, 5));

    await expect(outcome(page)).toHaveText(
      "You win 5 ships found in 5 steps. Score: 5600. Place 1 in the Top 10.",
    );
    await expect(squaresThatAre(page, "masked")).toHaveCount(0);
    await expect(page.locator(".map-item")).toHaveCount(50 + 20 + 18);
    expect(await layoutsOf(page, ".map", ".find-ending")).toEqual(layouts);
    await button(page, "Top 10").click();
    await expect(page.locator("tr[aria-current]")).toHaveText(/^1Mary Ann56005Intermediate\d{4}-\d\d-\d\d$/);
    await expectAccessible(page);

    await page.reload();
    await button(page, "Play again").click();
    await expect(page.getByRole("rowheader")).toHaveText(["Mary Ann"]);
    await expect(nameBox(page)).toHaveValue("Mary Ann");
    await expect(page.getByLabel("Intermediate")).toBeChecked();
    await expect(tally(page)).toContainText("Won 1 · Lost 0");
  });

  test("is lost with the last life, which shows the map and stores no score", async ({ page }) => {
    const setup = setupOf("advance", "traps");
    await resume(page, matchOf(find, setup));
    await unmask(page, ...locationsOf(setup, "high-danger").slice(0, 8));
    await expect(outcome(page)).toContainText("You lose No lives left after 8 steps");
    await expectGauges(page, { Lives: 0 });
    await expect(page.locator(".map-item")).toHaveCount(20 + 30 + 18);
    await expect(tally(page)).toContainText("Won 0 · Lost 1");
    expect(await stored(page, "top-ten.json")).toBeNull();
  });

  test("shows and announces what each kind of item does", async ({ page }) => {
    await resume(page, matchOf(find, { ...SMALL_MAP, sonar: true }));
    const steps = [
      [10, 1, "It adds 1 life.", { Lives: 16 }],
      [10, 2, "It uncovers a low-danger trap at (10, 4).", { Lives: 16 }],
      [10, 3, "It uncovers a ship at (1, 11).", { "Ships found": "1/5" }],
      [10, 5, "It takes 2 lives.", { Lives: 14 }],
      [2, 12, "A ship, 3 squares long!", { "Ships found": "2/5" }],
      [9, 12, "The nearest hidden ship is 4 squares away.", { Steps: 6 }],
    ];
    for (const [row, column, story, gauges] of steps) {
      await square(page, row, column).click();
      await expect(detail(page)).toContainText(story);
      await expect(page.locator("[role=log]")).toContainText(story);
      await expectGauges(page, gauges);
    }
    await expect(squaresThatAre(page, "ship")).toHaveCount(6);
    await expect(square(page, 9, 12)).toHaveText("4");
  });

  test("gives water, a ship, a trap and a potion each its own sound and motion", async ({ page }) => {
    await listen(page);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await resume(page, matchOf(find, SMALL_MAP));
    const sounds = new Set([""]);
    for (const [at, animation] of [
      ["20 20", "swell"],
      ["1 11", "surface"],
      ["10 4", "float-off"],
      ["10 1", "surface"],
    ]) {
      sounds.add(await soundWith(page, animation, () => unmask(page, at)));
    }
    expect(sounds.size).toBe(5);
  });

  test("explains a location that cannot be used, and counts no step", async ({ page }) => {
    await resume(page, matchOf(find, SMALL_MAP, [{ row: 0, column: 10 }]));
    for (const [text, reason] of [
      ["", "is not a location"],
      ["<b>x</b>", '"<b>x</b>" is not a location'],
      ["21 1", "(21, 1) is off the map"],
      ["9".repeat(100_000), "is not a location"],
      ["(1, 13)", "(1, 13) is already open"],
    ]) {
      await unmask(page, text);
      await expect(detail(page)).toContainText(reason);
    }
    await square(page, 1, 12).click();
    await expect(announcements(page)).toContainText("(1, 12) is already open");
    await expectGauges(page, { Steps: 1 });
  });

  test("refuses a bad name, and numbers that no map can hold", async ({ page }) => {
    await page.goto("./#/find");
    await expect(page.getByLabel("Minefield")).toBeHidden();
    const refusalOf = async (box, text) => {
      await box.fill(text);
      await page.keyboard.press("Enter");
      return page.getByRole("alert").textContent();
    };
    expect(await refusalOf(nameBox(page), " ")).toContain("at least one character");
    expect(await refusalOf(nameBox(page), "x".repeat(21))).toContain("at most 20 characters");
    await nameBox(page).fill("李雷");
    await page.getByText("More ways to play").click();
    await page.getByLabel("Custom").check();
    const ships = page.getByRole("spinbutton", { name: "Ships" });
    expect(await refusalOf(ships, "500")).toContain("cannot fit");
    expect(await refusalOf(ships, "")).toContain("whole numbers");
    await expectAccessible(page);
    await ships.fill("7");
    await page.keyboard.press("Enter");
    await expect(page.locator(".find-terms")).toHaveText(
      "李雷 · Custom · 7 ships, 10 traps, 18 potions · not for the Top 10",
    );
  });

  test("takes a double click as one click", async ({ page }) => {
    await page.goto("./?seed=twice#/find");
    await nameBox(page).fill("Ada");
    await button(page, "Start").dblclick({ delay: 20, position: { x: 20, y: 4 } });
    await square(page, 5, 5).dblclick();
    await expect(detail(page)).toContainText("(5, 5):");
    await expectGauges(page, { Steps: 1 });
  });

  test("is played by keyboard, with one tab stop for the map", async ({ page }) => {
    await resume(page, matchOf(find, SMALL_MAP));
    await expect(square(page, 1, 1)).toBeFocused();
    for (const key of ["End", "ArrowDown", "ArrowLeft", "Enter", "Tab"]) await page.keyboard.press(key);
    await expect(detail(page)).toHaveText("(2, 59): Empty water.");
    await expect(locationBox(page)).toBeFocused();
  });

  test("has the same page whatever is hidden", async ({ page }) => {
    const pages = [];
    for (const seed of ["one", "another"]) {
      await resume(page, matchOf(find, setupOf("beginner", seed)));
      await expect(page.locator(".overview rect")).toBeAttached();
      pages.push(await page.locator("body").innerHTML());
    }
    expect(pages[0]).toBe(pages[1]);
  });

  test("goes on after a reload, after Restart, and from a file", async ({ page }) => {
    await resume(page, matchOf(find, SMALL_MAP));
    await unmask(page, "10,4", "3 12");
    const expectResumed = () => expectGauges(page, { Lives: 14, "Ships found": "1/5", Steps: 2 });
    await page.reload();
    await expectResumed();
    const file = await saveGame(page);
    await button(page, "Restart").click();
    await button(page, "Back to the map").click();
    await expectResumed();

    await button(page, "Restart").click();
    await button(page, "Start").click();
    await expectGauges(page, { Steps: 0 });
    const overlapping = fileOf(matchOf(find, SMALL_MAP)).replace('"row":1,', '"row":0,');
    await openSavedGame(page, "bad.json", overlapping);
    await expect(page.locator(".notices")).toContainText("Could not open bad.json. Two things overlap");
    await openSavedGame(page, "find.json", readFileSync(file));
    await expectResumed();
  });

  test("stores no score for practice", async ({ page }) => {
    const ships = locationsOf(setupOf("beginner", "same"), "ship").slice(0, 5);
    await start(page, "./?seed=same#/find");
    await unmask(page, ...ships);
    await expect(outcome(page)).toHaveText("You win 5 ships found in 5 steps. Score: 3600");
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
});

test.describe("Find the Battleship on a phone", () => {
  test.use(PHONE);

  test("has squares for a finger, and brings any part of the map into sight", async ({ page }) => {
    await start(page, "./?seed=phone#/find");
    expect((await square(page, 1, 1).boundingBox()).width).toBeGreaterThanOrEqual(24);
    await expect(square(page, 20, 60)).not.toBeInViewport();
    const { width, height } = await page.locator(".overview").boundingBox();
    await page.locator(".overview").tap({ position: { x: width - 4, y: height / 2 } });
    await expect(square(page, 20, 60)).toBeInViewport();
    await expect(page.locator(".map-numbers.rows")).toBeInViewport();
    await square(page, 20, 60).tap();
    await expect(detail(page)).toContainText("(20, 60):");
    await unmask(page, "3 25");
    await expect(square(page, 3, 25)).toBeInViewport();
    await button(page, "Restart").tap();
    await expect(nameBox(page)).toBeVisible();
    await expectNoSidewaysScroll(page);
  });
});
