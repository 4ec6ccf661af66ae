import {
  ENEMY,
  fireAt,
  loggedShots,
  newMatch,
  OWN,
  outcome,
  resume,
  SMALL_RULES,
  secretsOf,
  waters,
} from "../support/battleship-page.ts";
import { button, expect, expectNoSidewaysScroll, PHONE, test } from "../support/browser.ts";
import { playedMatch } from "../support/matches.ts";

const begun = playedMatch("layout").rewind(2);
const { ships, water, hulls } = secretsOf(begun);
const places = (page) => Promise.all([OWN, ENEMY].map((name) => waters(page, name).boundingBox()));

async function expectBothFieldsInSight(page) {
  for (const name of [OWN, ENEMY]) await expect(waters(page, name)).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".situation")).toBeInViewport({ ratio: 1 });
}

/** Fires the first shot, and checks that it and its reply can be seen. */
async function beginBattle(page, at) {
  await fireAt(page, [at]);
  await expect(loggedShots(page)).toHaveCount(2);
  await expectBothFieldsInSight(page);
}

/** Misses, repeats a shot, takes a hint and wins, and checks after each message that neither field has moved. */
async function expectNothingJumps(page) {
  const before = await places(page);
  for (const [act, message] of [
    [() => fireAt(page, [water[1]]), `You fire at ${water[1]}:`],
    [() => fireAt(page, [water[1]]), "already"],
    [() => button(page, "Hint").click(), "best chance"],
    [() => fireAt(page, ships), "You win"],
  ]) {
    await act();
    await expect(page.locator(".situation").getByText(message)).toBeVisible();
    expect(await places(page)).toEqual(before);
  }
  await expect(outcome(page)).toBeVisible();
}

test.describe("Battleship at 1280×720", () => {
  test("fits without scrolling, and nothing jumps from placing to the outcome", async ({ page }) => {
    await resume(page, newMatch("layout/1"));
    const atFirst = await places(page);
    await button(page, "Random").click();
    await beginBattle(page, water[0]);
    expect(await places(page)).toEqual(atFirst);
    await expectNothingJumps(page);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
  });

  test("has dialogs that give the focus back", async ({ page }) => {
    await page.goto("./#/battleship");
    for (const name of ["How to play", "Options", "Classic rules…"]) {
      await button(page, name).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(button(page, name)).toBeFocused();
    }
  });
});

test.describe("Battleship on a phone", () => {
  test.use(PHONE);

  test("shows every shot and its reply without scrolling, from the first on", async ({ page }) => {
    await resume(page, newMatch("layout/1"));
    await button(page, "Random").tap();
    await beginBattle(page, water.at(-1));
    await expectNothingJumps(page);
  });

  test("keeps its messages in sight far down the page, and the reply on a large field", async ({ page }) => {
    await resume(page, newMatch("layout", { rules: { ...begun.record.setup.rules, size: 14 } }));
    await fireAt(page, ["N1"]);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(200);
    await expect(page.locator(".refusal")).toBeInViewport({ ratio: 1 });
    await button(page, "Random").tap();
    await beginBattle(page, "N1");
  });

  test("reflows at 320 px, with Restart and Exit in sight", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const match of [
      newMatch("layout"),
      begun,
      playedMatch("layout"),
      playedMatch("layout", SMALL_RULES),
    ]) {
      await resume(page, match);
      await expectNoSidewaysScroll(page);
      for (const name of ["Restart", "Exit"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
    await button(page, "Review").tap();
    await expect(page.getByRole("slider")).toBeAttached();
    await expectNoSidewaysScroll(page);
    await page.goto("./#/odds");
    await expect(page.getByText(/Counted exactly/)).toBeVisible();
    await expectNoSidewaysScroll(page);
  });
});

async function coloursOf(page, selector, property) {
  const part = page.locator(`.enemy .sea ${selector}`).first();
  const style = await part.evaluate((element, name) => getComputedStyle(element)[name], property);
  return style.match(/rgb\(.*?\)/g).map((colour) => colour.match(/\d+/g).map(Number));
}

/** The contrast ratio that WCAG defines. */
function contrast(...colours) {
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = colours.map(
    ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05,
  );
  return Math.max(...light) / Math.min(...light);
}

test.describe("a Battleship square", () => {
  test("is white for a miss, red for a hit and black when sunk, each in its own shape at 3:1", async ({
    page,
  }) => {
    await resume(page, begun);
    await fireAt(page, [water[0], hulls[0][0], ...hulls[4]]);
    await expect(loggedShots(page)).toHaveCount(8);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const [miss, hit, sunk] = await Promise.all(
        ["miss", "hit", "sunk"].map((state) =>
          waters(page, ENEMY)
            .locator(`[aria-label*=", ${state}"] svg`)
            .first()
            .evaluate((art) => ({
              shape: art.innerHTML,
              rgb: getComputedStyle(art).fill.match(/\d+/g).map(Number),
            })),
        ),
      );
      expect([miss.rgb, sunk.rgb]).toEqual([
        [255, 255, 255],
        [0, 0, 0],
      ]);
      expect(hit.rgb[0]).toBeGreaterThan(3 * Math.max(hit.rgb[1], hit.rgb[2]));
      expect(new Set([miss.shape, hit.shape, sunk.shape]).size).toBe(3);

      // A hit and a wreck stand out by their outlines.
      const edges = await Promise.all([
        coloursOf(page, ".mark.miss svg", "fill"),
        coloursOf(page, ".mark.hit .blast", "stroke"),
        coloursOf(page, ".wreck .hull", colorScheme === "dark" ? "stroke" : "fill"),
      ]);
      const seas = await coloursOf(page, ".waves", "backgroundImage");
      expect(seas).toHaveLength(2);
      for (const [edge] of edges)
        for (const sea of seas) expect(contrast(edge, sea)).toBeGreaterThanOrEqual(3);
    }
  });
});
