import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium, type LaunchOptions } from "@playwright/test";
import { npm } from "./run.ts";
import { findOnPath, installFromDebian } from "./system.ts";

/** Debian's Chromium without its windows. It opens a page far faster, which takes minutes off the tests. */
const HEADLESS_SHELL = "chromium-headless-shell";

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

function findChromium(): string | undefined {
  return (
    process.env.FLOTILLA_CHROMIUM ??
    findOnPath([HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]) ??
    [...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}

/** How to launch a Chromium, which is installed first if this machine has none. */
export function chromiumOptions(): LaunchOptions {
  if (!findChromium() && ![HEADLESS_SHELL, "chromium"].some(installFromDebian))
    npm(["exec", "playwright", "install", "chromium"]);
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error(
      "No Chromium was found. Run `npx playwright install chromium`, or set FLOTILLA_CHROMIUM.",
    );
  }
  // Chromium otherwise calls home as it starts.
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ];
  return { executablePath, args };
}

/** A bare Linux has no Chinese font, and the layout tests would then measure empty boxes. */
export function installChineseFont(): void {
  if (!spawnSync("fc-list", [":lang=zh-cn"]).stdout?.length) installFromDebian("fonts-wqy-microhei");
}
