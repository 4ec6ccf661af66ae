/**
 * The oldest browsers that the page supports, by their names in MDN's compatibility data. The build rewrites
 * newer syntax for them, and test/package/browsers.test.ts looks for newer features that it cannot rewrite.
 */
export const OLDEST_BROWSERS = { chrome: 111, edge: 111, firefox: 128, safari: 16.4, safari_ios: 16.4 };

/** The same, as Vite names them. */
export const BUILD_TARGETS = Object.entries(OLDEST_BROWSERS).map(
  ([browser, version]) => browser.replace("safari_", "") + version,
);
