import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Adds the app's manifest, and a service worker that keeps one whole version of the page on the device. */
export function offlineApp(): Plugin[] {
  return VitePWA({
    // src/web/app/offline.ts registers the worker, once the page is playable.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: "Flotilla",
      short_name: "Flotilla",
      description: "Battleship and four more classic games. No ads and no account.",
      categories: ["games"],
      theme_color: "#10283f",
      background_color: "#10283f",
      icons: [
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
    workbox: {
      globPatterns: ["**/*.{html,js,css,svg,json}"],
      // It would double the copy, and is wanted only by whoever asks for it.
      globIgnores: ["flotilla.html"],
      // A seed in the address is for the page, which is the same file whatever the seed.
      ignoreURLParametersMatching: [/./],
      // Routes come after the #, so any other address is the server's to answer.
      navigateFallback: null,
      // The tab of the first visit works offline too, with no reload.
      clientsClaim: true,
      // A new version waits, because an open tab may yet load a part of the old one.
      skipWaiting: false,
      inlineWorkboxRuntime: true,
    },
  });
}
