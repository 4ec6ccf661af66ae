// Every check and test. A failed step does not stop the later ones, so one run shows all that is wrong.
import { rmSync } from "node:fs";
import { chromiumOptions, installChineseFont } from "./chromium.ts";
import { findOrInstallPostgres, NO_POSTGRES } from "./postgres.ts";
import { RESULTS } from "./results.ts";
import { npm, startScript } from "./run.ts";
import { findOnPath, installFromDebian } from "./system.ts";

// These need no browser or database, so they run while a new machine installs those.
const [check, build, docs] = [startScript("check"), startScript("build"), startScript("docs")];
// Without PostgreSQL its tests are skipped, or fail under CI=true.
const hasPostgres = findOrInstallPostgres() !== undefined;
const { executablePath } = chromiumOptions();
installChineseFont();
if (!findOnPath(["bwrap"])) installFromDebian("bubblewrap");
if (!findOnPath(["ip"])) installFromDebian("iproute2");

const steps: Record<string, () => boolean | Promise<boolean>> = {
  "Linter, types, import rules and dead code": check,
  "The library's reference": docs,
  Build: build,
  "Rules, terminal and server tests": () =>
    npm([
      "exec",
      "--",
      "vitest",
      "run",
      "--reporter=default",
      "--reporter=json",
      `--outputFile=${RESULTS.vitest}`,
    ]),
  "Browser tests": () =>
    npm(["exec", "--", "playwright", "test", "--reporter=dot,json"], {
      FLOTILLA_CHROMIUM: executablePath,
      // Extra certificates treble the time that Node 20 takes to start.
      NODE_EXTRA_CA_CERTS: "",
      PLAYWRIGHT_JSON_OUTPUT_FILE: RESULTS.playwright,
    }),
};

for (const file of Object.values(RESULTS)) rmSync(file, { force: true });
const failed: string[] = [];
for (const [name, step] of Object.entries(steps)) {
  console.log(`\n== ${name} (from ${Math.round(process.uptime())} s)`);
  if (!(await step())) failed.push(name);
}
if (!hasPostgres) console.log(`\nThe PostgreSQL tests were left out. ${NO_POSTGRES}`);
const success = hasPostgres ? "Everything passed." : "Everything else passed.";
console.log(failed.length === 0 ? `\n${success}` : `\nFailed: ${failed.join("; ")}`);
process.exitCode = failed.length === 0 ? 0 : 1;
