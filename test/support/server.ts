// Runs the built `flotilla web`. Browser tests and benchmarks use this too, so it imports nothing from vitest.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export interface TestServerOptions {
  /** A data folder, which is then the caller's to remove. Without one, the server has a temporary one. */
  readonly home?: string;
  readonly port?: number;
  /** A command that runs Node, as in another network namespace. */
  readonly prefix?: readonly string[];
  readonly args?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  readonly opensBrowser?: boolean;
}

export interface TestServer {
  /** The page's address, ending in a slash. */
  readonly address: string;
  readonly home: string;
  readonly pid: number;
  /** All that it has printed, on both streams. */
  output(): string;
  /** Asks it to stop, removes its temporary folder, and gives its exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
  /** Ends it with SIGKILL, and keeps its data. */
  kill(): Promise<void>;
  /** Starts it again after `kill`, on the same port and data. */
  restart(): Promise<void>;
}

export async function startServer(options: TestServerOptions = {}): Promise<TestServer> {
  const home = options.home ?? mkdtempSync(join(tmpdir(), "flotilla-server-"));
  const removeHome = (): void => {
    if (!options.home) rmSync(home, { recursive: true, force: true });
  };
  let output = "";

  function launch(port: number) {
    const [program = "", ...args] = [
      ...(options.prefix ?? []),
      process.execPath,
      COMMAND,
      "web",
      "--port",
      String(port),
      ...(options.opensBrowser ? [] : ["--no-open"]),
      ...(options.args ?? []),
    ];
    const env = { ...process.env, DATABASE_URL: "", FLOTILLA_HOME: home, ...options.env };
    const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    const killChild = (): void => void child.kill("SIGKILL");
    process.once("exit", killChild);
    const ended = new Promise<number | null>((resolve) => child.once("close", resolve));
    void ended.then(() => process.off("exit", killChild));
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        output += text;
      });
    }
    const address = new Promise<string>((resolve, reject) => {
      child.stdout.once("data", (text: string) => resolve(/http:\S+/.exec(text)?.[0] ?? text));
      void ended.then((status) => reject(new Error(`The server ended with status ${status}: ${output}`)));
    });
    return { child, ended, address };
  }

  let running = launch(options.port ?? 0);
  const address = await running.address.catch((error: unknown) => {
    removeHome();
    throw error;
  });
  return {
    address,
    home,
    get pid() {
      return running.child.pid ?? 0;
    },
    output: () => output,
    async stop(signal = "SIGTERM") {
      running.child.kill(signal);
      const status = await running.ended;
      removeHome();
      return status;
    },
    async kill() {
      running.child.kill("SIGKILL");
      await running.ended;
    },
    async restart() {
      running = launch(Number(new URL(address).port));
      await running.address;
    },
  };
}
