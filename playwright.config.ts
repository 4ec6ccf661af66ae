import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.ts";

const { args = [], executablePath } = chromiumOptions();
/** With no memory for tiles, Chromium lays pages out but fills in no pixels, which saves a seventh of the time. */
const NO_PIXELS = "--force-gpu-mem-available-mb=0";

export default defineConfig({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  // A test spends much of its time waiting for the game's own pauses, or for another process.
  workers: availableParallelism() + 1,
  forbidOnly: true,
  reporter: "dot",
  // Generous, because a test fails on a wrong answer and never on a slow machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath, args: process.env.SCREENSHOTS ? args : [...args, NO_PIXELS] },
    // Drawing the sea without a graphics card is slow, so only the tests of motion switch it on.
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
  },
});
