/** Runs a submission in bubblewrap. docs/marking.md says what that guards against. */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import type { Launch, Limits } from "../../bots/bot-process.ts";
import type { EntryFile } from "./folder.ts";
import { BOT_VARIABLES, type Program } from "./languages.ts";

const LIMITS: Limits = { megabytes: 1024, processes: 32, noteMegabytes: 1 };
const MEGABYTE = 2 ** 20;
const SCRATCH_BYTES = 64 * MEGABYTE;
const MOST_THREADS = 256;
const MOST_OPEN_FILES = 256;
const SUBMISSION = "/submission";
const SCRATCH = "/tmp";
const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** All of /etc that interpreters need. */
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\..*|java.*|python3.*)$/;
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];
const WAY_ROUND =
  "Or add --no-sandbox, which runs bots with all your rights: do that for your own code, or in a throwaway machine.";

/** Turns a submission's program into the way to start it. */
export type Launcher = (program: Program, entry: EntryFile) => Launch;

export const withoutSandbox: Launcher = ({ words: [command, ...args], variables, startUp }, { folder }) => ({
  command,
  args,
  cwd: folder,
  env: { ...process.env, ...BOT_VARIABLES, ...variables },
  needsScratch: true,
  startUp,
});

/**
 * Throws, with the way forward, where there is no sandbox that works.
 * @param secrets Folders that no bot may see, even if they lie within the system's.
 */
export function openSandbox(secrets: readonly string[]): Launcher {
  if (process.platform !== "linux")
    throw new Error(
      `Submissions run in a sandbox, which needs Linux. Mark them there, or in WSL on Windows. ${WAY_ROUND}`,
    );
  const bwrap = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "bwrap"))
    .find((path) => path.startsWith("/") && existsSync(path));
  if (!bwrap)
    throw new Error(
      `Submissions run in a sandbox, which needs bubblewrap. Install it, as with "sudo apt install bubblewrap". ${WAY_ROUND}`,
    );
  const system = [
    ...SYSTEM_FOLDERS,
    ...readdirSync("/etc")
      .filter((name) => SYSTEM_SETTINGS.test(name))
      .map((name) => `/etc/${name}`),
  ];
  const hidden = secrets.filter((path) => existsSync(path)).map((path) => realpathSync(path));

  const launch = ({ words, interpreters, variables, startUp }: Program, own: readonly string[]): Launch => {
    const needs = interpreters.flatMap((interpreter) => interpreter.needs);
    const shown = [...new Set([...system, ...needs.filter((path) => !isWithin(path, system))])];
    const path = [...interpreters.map(({ program }) => dirname(program)), ...SYSTEM_PATH].join(":");
    const args = [
      ["--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"],
      ["--die-with-parent", "--new-session", "--hostname", "sandbox"],
      ["--proc", "/proc", "--dev", "/dev", "--size", `${SCRATCH_BYTES}`, "--tmpfs", SCRATCH],
      ...shown.map((source) => ["--ro-bind-try", source, source]),
      ...hidden
        .filter((secret) => isWithin(secret, shown))
        .map((secret) => ["--tmpfs", secret, "--remount-ro", secret]),
      own,
      ["--remount-ro", "/dev", "--remount-ro", "/"],
      // Address space is not limited, because Node and Java reserve far more of it than they use.
      ["prlimit", `--data=${LIMITS.megabytes * MEGABYTE}`, `--fsize=${SCRATCH_BYTES}`, "--core=0"],
      [`--nproc=${MOST_THREADS}`, `--nofile=${MOST_OPEN_FILES}`, "--", ...words],
    ].flat();
    // Given to bubblewrap itself, whose own environment a bot can read.
    const env = {
      PATH: path,
      HOME: SCRATCH,
      TMPDIR: SCRATCH,
      LANG: "C.UTF-8",
      ...BOT_VARIABLES,
      ...variables,
    };
    return { command: bwrap, args, env, startUp, limits: LIMITS };
  };

  const { args = [], env } = launch({ words: ["true"], interpreters: [] }, []);
  const { status, stderr, error } = spawnSync(bwrap, args, { env, encoding: "utf8" });
  if (status !== 0) {
    const needs =
      "It needs bubblewrap 0.8 or later, and a system that allows user namespaces, as most containers do not.";
    throw new Error(
      `The sandbox does not work here (${error?.message ?? stderr.trim()}). ${needs} ${WAY_ROUND}`,
    );
  }
  return (program, { folder, file, isAlone }) => {
    const own = isAlone ? [join(folder, file), join(SUBMISSION, file)] : [folder, SUBMISSION];
    return launch(program, ["--ro-bind", ...own, "--chdir", SUBMISSION]);
  };
}

function isWithin(path: string, folders: readonly string[]): boolean {
  return folders.some((folder) => `${path}/`.startsWith(`${folder}/`));
}
