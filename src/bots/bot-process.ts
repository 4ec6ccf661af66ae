import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { listed } from "../core/text.ts";
import { LEVELS } from "../games/battleship/rules/state.ts";
import { AnswerClock } from "./answer-clock.ts";
import { BotOutput } from "./bot-output.ts";
import { HAS_PROCESS_GROUPS, ProcessTree } from "./process-tree.ts";
import { BotError, type Message, type Question } from "./protocol.ts";
import type { Transcript } from "./transcript.ts";

/** Added to the time for its first answer, so that a short timeout measures thinking and not loading. */
const START_UP_MS = 1000;
/** How long it may take to save its work and exit, once its input has ended. */
const EXIT_MS = 1000;
/** How long to listen on after a line that is no answer, because the first line of a flood looks just like one. */
const FLOOD_CHECK_MS = 50;
const LIMITS_CHECK_MS = 100;
/** The shell's exit status for a command that does not exist. */
const NOT_FOUND = 127;
/** A shell gives a command that a signal ended this exit status, plus the signal's number. So does the sandbox. */
export const SIGNALLED = 128;

/** What a bot and all that it starts may use together. */
export interface Limits {
  readonly megabytes: number;
  readonly processes: number;
  /** Of standard error, for one answer. */
  readonly noteMegabytes: number;
}

/** How to start a bot. */
export interface Launch {
  /** Without `args`, a whole command line for the system's shell. */
  readonly command: string;
  readonly args?: readonly string[];
  readonly cwd?: string;
  /** Its whole environment, in place of this process's. */
  readonly env?: NodeJS.ProcessEnv;
  /** Whether `TMPDIR` is to name a new folder, which ends with the bot. */
  readonly needsScratch?: boolean;
  /** The milliseconds added for its first answer, where it has to be compiled. */
  readonly startUp?: number;
  readonly limits?: Limits;
}

/** A bot's program, running. Nothing that it does can stall this process or outlast it. */
export class BotProcess {
  private isStarting = true;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly tree?: ProcessTree;
  private readonly scratch?: string;
  private readonly limitsCheck?: NodeJS.Timeout;
  private readonly output: BotOutput;
  /** Whether it has exited and all that it wrote has been read. */
  private isClosed = false;
  /** Why it never ran, or was ended from here. */
  private failure?: string;
  private wake = (): void => {};

  constructor(
    private readonly launch: Launch,
    private readonly timeout: number,
    private readonly transcript?: Transcript,
  ) {
    const { command, args, cwd, env = process.env, needsScratch, limits } = launch;
    this.output = new BotOutput(transcript, limits?.noteMegabytes);
    if (needsScratch) this.scratch = mkdtempSync(join(tmpdir(), "flotilla-bot-"));
    this.child = spawn(command, args ?? [], {
      cwd,
      env: this.scratch ? { ...env, TMPDIR: this.scratch } : env,
      shell: !args,
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    });
    if (this.child.pid !== undefined) this.tree = new ProcessTree(this.child.pid);
    if (limits) this.limitsCheck = setInterval(() => this.enforce(limits), LIMITS_CHECK_MS);
    process.on("exit", this.kill);
    const { stdin, stdout, stderr } = this.child;
    // A bot that has stopped reading is found out when it fails to answer.
    stdin.on("error", () => {});
    stderr.setEncoding("utf8").on("data", (text: string) => {
      this.output.addError(text);
      if (!this.output.flood) return;
      stderr.pause();
      this.wake();
    });
    stdout.setEncoding("utf8").on("data", (text: string) => {
      this.output.add(text);
      if (this.output.flood) stdout.pause();
      this.wake();
    });
    this.child.on("error", (error) => (this.failure = `could not be started: ${error.message}.`));
    // Its children would hold its pipes open.
    this.child.on("exit", () => this.tree?.kill());
    this.child.on("close", () => {
      this.isClosed = true;
      this.wake();
    });
  }

  send(message: Message): void {
    const { stdin } = this.child;
    const line = JSON.stringify(message);
    this.transcript?.addMessage("sent", line);
    // A result and the next question go in one write, which wakes the bot once.
    stdin.cork();
    stdin.write(`${line}\n`);
    process.nextTick(() => stdin.uncork());
  }

  /** Its answer, not yet checked. Throws a `BotError` where there is none. */
  async ask(question: Question): Promise<unknown> {
    this.send(question);
    const clock = new AnswerClock(
      this.timeout + (this.isStarting ? (this.launch.startUp ?? START_UP_MS) : 0),
    );
    const isLate = (): boolean => clock.tick(this.tree?.usage());
    try {
      const answer = await this.waitFor(() => this.output.takeAnswer(), clock.interval, isLate).catch(
        async (error: unknown) => {
          throw (await this.waitFor(() => this.output.flood, FLOOD_CHECK_MS)) ?? error;
        },
      );
      if (!answer) throw this.crash() ?? this.stall(question);
      this.isStarting = false;
      return answer;
    } finally {
      // Notes that it wrote before its answer may still be in their own pipe.
      if (this.transcript) await nextTurn().then(() => this.output.transcribe());
    }
  }

  /** Ends its input, lets it exit by itself, and then ends whatever is left of it. */
  async close(): Promise<void> {
    this.tree?.noteDescendants();
    this.child.stdin.end();
    await this.waitFor(() => undefined, EXIT_MS);
    this.kill();
  }

  /** Ends it at once, without waiting, so that this can be the last act of a process that exits. */
  readonly kill = (): void => {
    clearInterval(this.limitsCheck);
    this.tree?.noteDescendants();
    this.tree?.kill();
    for (const pipe of this.child.stdio) pipe?.destroy();
    if (this.scratch) rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
    process.off("exit", this.kill);
  };

  private enforce({ megabytes, processes }: Limits): void {
    const usage = this.tree?.usage();
    if (usage && usage.processes > processes) this.failure = `started more than ${processes} processes.`;
    else if (usage && usage.megabytes > megabytes) this.failure = `used more than ${megabytes} MB of memory.`;
    if (this.failure) this.kill();
  }

  /** Looks whenever the bot does anything, until something is found, the bot has exited or the time is up. */
  private async waitFor<Found>(
    look: () => Found | undefined,
    interval: number,
    isTimeUp = (): boolean => true,
  ): Promise<Found | undefined> {
    let isLate = false;
    const timer = setInterval(() => {
      if (!isTimeUp()) return;
      // Timers run before pipes are read, and an answer that waits in the pipe came in time.
      setImmediate(() => {
        isLate = true;
        this.wake();
      });
    }, interval);
    try {
      for (;;) {
        const found = look();
        if (found !== undefined || this.isClosed || isLate) return found;
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      clearInterval(timer);
    }
  }

  private crash(): BotError | undefined {
    const { exitCode, signalCode } = this.child;
    if (this.failure) return new BotError("crash", this.failure);
    if (exitCode === null && signalCode === null) return undefined;
    const { errorSummary, errorLines } = this.output;
    const said = errorSummary ? ` It said: ${errorSummary}` : "";
    const advice =
      exitCode === 0
        ? "Read messages in a loop until the input ends, and do not stop after one game."
        : undefined;
    return new BotError("crash", this.tellExit(exitCode, signalCode) + said, { errorLines, advice });
  }

  private tellExit(status: number | null, killedBy: string | null): string {
    const passedOn = Object.entries(constants.signals).find(([, number]) => SIGNALLED + number === status);
    const signal = killedBy ?? (this.launch.args && passedOn?.[0]);
    if (signal) return `crashed with signal ${signal}.`;
    if (status === NOT_FOUND && this.launch.args) return "needs a program that is not installed.";
    if (status === NOT_FOUND) return `is neither a command nor a level (${listed(LEVELS, "or")}).`;
    if (status === 0) return "exited before its input ended. One process plays many games.";
    return `crashed with exit status ${status}.`;
  }

  private stall({ type }: Question): BotError {
    const silence = `gave no answer to "${type}" within the timeout of ${this.timeout} ms.`;
    if (this.output.hasUnfinishedLine)
      return new BotError("stall", `${silence} End each answer with a newline.`);
    if (this.tree?.usage()?.isBusy) {
      const advice = "Look for a loop that never ends, such as one that waits for an untried square.";
      return new BotError("stall", `${silence} It was still computing.`, { advice });
    }
    const advice = this.isStarting
      ? "It was waiting. Read one line at a time, and flush after each answer: print(…, flush=True) in Python, fflush(stdout) in C."
      : `It was waiting. Check that every "${type}" gets an answer, and that each answer is flushed.`;
    return new BotError("stall", `${silence} Is its output flushed?`, { advice });
  }
}
