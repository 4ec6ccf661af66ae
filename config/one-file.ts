import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";

/** Makes index.html the whole page. src/web/app/own-files.ts reads what it carries. */
export function oneFile(): Plugin {
  return {
    name: "one-file",
    config: () => ({
      publicDir: false,
      // Chromium lets a page on a disk start a classic worker, but not a module.
      worker: { format: "iife" },
      build: {
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        modulePreload: false,
        rolldownOptions: { output: { codeSplitting: false } },
      },
    }),
    resolveId: {
      order: "pre",
      filter: { id: /\?worker$/ },
      handler(source, importer) {
        return this.resolve(`${source}&inline`, importer);
      },
    },
    transformIndexHtml: {
      order: "pre",
      handler: (html) =>
        html
          .replace("/icon.svg", dataAddress("image/svg+xml", readFileSync("src/web/public/icon.svg")))
          .replace(/<link rel="apple-touch-icon".*\s*/, ""),
    },
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const source = takeWholePage(bundle);
        const [leftOver] = Object.keys(bundle);
        if (leftOver) this.error(`The one file has no place for ${leftOver}.`);
        this.emitFile({ type: "asset", fileName: "flotilla.html", source });
      },
    },
  };
}

function takeWholePage(bundle: Rolldown.OutputBundle): string {
  const [html, style] = [take(bundle, ".html"), take(bundle, ".css")];
  // Either of these could move the end of the script's element.
  const script = take(bundle, ".js").replace(/<(?=\/script|!--)/gi, "\\x3C");
  const packs = Object.keys(bundle)
    .filter((path) => path.endsWith(".json"))
    .map((path) => [path, JSON.parse(take(bundle, path))]);
  const zippedPacks = gzipSync(JSON.stringify(Object.fromEntries(packs)));
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "img-src data:",
    "connect-src data:",
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const carried = [
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    `<style>${style}</style>`,
    `<script type="text/plain" id="packs">${dataAddress("application/gzip", zippedPacks)}</script>`,
    `<script type="module">${script}</script>`,
  ];
  return html
    .replace(/ *<(script|link rel="stylesheet").*\n/g, "")
    .replace("</head>", () => `${carried.join("\n")}\n</head>`);
}

/** Takes a file out of the bundle, and gives its text. */
function take(bundle: Rolldown.OutputBundle, ending: string): string {
  const file = Object.values(bundle).find(({ fileName }) => fileName.endsWith(ending));
  if (!file) throw new Error(`The page has no ${ending} file.`);
  delete bundle[file.fileName];
  return file.type === "chunk" ? file.code : String(file.source);
}

function dataAddress(type: string, bytes: Buffer): string {
  return `data:${type};base64,${bytes.toString("base64")}`;
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
