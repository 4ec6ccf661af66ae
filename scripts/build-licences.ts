import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Adds the path of every file that is bundled to a list. */
export function listSources(sources: string[]): Plugin {
  return { name: "list-sources", renderChunk: (_code, { moduleIds }) => void sources.push(...moduleIds) };
}

/**
 * Writes the licence of every package that has code in a folder's bundles.
 * @param sources The paths of the files that were bundled.
 */
export function writeLicences(folder: string, sources: readonly string[]): void {
  writeFileSync(join(folder, "THIRD-PARTY-LICENSES.txt"), licencesOf(sources));
}

export function licencesOf(sources: readonly string[]): string {
  const packages = sources.flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll("\\", "/")) ?? []);
  const notices = [...new Set(packages.map(noticeOf))].sort();
  const heading = "Flotilla's scripts include code from these packages.";
  return `${[heading, ...notices].join(`\n\n${"-".repeat(80)}\n`)}\n`;
}

/** Workbox bundles the service worker by itself, and each of its packages signs the result. */
export function workboxSourcesOf(serviceWorker: string): string[] {
  const signatures = readFileSync(serviceWorker, "utf8").matchAll(/workbox:([a-z-]+):\d/g);
  return [...signatures].map(([, name]) => `node_modules/workbox-${name}`);
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  if (!license && files.length === 0) throw new Error(`${name} is bundled, but states no licence.`);
  const notices = files.length > 0 ? files.map(read) : [`By ${author}. It comes with no licence file.`];
  return [`${name} ${version} (${license})`, ...notices].join("\n\n");
}
