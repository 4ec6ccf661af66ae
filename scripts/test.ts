// Every check and test. A failed step does not stop the later ones, so one run shows all that is wrong.
import { rmSync } from "node:fs";
import { chromiumOptions, installChineseFont } from "./chromium.ts";
import { findOrInstallPostgres, NO_POSTGRES } from "./postgres.ts";
import { RESULTS } from "./results.ts";
import { npm } from "./run.ts";

// Without PostgreSQL its tests are skipped, or fail under CI=true.
const hasPostgres = findOrInstallPostgres() !== undefined;
installChineseFont();

const steps: Record<string, () => boolean> = {
  "Linter, types, import rules and dead code": () => npm(["run", "--silent", "check"]),
  "The library's reference": () => npm(["run", "--silent", "docs"]),
  Build: () => npm(["run", "--silent", "build"]),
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
      FLOTILLA_CHROMIUM: chromiumOptions().executablePath,
      PLAYWRIGHT_JSON_OUTPUT_FILE: RESULTS.playwright,
    }),
};

for (const file of Object.values(RESULTS)) rmSync(file, { force: true });
const failed = Object.entries(steps).flatMap(([name, step]) => {
  console.log(`\n== ${name}`);
  return step() ? [] : [name];
});
if (!hasPostgres) console.log(`\nThe PostgreSQL tests were left out. ${NO_POSTGRES}`);
const success = hasPostgres ? "Everything passed." : "Everything else passed.";
console.log(failed.length === 0 ? `\n${success}` : `\nFailed: ${failed.join("; ")}`);
process.exitCode = failed.length === 0 ? 0 : 1;
