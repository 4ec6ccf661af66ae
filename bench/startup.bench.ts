// How soon each game asks its first question, beside the time that Node takes to do nothing at all.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawn as spawnInTerminal } from "@lydell/node-pty";
import { COMMAND } from "../test/support/server.ts";
import { quantile, report } from "./report.ts";

const PAIRS = 31;
const FIRST_PROMPTS = {
  battleship: "Place your",
  find: "Your name",
  sticks: "Place 1 or 2",
  dice: "Press Enter to roll",
};

const home = mkdtempSync(join(tmpdir(), "flotilla-startup-"));
// Variables such as NODE_OPTIONS and NODE_EXTRA_CA_CERTS slow both sides, which would flatter the ratio.
const env = { FLOTILLA_HOME: home, TERM: "xterm-256color", SystemRoot: process.env.SystemRoot ?? "" };

type Launcher = (args: string[], onOutput: (text: string) => void, onExit: () => void) => { kill(): unknown };

const LAUNCHERS: Record<string, Launcher> = {
  "by pipe": (args, onOutput, onExit) => {
    const child = spawn(process.execPath, args, { env }).on("exit", onExit);
    child.stdout.setEncoding("utf8").on("data", onOutput);
    return child;
  },
  "full screen": (args, onOutput, onExit) => {
    const child = spawnInTerminal(process.execPath, args, { env, cols: 80, rows: 24 });
    child.onData(onOutput);
    child.onExit(onExit);
    return child;
  },
};

/** Milliseconds from the launch until the prompt appears or, without one, until the process has ended. */
function time(launch: Launcher, args: string[], prompt?: string): Promise<number> {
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
    const child = launch(args, onOutput, () => {
      if (prompt && !taken) reject(new Error(`No prompt appeared in: ${output}`));
      else resolve(taken ?? performance.now() - start);
    });
  });
}

for (const [mode, launch] of Object.entries(LAUNCHERS)) {
  for (const [game, prompt] of Object.entries(FIRST_PROMPTS)) {
    const [idle, playing]: [number[], number[]] = [[], []];
    for (let pair = 0; pair < PAIRS; pair++) {
      idle.push(await time(launch, ["-e", "0"]));
      playing.push(await time(launch, [COMMAND, game], prompt));
    }
    const [bare, first] = [quantile(idle, 0.5), quantile(playing, 0.5)];
    const label = `First prompt, ${game} ${mode} (${first.toFixed(0)} ms to ${bare.toFixed(0)} ms)`;
    report(label, first / bare, "× node -e 0", { atMost: 2 });
  }
}
rmSync(home, { recursive: true });
