import { defineConfig } from "vite";
import { messagePacks } from "./config/messages.ts";
import { offlineApp } from "./config/offline.ts";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the built folder work from any sub-path.
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  plugins: [messagePacks(), offlineApp()],
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // Making the service worker takes longer than the page itself, which is no cause for a warning.
      checks: { pluginTimings: false },
      output: {
        // Code that is wanted together compresses better in one file. A group takes its imports with it.
        codeSplitting: {
          groups: [
            { name: "shell", tags: ["$initial"] },
            // Find draws with the board too, and so it stays apart from the rules.
            { name: "board", test: /ui[\\/]board[\\/]board\.tsx$/ },
            { name: "battleship-rules", test: /games[\\/]battleship[\\/]rules[\\/](?:game|presets)\.ts$/ },
          ],
        },
      },
    },
    modulePreload: { polyfill: false },
  },
});
