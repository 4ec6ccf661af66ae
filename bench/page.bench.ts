// The built page in Chromium, with every animation and sound on: its weight, and how fast it answers.
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, expect, type Page } from "@playwright/test";
import { chromiumOptions } from "../scripts/chromium.ts";
import type { Match } from "../src/core/match.ts";
import type { Battleship } from "../src/games/battleship/rules/game.ts";
import { LANGUAGE_TAGS } from "../src/web/app/languages.ts";
import { fireAt, gripOn, OWN, pointAt, savedMatch, secretsOf } from "../test/support/battleship-page.ts";
import { button } from "../test/support/browser.ts";
import { startServer } from "../test/support/server.ts";
import { quantile, report } from "./report.ts";

const THROTTLING = 4;
const FRAME = 1000 / 60;
/** The browser reports no event that was answered faster than this, in milliseconds. */
const FASTEST_REPORTED = 16;
const ROUNDS = 2;
const BETWEEN_CLICKS = 1100;

async function open(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
}

/** Everything that a first visit fetches, up to a first shot and its reply. */
async function weigh(page: Page, address: string): Promise<number> {
  const bodies = new Map<string, Promise<Buffer>>();
  page.on("response", (response) => {
    if (!bodies.has(response.url())) bodies.set(response.url(), response.body());
  });
  await page.goto(address);
  if (!address.endsWith("battleship")) await page.locator('a[href="#/battleship"]').click();
  await page.locator(".toolbar-buttons .primary").click();
  await page.locator('.enemy [aria-label^="E5,"]').click();
  await page.locator(".own .mark:not(.untouched)").first().waitFor();
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  await page.close();
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

async function throttled(browser: Browser, address: string): Promise<Page> {
  const page = await open(browser);
  await page.goto(address);
  await button(page, "Random").waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: THROTTLING });
  return page;
}

/** The game once the computer has placed its fleet. */
async function hiddenFleetIn(page: Page): Promise<Match<Battleship>> {
  const isPlaced = `Object.values(localStorage).some((text) => text.includes('"seat":1'))`;
  await expect.poll(() => page.evaluate(isPlaced)).toBe(true);
  return savedMatch(page);
}

/** From each press to the frame that shows its result, by the browser's own Event Timing, over a whole game. */
async function timeClicks(page: Page, opponent: string): Promise<number[]> {
  await page.getByLabel("Opponent").selectOption(opponent);
  await page.evaluate(`
    window.answers = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries()) {
        if (id) answers.set(id, Math.max(duration, answers.get(id) ?? 0));
      }
    }).observe({ type: "event", durationThreshold: ${FASTEST_REPORTED} })`);
  // Playwright's own click runs checks in the page during the press, which would be timed with it.
  const press = async ({ x, y }: { x: number; y: number }): Promise<void> => {
    await page.mouse.move(x, y);
    await pause(100);
    await page.mouse.click(x, y, { delay: 60 });
    await pause(BETWEEN_CLICKS);
  };
  const random = await button(page, "Random").boundingBox();
  await pause(BETWEEN_CLICKS);
  await press({ x: random.x + random.width / 2, y: random.y + random.height / 2 });
  const { ships, water } = secretsOf(await hiddenFleetIn(page));
  const squares = ships.flatMap((at: string, index: number) => (index % 2 ? [water[index * 4], at] : [at]));
  await fireAt(page, squares, press);
  const reported = await page.evaluate<number[]>("[...answers.values()]");
  await page.close();
  return [...reported, ...Array(Math.max(0, squares.length + 1 - reported.length)).fill(FASTEST_REPORTED)];
}

/** The gaps between frames while the carrier circles over a field that holds the other ships. */
async function timeDrag(page: Page): Promise<number[]> {
  await button(page, "Random").click();
  const [from, centre] = [await gripOn(page, "Aircraft Carrier"), await pointAt(page, OWN, "E5")];
  await page.mouse.move(from.x, from.y);
  await pause(BETWEEN_CLICKS);
  await page.mouse.down();
  await page.evaluate(`
    window.frames60 = [];
    requestAnimationFrame(function note(time) { frames60.push(time); requestAnimationFrame(note); })`);
  for (const start = performance.now(); performance.now() - start < 5000; ) {
    const angle = (performance.now() - start) / 300;
    await page.mouse.move(centre.x + 150 * Math.cos(angle), centre.y + 150 * Math.sin(angle));
  }
  const times = await page.evaluate<number[]>("frames60");
  await page.close();
  return times.slice(1).map((time, index) => time - (times[index] ?? 0));
}

const server = await startServer();
const browser = await chromium.launch(chromiumOptions());
const battleship = `${server.address}#/battleship`;
try {
  const size = { atMost: 70 };
  report("To a playable Battleship, gzipped", await weigh(await open(browser), battleship), "kB", size);
  for (const language of LANGUAGE_TAGS) {
    const weight = await weigh(await open(browser), `${server.address}?lang=${language}`);
    report(`The same by way of the menu, in ${language}`, weight, "kB", size);
  }

  for (const opponent of ["normal", "expert"]) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++)
      times.push(...(await timeClicks(await throttled(browser, battleship), opponent)));
    const label = `Click against ${opponent}, ${THROTTLING}× throttled`;
    report(`${label}: median`, quantile(times, 0.5), "ms");
    report(`${label}: worst`, quantile(times, 1), "ms", { atMost: 200 });
  }

  const gaps = await timeDrag(await throttled(browser, battleship));
  const dropped = gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / FRAME) - 1), 0);
  const share = (100 * dropped) / (gaps.length + dropped);
  report(`Frames dropped in a drag (${dropped}), ${THROTTLING}× throttled`, share, "%", { atMost: 1 });
} finally {
  await browser.close();
  await server.stop();
}
