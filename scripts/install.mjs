// Installs the dependencies when they are missing or stale, so that every npm script works on a fresh clone.
// This is plain JavaScript because nothing that could run TypeScript is installed yet.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

// The same as `engines` in package.json, of which npm only warns, while it leaves out the build tools' native parts.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Flotilla cannot be built with Node ${process.versions.node}. Install Node 22.12 or later, or 20.19, and run this again.`,
  );
  process.exit(1);
}

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// `prepare` runs at the end of an install, which must not be done over if it brought the tools.
const isStale =
  !process.argv.includes("--if-missing") &&
  changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json");
// Vite is missing after a global install, and does not load after an install by an older Node.
const loadsVite = () =>
  import("vite").then(
    () => true,
    () => false,
  );

if (isStale || !(await loadsVite())) {
  // Standard output is left to the npm that runs this: `npm pack` prints the tarball's name there.
  console.error("Installing dependencies…");
  const flags = [
    // Without this, `npm ci` would run `prepare`, and so build before the build.
    "--ignore-scripts",
    // These undo what the outer npm may have been told.
    ...["--include=dev", "--include=optional", "--global=false", "--location=project", "--dry-run=false"],
    ...["--no-audit", "--no-fund", "--loglevel=error"],
  ];
  // The outer npm passes its settings on as variables, and `npm ci` refuses this one in that form.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_allow[_-]scripts$/i.test(name)),
  );
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, "ci", ...flags], {
    env,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
