import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

export const NODE = `"${process.execPath}"`;
export const PATIENCE = { timeout: 60_000 };

/** The command line of a bot with this fault. It lists its processes in the file, if one is given. */
export const rogue = (fault, pidFile = "") =>
  `${NODE} "${resolve("test/fixtures/rogue-bot.cjs")}" ${fault} ${pidFile && `"${pidFile}"`}`;

export const pidsIn = (file) => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : []);

/** Those that are still running. One that has ended may stay listed as a zombie until it is reaped. */
export function survivors(pids) {
  const { stdout } = spawnSync("ps", ["-o", "pid=,stat=", "-p", pids.join(",")], { encoding: "utf8" });
  return stdout.split("\n").filter((line) => /\d +[^Z ]/.test(line));
}
