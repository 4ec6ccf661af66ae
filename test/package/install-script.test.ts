// scripts/install.mjs, in a project that is small enough to install at once.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** A project with no dependencies, whose install is up to date but for the text of its copy of Vite. */
function projectWithVite(code) {
  const project = mkdtempSync(join(tmpdir(), "flotilla-install-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const files = {
    "package.json": JSON.stringify({ name: "small", scripts: { start: "node install.mjs" } }),
    "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages: { "": { name: "small" } } }),
    ".npmrc": "allow-scripts=esbuild\nupdate-notifier=false\n",
    "node_modules/.package-lock.json": "{}",
    "node_modules/vite/index.js": code,
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), text);
  }
  copyFileSync("scripts/install.mjs", join(project, "install.mjs"));
  return project;
}

test.each([
  ["20.18.3", 1],
  ["20.19.0", 0],
  ["21.7.3", 1],
  ["22.11.0", 1],
  ["22.12.0", 0],
  ["24.0.0", 0],
])("on Node %s, the install script exits with %i", (version, status) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const options = { cwd: projectWithVite(""), encoding: "utf8" };
  const run = spawnSync(process.execPath, ["--import", pretend, "install.mjs"], options);
  expect(run.status).toBe(status);
  expect(run.stderr).toMatch(status === 0 ? /^$/ : /Install Node 22\.12 or later/);
});

test("it installs afresh when the build tools do not load, even with allow-scripts in npm's settings", () => {
  const cwd = projectWithVite('throw new Error("Cannot find native binding");');
  const run = spawnSync("npm start", { cwd, shell: true, encoding: "utf8" });
  expect(run.status, run.stderr).toBe(0);
  expect(existsSync(join(cwd, "node_modules/vite"))).toBe(false);
});
