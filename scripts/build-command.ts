import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { writeLicences } from "./build-licences.ts";

/**
 * Builds `flotilla` as one bundle, in which a dynamic import runs its module only when reached. It is
 * CommonJS, because Node's loader of ES modules would take half of the time that a game has for starting.
 */
export async function buildCommand(): Promise<void> {
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  const { metafile } = await build({
    entryPoints: { cli: "src/cli/main.ts" },
    outdir: "dist",
    bundle: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    minify: true,
    metafile: true,
    banner: { js: "#!/usr/bin/env node" },
    external: ["kysely", "libsql", "open", "pg", "ws"],
    define: { FLOTILLA_VERSION: JSON.stringify(manifest.version), "import.meta.filename": "__filename" },
    logOverride: { "empty-import-meta": "error" },
  });
  writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
  writeLicences(
    "dist",
    Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  );
}
