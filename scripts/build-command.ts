import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";
import { listSources, writeLicences } from "./build-licences.ts";

/**
 * Finding and reading a file costs as much as parsing 10 kB, so what nearly every command needs is one file, and what
 * every game needs is another. A group takes with it the imports that no earlier group has.
 */
const GROUPS = [
  {
    name: "common",
    test: /commander|catalogue\.ts|lines\.ts|battleship[\\/]rules|core[\\/](match|name)\.ts|terminal[\\/]options\.ts/,
  },
  { name: "terminal", test: /cli[\\/]play\.ts/ },
];

/**
 * Builds `flotilla`, split at each dynamic import, so that Node parses only what a command uses. It is
 * CommonJS, because Node's loader of ES modules would take half of the time that a game has for starting.
 */
export async function buildCommand(): Promise<void> {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const sources: string[] = [];
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [listSources(sources)],
    define: { FLOTILLA_VERSION: JSON.stringify(version) },
    resolve: {
      // wrap-ansi would bring a second copy.
      dedupe: ["string-width"],
      alias: { "when-exit": resolve("config/when-exit.ts") },
    },
    ssr: { noExternal: true, external: ["kysely", "libsql", "open", "pg", "ws"] },
    build: {
      ssr: "src/cli/main.ts",
      target: "node20",
      minify: true,
      // The page and the library are being built into the same folder.
      emptyOutDir: false,
      rolldownOptions: {
        output: {
          format: "cjs",
          banner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
          entryFileNames: "cli.js",
          chunkFileNames: "command/[name].js",
          codeSplitting: { groups: GROUPS },
        },
      },
    },
  });
  await buildTypeScriptHooks(sources);
  writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
  writeLicences("dist", sources);
}

/** The file that runs a submission written in TypeScript. */
async function buildTypeScriptHooks(sources: string[]): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [listSources(sources)],
    ssr: { noExternal: true },
    build: {
      ssr: "src/arena/submissions/typescript-hooks.ts",
      target: "node20",
      minify: true,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: "typescript-hooks.mjs" } },
    },
  });
}
