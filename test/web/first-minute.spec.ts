import { dice } from "../../src/games/dice/game.ts";
import {
  cell,
  ENEMY,
  fireAt,
  loggedShots,
  newMatch,
  OWN,
  outcome,
  resume,
  SMALL_RULES,
  savedMatch,
  secretsOf,
  squaresWith,
  waters,
} from "../support/battleship-page.ts";
import { announcements, button, expect, notices, store, test } from "../support/browser.ts";
import { playedMatch } from "../support/matches.ts";
import { matchOf } from "../support/play-area.ts";
import { historyOn, memoryStorage, saveMatch } from "../support/storage.ts";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

const link = (page, name) => page.getByRole("link", { name, exact: true });

async function expectBothBoardsWhole(page) {
  for (const name of [OWN, ENEMY]) await expect(waters(page, name)).toBeInViewport({ ratio: 1 });
}

test("the second tap of a quick game is a shot, and the long game waits", async ({ page }) => {
  await resume(page, playedMatch("long").rewind(6));
  await page.goto("./");
  await link(page, "Quick game").tap();
  await expectBothBoardsWhole(page);
  await cell(page, ENEMY, "D4").tap();
  await expect(loggedShots(page)).toHaveCount(2);
  await page.reload();
  await expect(loggedShots(page)).toHaveCount(2);
  await button(page, "Exit").tap();
  await link(page, "Continue Battleship").tap();
  await expect(loggedShots(page)).toHaveCount(4);
});

test("placing leads to both boards, from where the fleet can still be changed", async ({ page }) => {
  await resume(page, newMatch("preview"));
  await button(page, "Random").tap();
  await expectBothBoardsWhole(page);
  await button(page, "Change fleet").tap();
  await button(page, "Go to enemy waters").tap();
  await button(page, "Change fleet").tap();
  await button(page, "Clear").tap();
  expect(await squaresWith(page, OWN, "Destroyer")).toEqual([]);
  await button(page, "Random").tap();
  await expectBothBoardsWhole(page);
  expect(await squaresWith(page, OWN, "Destroyer")).toHaveLength(2);
});

test("a notice covers no board or button, and the bar's buttons suit a finger", async ({ page }) => {
  await resume(page, playedMatch("long").rewind(6));
  await button(page, "Restart").tap();
  await expect(button(notices(page), "Undo")).toBeVisible();
  const notice = await notices(page).boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual((await page.locator(".situation").boundingBox()).y);
  for (const each of await page.locator(".bar > button").all()) {
    const { y, height, width } = await each.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(y + height).toBeLessThanOrEqual(notice.y);
  }
});

test("the race in hits, the last ship and the last hit are shown and announced", async ({ page }) => {
  await resume(page, playedMatch("race", SMALL_RULES).rewind(2));
  const [long, short] = secretsOf(await savedMatch(page)).hulls;
  const hits = page.locator(".enemy .hits");
  await fireAt(page, long.slice(0, 1));
  await expect(hits).toHaveText("1/5 hits");
  await fireAt(page, long.slice(1));
  await expect(hits).toHaveText("Last ship");
  await expect(announcements(page)).toContainText("The enemy is down to one ship.");
  await fireAt(page, short.slice(0, 1));
  await expect(hits).toHaveText("One hit left");
  await fireAt(page, short.slice(1));
  await expect(outcome(page)).toContainText("You win");
});

test("the history is filtered, and Back returns to where its list was", async ({ page }) => {
  const battles = Array.from({ length: 9 }, (_, index) => playedMatch(`kept ${index}`, SMALL_RULES));
  const storage = memoryStorage();
  for (const match of [...battles, matchOf(dice, { rolls: [6, 6, 6, 6, 6] }, ["roll"])])
    saveMatch(historyOn(storage), match);
  await store(page, storage.texts);
  await page.goto("./#/history");
  const rows = page.getByRole("list", { name: "Games" }).getByRole("listitem");
  await expect(rows).toHaveCount(10);
  await page.getByRole("combobox").first().selectOption({ label: "Battleship" });
  await expect(rows).toHaveCount(9);
  await rows.last().getByRole("link").tap();
  await expect(page.getByRole("region", { name: "Shot by shot" })).toBeVisible();
  await page.goBack();
  await expect(rows).toHaveCount(9);
  await expect(rows.last()).toBeInViewport();
});
