// @ts-nocheck: like the tests, this is not type-checked, though scripts and benchmarks import it.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startServer } from "./server.ts";
import { latestRecord } from "./storage.ts";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const FLICK_SECONDS = 0.04;

/** Notes what no page may ever do: throw, break its security policy, or call another host. */
function watchForFaults(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith("http") && hostname !== "127.0.0.1") faults.push(`Request to ${request.url()}`);
  });
}

/** Runs in the page. Sounds are made as ever but never rendered, as an open sound device costs a sixth of a test's time. */
function unplugSpeakers() {
  window.Speakers = AudioContext;
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super({ length: 1, sampleRate: 16_000 });
    }
    async resume() {}
  };
}

/** Browser tests run against the built `flotilla web`. `otherDevice()` gives a page that shares no storage. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.address),
  context: async ({ context }, use) => {
    const faults = [];
    watchForFaults(context, faults);
    await context.addInitScript(unplugSpeakers);
    await use(context);
    expect(faults).toEqual([]);
  },
  otherDevice: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watchForFaults(context, faults);
      await context.addInitScript(unplugSpeakers);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const notices = (page) => page.getByRole("region", { name: "Notices" });
/** What a screen reader has lately been told. */
export const announcements = (page) => page.getByRole("log", { name: "Announcements" });

/** No axe violation on the screen as it stands, in either theme. */
export async function expectAccessible(page, themes = ["dark", "light"]) {
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    // Putting axe in the page takes longer than running it, so it is put in once.
    const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ reporter: "no-passes" });
    // Only contrast differs between the themes.
    if (colorScheme === "dark") axe.withRules("color-contrast");
    else axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `${colorScheme} theme`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

/** Gives a file to the chooser that `open` brings up. */
export async function chooseFile(page, open, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), open()]);
  // iOS tells nothing of a choice in an input that is not in the document.
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function openSavedGame(page, name, contents) {
  await button(page, "Options").click();
  await chooseFile(page, () => button(page, "Open a saved game").click(), name, contents);
}

export async function openCode(page, text) {
  await button(page, "Options").click();
  await button(page, "Open a code").click();
  await page.getByLabel("Paste the code").fill(text);
  await button(page, "Open").click();
}

/** Saves the game to a file, and gives that file's path. */
export async function saveGame(page) {
  await button(page, "Options").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save to a file").click(),
  ]);
  return download.path();
}

/** Stops an installed clock. It can only stop in the future, so it is given an hour to spare. */
export const pauseClock = (page) => page.clock.pauseAt(Date.now() + 3_600_000);

export const stored = (page, name) => page.evaluate((key) => localStorage.getItem(key), `flotilla/${name}`);

/** Everything that the page keeps in local storage, by name. */
export const storedTexts = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage).map(([key, text]) => [key.replace("flotilla/", ""), text]),
    ),
  );

export const storedRecord = async (page, game) => latestRecord(await storedTexts(page), game);

/** Puts texts in the browser's storage, by name, before the page first loads. */
export async function store(page, texts, address = "./") {
  await page.goto(`${address}icon.svg`);
  await page.evaluate((entries) => {
    for (const [name, text] of entries) localStorage.setItem(`flotilla/${name}`, text);
  }, Object.entries(texts));
}

/** Notes every source of sound that the page starts, and lets it play. */
export const listen = (page) =>
  page.addInitScript(() => {
    window.heard = [];
    window.AudioContext = window.Speakers ?? AudioContext;
    for (const source of [OscillatorNode, AudioBufferSourceNode]) {
      const { start } = source.prototype;
      source.prototype.start = function (...when) {
        window.heard.push(this.type ?? "noise");
        window.audio = this.context;
        start.apply(this, when);
      };
    }
  });

/** Flicks one finger across, through the browser's own touch input. Its times are given, so it is as quick on any machine. */
export async function swipe(page, from, to) {
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000 - FLICK_SECONDS;
  const touch = (type, part) => {
    const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    const touchPoints = type === "touchEnd" ? [] : [point];
    return browser.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: start + part * FLICK_SECONDS,
    });
  };
  await touch("touchStart", 0);
  for (const part of [0.25, 0.5, 0.75, 1]) await touch("touchMove", part);
  await touch("touchEnd", 1);
  await browser.detach();
}
