import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The first release, which speed is compared with. */
const RELEASE = "ecfc38c";

/** The folder of a built checkout of the first release. It is made from the git history, once. */
export function releasedCheckout(): string {
  const folder = join(tmpdir(), `flotilla-${RELEASE}`);
  const marker = join(folder, "built");
  if (existsSync(marker)) return folder;
  console.log(`Building commit ${RELEASE} to compare with…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const archive = execFileSync("git", ["archive", RELEASE], { maxBuffer: 100_000_000 });
  execFileSync("tar", ["-x"], { cwd: folder, input: archive });
  // Installing builds it too.
  execFileSync("npm", ["ci", "--no-audit", "--no-fund", "--loglevel=error"], { cwd: folder });
  writeFileSync(marker, "");
  return folder;
}
