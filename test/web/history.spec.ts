import { readFileSync } from "node:fs";
import { dice } from "../../src/games/dice/game.ts";
import {
  dragShip,
  fireAt,
  leaveReview,
  newMatch,
  OWN,
  resume,
  SMALL_RULES,
  ship,
  squaresWith,
} from "../support/battleship-page.ts";
import {
  announcements,
  button,
  chooseFile,
  expect,
  expectNoSidewaysScroll,
  notices,
  store,
  storedTexts,
  test,
} from "../support/browser.ts";
import { battleOf, keep } from "../support/known-history.ts";
import { playedMatch } from "../support/matches.ts";
import { matchOf } from "../support/play-area.ts";
import { historyOn, memoryStorage, textsWith } from "../support/storage.ts";

const rows = (page) => page.getByRole("list", { name: "Games" }).getByRole("listitem");
const rolled = (rolls) => textsWith(matchOf(dice, { rolls: [6, 6, 6, 6, 6] }, Array(rolls).fill("roll")));

test("the history continues, reviews and deletes games, and a deletion can be undone", async ({ page }) => {
  await store(page, { ...rolled(2), ...textsWith(playedMatch("history", SMALL_RULES)) });
  await page.goto("./");
  await page.getByRole("link", { name: "History" }).click();
  await expect(rows(page)).toHaveText([
    /Battleship.*normal · \d+ shots.*Review/,
    /Unfinished.*Dice.*2 rolls.*Continue/,
  ]);
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);

  await page.getByRole("link", { name: "Review" }).click();
  await leaveReview(page);
  await expect(button(page, "Play again")).toBeVisible();
  await page.goBack();
  // The second click of a double click falls on the row that has moved up.
  await button(rows(page).first(), "Delete").dblclick({ delay: 80 });
  await expect(notices(page)).toContainText(/Deleted: Battleship \(.*normal/);
  await expect(rows(page)).toHaveText([/Dice/]);
  await button(rows(page), "Delete").click();
  await button(page, "Undo").last().dblclick({ delay: 80 });
  await expect(rows(page)).toHaveText([/Dice/]);
  await page.reload();
  await button(page, "1 deleted game").click();
  await button(page, "Restore").click();
  await page.goBack();
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole("link", { name: "Continue" }).click();
  await button(page, "Roll").click();
  await page.reload();
  await expect(page.getByText("3/5")).toBeVisible();
});

test("older games move to IndexedDB, and everything goes to another browser in one file, twice", async ({
  page,
  otherDevice,
}) => {
  await store(page, Object.assign({}, ...Array.from({ length: 35 }, () => rolled(1))));
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.isPersistent = true);
  });
  await page.goto("./#/dice");
  await button(page, "Mute").click();
  for (let roll = 1; roll < 5; roll++) await button(page, "Roll").click();
  await expect
    .poll(
      async () => Object.keys(await storedTexts(page)).filter((name) => name.startsWith("history/")).length,
    )
    .toBe(20);
  expect(await page.evaluate(() => window.isPersistent)).toBe(true);
  await page.goto("./#/history");
  const [backup] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export everything").click(),
  ]);

  const other = await otherDevice();
  await other.goto("./#/history");
  for (const [contents, said] of [
    [readFileSync(await backup.path()), "35 new games of 35"],
    [readFileSync(await backup.path()), "0 new games of 35"],
    ["Name,Score", "It is damaged, or was not saved by Flotilla"],
  ]) {
    await chooseFile(other, () => button(other, "Import").click(), "backup.json", contents);
    await expect(other.getByRole("status")).toContainText(said);
  }
  await button(other, "Show older games").click();
  await expect(rows(other)).toHaveCount(35);
  await expect(button(other, "Mute")).toHaveAttribute("aria-pressed", "true");
  await button(other, "Exit").click();
  await expect(other.getByText("Won 1 · Lost 0")).toBeVisible();
});

test("on a shared device nothing of one seat outlives the handover", async ({ page }) => {
  await resume(page, newMatch("alone"));
  await button(page, "Random").click();
  await fireAt(page, ["A1"]);
  await button(page, "Restart").click();
  await page.getByLabel("Opponent").selectOption("friend");
  // Earlier games show that layout to whoever has the device.
  await expect(button(page, "Same layout as last time")).toHaveCount(0);
  await button(page, "Random").click();
  await dragShip(page, "Destroyer", "J1");
  await page.reload();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await button(page, "I am Player 1").click();
  await dragShip(page, "Cruiser", "H1");
  await expect(announcements(page)).toContainText("Cruiser placed");
  await button(page, "Ready").click();
  await button(page, "I am Player 2").click();
  await expect(ship(page, "Cruiser")).toBeVisible();
  await expect(announcements(page)).toBeEmpty();
  await button(page, "Random").click();
  await button(page, "Ready").click();
  await expect(page.getByText("Player 1: Your turn")).toBeVisible();
  expect(await squaresWith(page, OWN, "Cruiser")).toEqual([]);
});

test("Safari leads a player through a backup, once, and its installed app through the import", async ({
  page: tab,
  otherDevice,
  baseURL,
}) => {
  const app = await otherDevice();
  await tab.addInitScript("navigator.standalone = false");
  await app.addInitScript("navigator.standalone = true");
  const storage = memoryStorage();
  for (const shots of [40, 45, 30]) keep(historyOn(storage), battleOf(shots));
  await store(tab, storage.texts);
  await tab.goto("./");
  await expect(notices(tab)).toContainText("This browser may clear your 3 games.");
  await button(tab, "Keep them safe").click();
  await expect(tab.getByText("an installed app starts empty")).toBeVisible();
  const [backup] = await Promise.all([
    tab.waitForEvent("download"),
    button(tab, "Export everything").click(),
  ]);

  await app.goto(baseURL);
  await button(app, "Bring them here").click();
  await expect(app.getByText("Come back here, choose Import")).toBeVisible();
  await chooseFile(
    app,
    () => button(app, "Import").click(),
    "backup.json",
    readFileSync(await backup.path()),
  );
  await expect(app.getByRole("heading", { name: "3 games" })).toBeVisible();
  for (const page of [tab, app]) {
    await page.goto(baseURL, { waitUntil: "networkidle" });
    await expect(notices(page)).toHaveText("");
  }
});

test("says so when the code that reads the games cannot be loaded", async ({ page }) => {
  await page.route(/results-index/, (route) => route.abort());
  await page.goto("./#/daily");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.goto("./#/history");
  await expect(notices(page)).toContainText("could not be loaded");
});
