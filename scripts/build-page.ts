import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { listSources, workboxSourcesOf, writeLicences } from "./build-licences.ts";
import { filesUnder } from "./files.ts";

/** Builds dist/web. Vite's own list of licences would leave out the worker and the service worker. */
export async function buildPage(): Promise<void> {
  const sources: string[] = [];
  const plugins = () => [listSources(sources)];
  await build({ logLevel: "warn", plugins: plugins(), worker: { plugins } });
  writeLicences("dist/web", [...sources, ...workboxSourcesOf("dist/web/sw.js")]);
  // The server sends these copies to whoever accepts them.
  for (const file of filesUnder("dist/web", /\.png$/)) {
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  }
}
