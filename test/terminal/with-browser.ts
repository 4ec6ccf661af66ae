import { test as base } from "../support/browser.ts";
import { Home } from "./home.ts";

/** A browser test with a terminal's data folder of its own. */
export const test = base.extend<{ home: Home }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  home: async ({}, use) => {
    const home = new Home();
    await use(home);
    await home.remove();
  },
});
