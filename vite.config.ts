import { defineConfig } from "vite";
import { BUILD_TARGETS } from "./config/browsers.ts";
import { FIRST_PLAY, messagePacks } from "./config/messages.ts";
import { offlineApp } from "./config/offline.ts";
import { oneFile } from "./config/one-file.ts";

export default defineConfig(({ mode }) => ({
  root: "src/web",
  // Relative addresses let the built folder work from any sub-path.
  base: "./",
  oxc: {
    // Calls of `h` compress better than the automatic runtime's objects with `children`.
    jsx: { runtime: "classic", pragma: "jsxElement", pragmaFrag: "JsxFragment" },
    jsxInject: 'import { h as jsxElement, Fragment as JsxFragment } from "preact"',
  },
  plugins: [messagePacks(), mode === "one-file" ? oneFile() : offlineApp()],
  worker: { format: "es" },
  build: {
    target: BUILD_TARGETS,
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      checks: {
        // Making the service worker takes longer than the page itself, which is no cause for a warning.
        pluginTimings: false,
      },
      output: {
        // What a first game needs is much smaller as one file than as thirty. A group takes its imports with it.
        codeSplitting: { groups: [{ name: "first", test: FIRST_PLAY }] },
      },
    },
    modulePreload: {
      polyfill: false,
      // Naming every file that a later part needs would add 2 kB to the first download.
      resolveDependencies: (_file, needed, { hostId }) => (hostId.includes("/first-") ? [] : needed),
    },
  },
}));
