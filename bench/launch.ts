// Times the start of a command, by pipe and in a pseudo-terminal.
import { spawn } from "node:child_process";
import { spawn as spawnInTerminal } from "@lydell/node-pty";

/** Variables such as NODE_OPTIONS and NODE_EXTRA_CA_CERTS slow both sides of a comparison, which would flatter it. */
function envOf(home: string): Record<string, string> {
  return { FLOTILLA_HOME: home, TERM: "xterm-256color", SystemRoot: process.env.SystemRoot ?? "" };
}

type Launcher = (
  home: string,
  args: string[],
  onOutput: (text: string) => void,
  onExit: () => void,
) => { kill(): unknown };

export const LAUNCHERS = {
  "by pipe": (home, args, onOutput, onExit) => {
    const child = spawn(process.execPath, args, { env: envOf(home) }).on("exit", onExit);
    child.stdout.setEncoding("utf8").on("data", onOutput);
    return child;
  },
  "full screen": (home, args, onOutput, onExit) => {
    const child = spawnInTerminal(process.execPath, args, { env: envOf(home), cols: 80, rows: 24 });
    child.onData(onOutput);
    child.onExit(onExit);
    return child;
  },
} satisfies Record<string, Launcher>;

/** Milliseconds from the launch until the prompt appears or, without one, until the process has ended. */
export function time(launch: Launcher, home: string, args: string[], prompt?: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    let output = "";
    let taken: number | undefined;
    const onOutput = (text: string): void => {
      output += text;
      if (!prompt || taken || !output.includes(prompt)) return;
      taken = performance.now() - start;
      child.kill();
    };
    const child = launch(home, args, onOutput, () => {
      if (prompt && !taken) reject(new Error(`No prompt appeared in: ${output}`));
      else resolve(taken ?? performance.now() - start);
    });
  });
}
