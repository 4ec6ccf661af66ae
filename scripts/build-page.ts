import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { licencesOf, listSources, workboxSourcesOf, writeLicences } from "./build-licences.ts";
import { filesUnder } from "./files.ts";

/** Builds dist/web. Vite's own list of licences would leave out the worker and the service worker. */
export async function buildPage(): Promise<void> {
  const sources: string[] = [];
  const plugins = () => [listSources(sources)];
  const [oneFile] = await Promise.all([
    buildOneFile(),
    build({ logLevel: "warn", plugins: plugins(), worker: { plugins } }),
  ]);
  writeFileSync("dist/web/flotilla.html", withLicences(oneFile, sources));
  writeLicences("dist/web", [...sources, ...workboxSourcesOf("dist/web/sw.js")]);
  // The server sends these copies to whoever accepts them.
  for (const file of filesUnder("dist/web", /\.png$/)) {
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  }
}

async function buildOneFile(): Promise<string> {
  const built = await build({ mode: "one-file", logLevel: "warn", build: { write: false } });
  const [file] = (built as Rolldown.RolldownOutput).output as Rolldown.OutputAsset[];
  return String(file?.source);
}

/** The file travels alone, so it carries the licences that a folder keeps beside it. */
function withLicences(html: string, sources: readonly string[]): string {
  const licences = `${readFileSync("LICENSE", "utf8")}\n${licencesOf(sources)}`;
  return html.replace(
    "</body>",
    () => `<script type="text/plain" id="licences">\n${licences}</script></body>`,
  );
}
