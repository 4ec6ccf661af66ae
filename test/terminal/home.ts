import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND } from "../support/server.ts";
import { latestRecord, textsIn } from "../support/storage.ts";
import { TestTerminal, type TestTerminalOptions } from "../support/terminal.ts";

/** A player's data folder, which is also the working folder of the commands that are run in it. */
export class Home {
  readonly folder = mkdtempSync(join(tmpdir(), "flotilla-home-"));
  private readonly stops: (() => unknown)[] = [];

  path = (name: string): string => join(this.folder, name);
  read = (name: string): string => readFileSync(this.path(name), "utf8");
  write = (name: string, contents: string | Uint8Array): void => writeFileSync(this.path(name), contents);
  latest = (game: string) => latestRecord(textsIn(this.folder), game);
  history = async () => JSON.parse((await this.run(["history", "--json"])).stdout);
  files = (): string[] => readdirSync(this.folder).sort();

  /** Starts the built command on pipes, and leaves its input open. */
  start(args: readonly string[], env: NodeJS.ProcessEnv = {}) {
    const options = { cwd: this.folder, env: { FLOTILLA_HOME: this.folder, ...env } };
    const child = spawn(process.execPath, [COMMAND, ...args], options);
    const printed = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => (printed[stream] += text));
    }
    child.stdin.on("error", () => {});
    const ended = new Promise<typeof printed & { status: number | null }>((resolve) =>
      child.on("close", (status) => resolve({ status, ...printed })),
    );
    this.stops.push(() => child.kill("SIGKILL") && ended);
    const send = (lines: readonly string[]) => child.stdin.write(lines.map((line) => `${line}\n`).join(""));
    const waitFor = (text: string) =>
      new Promise<void>((resolve, reject) => {
        const check = () => {
          if (!printed.stdout.includes(text)) return;
          child.stdout.off("data", check);
          resolve();
        };
        child.stdout.on("data", check);
        void ended.then(() =>
          reject(new Error(`It ended without "${text}": ${printed.stdout}${printed.stderr}`)),
        );
        check();
      });
    return { child, ended, printed, send, waitFor };
  }

  /** Runs the built command with these lines as all of its input. */
  run(args: readonly string[], lines: readonly string[] = [], env?: NodeJS.ProcessEnv) {
    const { child, ended, send } = this.start(args, env);
    send(lines);
    child.stdin.end();
    return ended;
  }

  /** Starts the built command in a pseudo-terminal. */
  open(args: readonly string[], options: TestTerminalOptions = {}): TestTerminal {
    const terminal = new TestTerminal(args, { home: this.folder, ...options });
    this.stops.push(() => terminal.close());
    return terminal;
  }

  async remove(): Promise<void> {
    await Promise.all(this.stops.map((stop) => stop()));
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export function linesLike(pattern: RegExp, text: string): string[] {
  return text.split("\n").filter((line) => pattern.test(line));
}
