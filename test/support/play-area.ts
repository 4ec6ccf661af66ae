// Helpers for the pages of Find the Battleship, 21 Sticks and Dice.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Game } from "../../src/core/game.ts";
import { Match } from "../../src/core/match.ts";
import { unwrap } from "../../src/core/result.ts";
import { button, expect, expectNoSidewaysScroll, store } from "./browser.ts";
import { COMMAND } from "./server.ts";
import { textsWith } from "./storage.ts";

export const SCREENS = [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
  { width: 320, height: 568 },
];

export const outcome = (page) => page.locator("[role=alert]", { hasText: /You (win|lose)/ });
export const detail = (page) => page.locator(".play-detail");
export const tally = (page) => page.locator("header");

export async function expectGauges(page, values: Record<string, string | number>) {
  for (const [label, value] of Object.entries(values)) {
    await expect(page.locator(".gauge", { hasText: `${label}:` }).locator("b")).toHaveText(String(value));
  }
}

/** A match in which the turns alternate as the rules say. */
export function matchOf(game: Game, setup: unknown, moves: readonly unknown[] = []): Match {
  return moves.reduce<Match>(
    (match, move) => unwrap(match.play(match.status.over ? 0 : match.status.toMove[0], move)),
    unwrap(Match.start(game, setup, { seed: "test" })),
  );
}

export const fileOf = (match: Match): string => Match.format(match.game).make(match);

export async function resume(page, match: Match, others: Record<string, string> = {}) {
  await store(page, { ...textsWith(match), ...others });
  await page.goto(`./#/${match.game.id}`);
  await expect(page.locator(".gauges")).toBeVisible();
}

/** What the built command prints, given these answers and an empty data folder. */
export function inTerminal(args: readonly string[], answers: readonly string[] = []): string {
  const home = mkdtempSync(join(tmpdir(), "flotilla-page-"));
  try {
    const input = answers.map((answer) => `${answer}\n`).join("");
    const env = { ...process.env, FLOTILLA_HOME: home };
    return execFileSync(process.execPath, [COMMAND, ...args], { input, env, encoding: "utf8" });
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** Where the board lies at each size of screen. All that a move needs must be in sight with it. */
export async function layoutsOf(page, board: string, controls: string) {
  const layouts = [];
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    await expectNoSidewaysScroll(page);
    for (const part of [page.locator(".gauges"), page.locator(controls), button(page, "Exit")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    layouts.push(await page.locator(board).boundingBox());
  }
  await page.setViewportSize(SCREENS[0]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(SCREENS[0].height);
  return layouts;
}

/** Waits for an action to start an animation, and gives the sound that came with it. Call `listen` first. */
export async function soundWith(page, animation: string, act: () => Promise<unknown>): Promise<string> {
  await page.evaluate(() => {
    window.heard.splice(0);
    window.seen = [];
    window.onanimationstart = ({ animationName }) => window.seen.push(animationName);
  });
  await act();
  await expect.poll(() => page.evaluate(() => window.seen)).toContain(animation);
  return page.evaluate(() => window.heard.join());
}
