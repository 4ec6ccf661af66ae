import { findSetup } from "../../src/games/find/setup.ts";
import {
  ENEMY,
  enemySecrets,
  fireAt,
  newMatch,
  outcome,
  SMALL_RULES,
  waters,
} from "../support/battleship-page.ts";
import { button, expect, notices, store, test } from "../support/browser.ts";
import { untilKept } from "../support/offline.ts";
import { startServer } from "../support/server.ts";
import { textsWith } from "../support/storage.ts";

const SEED = "offline";

test.use({ serviceWorkers: "allow" });

/** One visit to the menu, after which the server and the tab are gone. Gives the page's address. */
async function visitOnce(context) {
  const server = await startServer();
  const tab = await context.newPage();
  await tab.goto(server.address);
  await untilKept(tab);
  await tab.close();
  await server.stop();
  return server.address;
}

test("the browser finds the page fit to install, with icons of the sizes that it names", async ({ page }) => {
  await page.goto("./");
  const browser = await page.context().newCDPSession(page);
  const { errors, data, url } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: "Flotilla", display: "standalone", start_url: "./", scope: "./" });
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("the offline copy is not fetched before the first screen is there", async ({ page, context }) => {
  await page.clock.install();
  const held = new Promise((resolve) => context.route("**/screen-*.js", resolve, { times: 1 }));
  await page.goto("./#/dice");
  const screenRequest = await held;
  await page.clock.runFor(60_000);
  const copies = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  expect(await copies()).toBe(0);
  await screenRequest.continue();
  await expect.poll(copies).toBe(1);
});

test("after one visit, every game works offline, with the odds, expert, the coach and the review", async ({
  page,
  context,
}) => {
  const address = await visitOnce(context);
  await test.step("the small games and the odds", () => playSmallGames(page, address));
  await test.step("Battleship", () => playExpert(page, address));
});

async function playSmallGames(page, address) {
  await page.goto(`${address}?seed=${SEED}`);
  const play = (game) => page.getByRole("link", { name: `Play ${game}` }).click();
  const finish = async () => {
    await expect(outcome(page)).toBeVisible();
    await button(page, "Exit").click();
  };

  await play("Find the Battleship");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Start").click();
  const { items } = findSetup({ name: "Ada", difficulty: "beginner", sonar: false }, SEED).value;
  for (const { row, column } of items.filter(({ kind }) => kind === "ship").slice(0, 5)) {
    await page.getByLabel("Row and column").fill(`${row + 1} ${column + 1}`);
    await page.keyboard.press("Enter");
  }
  await finish();

  await play("21 Sticks");
  await expect(button(page, "Place 2 sticks")).toBeVisible();
  await page.keyboard.type("2222222");
  await finish();

  await play("Dice");
  for (let roll = 0; roll < 5; roll++) await button(page, "Roll").click();
  await finish();

  await page.getByRole("link", { name: "Get better" }).click();
  await page.getByRole("link", { name: "Odds for a real board" }).click();
  await expect(page.getByText("30,093,975,536").first()).toBeVisible();
}

async function playExpert(page, address) {
  await store(page, textsWith(newMatch(SEED, { rules: SMALL_RULES, opponent: "expert" })), address);
  await page.goto(`${address}#/battleship`);
  await button(page, "Random").click();
  const [first, ...rest] = (await enemySecrets(page)).ships;
  await fireAt(page, [first]);
  await button(page, "Hint").click();
  await expect(page.getByText(/The best chance of a hit is at/).first()).toBeVisible();
  await page.reload();
  await expect(waters(page, ENEMY).getByLabel(`${first}, hit`)).toBeVisible();
  for (const at of rest) {
    await expect(async () => {
      await fireAt(page, [at]);
      await expect(waters(page, ENEMY).getByLabel(`${at}, untouched`)).toHaveCount(0, { timeout: 1000 });
    }).toPass();
  }
  await expect(outcome(page)).toContainText(/You (win|lose)/);
  await button(page, "Review").click();
  await expect(page.getByRole("region", { name: "Shot by shot" })).toBeVisible();
  // Had the worker been missing, a notice would say that a weaker level stood in.
  await expect(notices(page)).toHaveText("");
}
