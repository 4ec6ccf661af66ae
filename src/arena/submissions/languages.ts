/** How each kind of submission is run. */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, parse } from "node:path";
import { accept, type Result, refuseWith } from "../../core/result.ts";
import { type EntryFile, sourceExtensionOf, startOf } from "./folder.ts";

const COMPILING_MS = 10_000;
/** Java would size its heap and its threads by the whole machine, and so break the limit on memory. */
const JAVA_OPTIONS = ["-Xmx512m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
/** Most bots forget to seed their random numbers, and their marks must be repeatable all the same. */
const SEEDED_NODE = "--random-seed=1";

/** The same for every bot. Each gets one core, so a library need not start a thread for each of the machine's. */
export const BOT_VARIABLES = {
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONUTF8: "1",
  OMP_NUM_THREADS: "1",
  OPENBLAS_NUM_THREADS: "1",
};

export interface Interpreter {
  readonly program: string;
  /** The files and folders that it needs, which may lie outside the system's own. */
  readonly needs: readonly string[];
}

/** A command to run in the submission's folder, with `TMPDIR` naming a scratch folder. */
export interface Program {
  readonly words: readonly [string, ...string[]];
  readonly interpreters: readonly Interpreter[];
  readonly variables?: Readonly<Record<string, string>>;
  readonly startUp?: number;
}

/** Finds each interpreter once, and only if a submission needs it. */
export class Languages {
  private readonly python = once(findPython);
  private readonly java = once(findJava);
  private readonly node: Interpreter;
  private readonly typeScriptHooks: string;

  /** @param command The path of `flotilla` itself. */
  constructor(command: string) {
    const program = realpathSync(process.execPath);
    this.typeScriptHooks = join(dirname(realpathSync(command)), "typescript-hooks.mjs");
    this.node = { program, needs: [program, join(program, "../../lib"), this.typeScriptHooks] };
  }

  /** A refusal's reason finishes a sentence that starts with the bot's name. */
  programFor(entry: EntryFile): Result<Program> {
    const file = `./${entry.file}`;
    switch (sourceExtensionOf(file)) {
      case ".py":
        return using(this.python(), "Python 3", ["-c", seededPython(entry), file]);
      case ".js":
      case ".mjs":
      case ".cjs":
        return using(this.node, "Node.js", [SEEDED_NODE, file]);
      case ".ts":
      case ".mts":
        return using(this.node, "Node.js", [SEEDED_NODE, this.typeScriptHooks, file]);
      case ".java":
        return this.javaProgram(entry);
      case undefined:
        return accept({
          words: executableWords(entry),
          // A script may call any of them.
          interpreters: [this.python(), this.java(), this.node].filter((found) => found !== undefined),
          variables: { JAVA_TOOL_OPTIONS: JAVA_OPTIONS.join(" ") },
          startUp: COMPILING_MS,
        });
    }
  }

  private javaProgram({ folder, file, isAlone }: EntryFile): Result<Program> {
    const java = this.java();
    if (!java) return notInstalled("a Java Development Kit");
    const compiled = { interpreters: [java], startUp: COMPILING_MS };
    const sources = isAlone ? [file] : readdirSync(folder).filter((name) => /^[^.].*\.java$/.test(name));
    if (sources.length <= 1)
      return accept({
        ...compiled,
        words: [java.program, ...JAVA_OPTIONS, "-Dfile.encoding=UTF-8", `./${file}`],
      });
    // Before version 22, Java runs only one file straight from its source.
    const [, inPackage] = /^\s*package\s+([\w.]+)/m.exec(startOf(join(folder, file)).toString()) ?? [];
    const main = [inPackage, parse(file).name].filter(Boolean).join(".");
    const javac = `"$0"c ${JAVA_OPTIONS.map((option) => `-J${option}`).join(" ")} -encoding UTF-8 -d "$TMPDIR" ./*.java`;
    const script = `${javac} >&2 && exec "$0" ${JAVA_OPTIONS.join(" ")} -cp "$TMPDIR" "$1"`;
    return accept({ ...compiled, words: ["sh", "-c", script, java.program, main] });
  }
}

/** A lone file imports nothing from its folder, where a classmate's may be called random.py. */
function seededPython({ isAlone }: EntryFile): string {
  return [
    "import sys",
    "sys.path = [folder for folder in sys.path if folder]",
    "import os, pkgutil, random, runpy",
    ...(isAlone ? [] : ["sys.path.insert(0, os.getcwd())"]),
    "random.seed(1)",
    "del sys.argv[0]",
    "runpy.run_path(sys.argv[0], run_name='__main__')",
  ].join("; ");
}

function using(interpreter: Interpreter | undefined, language: string, args: string[]): Result<Program> {
  if (!interpreter) return notInstalled(language);
  return accept({ words: [interpreter.program, ...args], interpreters: [interpreter] });
}

function notInstalled(what: string): Result<never> {
  return refuseWith(`needs ${what}, which is not installed on this machine.`);
}

/** A script or a binary, even one that has lost its mark as executable, or was saved with Windows' line ends. */
function executableWords({ folder, file }: EntryFile): Program["words"] {
  const [path, here] = [join(folder, file), `./${file}`];
  const start = startOf(path);
  if (start.includes(0)) {
    if (process.platform === "win32") return [path];
    const copying = 'cp "$0" "$TMPDIR/bot" && chmod +x "$TMPDIR/bot" && exec "$TMPDIR/bot"';
    return statSync(path).mode & 0o100 ? [here] : ["sh", "-c", copying, here];
  }
  const text = start.toString().replace(/^\ufeff/, "");
  const [program = "sh", ...args] = /^#!(.*)/.exec(text)?.[1]?.match(/\S+/g) ?? [];
  const isShell = [program, ...args].some((word) => /^(ba|da|z)?sh$/.test(basename(word)));
  if (isShell && text.includes("\r\n")) return [program, ...args, "-c", text.replaceAll("\r\n", "\n"), here];
  return [program, ...args, here];
}

/** It is asked where it lives, since the command on the path may be a version manager's script. */
function findPython(): Interpreter | undefined {
  const question = "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
  for (const command of ["python3", "python"]) {
    const [program, ...prefixes] =
      ask(command, ["-I", "-X", "utf8", "-c", question])?.stdout.trim().split(/\r?\n/) ?? [];
    const needs = prefixes.flatMap((prefix) =>
      ["bin", "lib", "lib64", "pyvenv.cfg"].map((part) => join(prefix, part)),
    );
    if (program) return { program, needs };
  }
  return undefined;
}

function findJava(): Interpreter | undefined {
  const [, home] =
    /java\.home = (.+)/.exec(ask("java", ["-XshowSettings:properties", "-version"])?.stderr ?? "") ?? [];
  // A bare runtime cannot compile.
  if (!home || !["javac", "javac.exe"].some((name) => existsSync(join(home, "bin", name)))) return undefined;
  return { program: join(home, "bin", "java"), needs: [home] };
}

/** Away from the current folder, where a student's file could stand in for the program. */
function ask(command: string, args: string[]): { stdout: string; stderr: string } | undefined {
  const answer = spawnSync(command, args, { cwd: tmpdir(), encoding: "utf8", windowsHide: true });
  return answer.status === 0 ? answer : undefined;
}

function once<Value>(find: () => Value): () => Value {
  let found: { value: Value } | undefined;
  return () => {
    found ??= { value: find() };
    return found.value;
  };
}
