import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { listed } from "../core/text.ts";
import { LEVELS } from "../games/battleship/rules/state.ts";
import { BotOutput } from "./bot-output.ts";
import { HAS_PROCESS_GROUPS, ProcessTree } from "./process-tree.ts";
import { BotError, type Message, type Question } from "./protocol.ts";

/** Added to the time for its first answer, so that a short timeout measures thinking and not loading. */
const START_UP_MS = 1000;
/** How long it may take to save its work and exit, once its input has ended. */
const EXIT_MS = 1000;
/** How long to listen on after a line that is no answer, because the first line of a flood looks just like one. */
const FLOOD_CHECK_MS = 50;
/** The shell's exit status for a command that does not exist. */
const NOT_FOUND = 127;

/** A bot's program, running. Nothing that it does can stall this process or outlast it. */
export class BotProcess {
  private isStarting = true;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly tree?: ProcessTree;
  private readonly output = new BotOutput();
  /** Whether it has exited and all that it wrote has been read. */
  private isClosed = false;
  private startError?: Error;
  private wake = (): void => {};

  constructor(
    command: string,
    private readonly timeout: number,
  ) {
    this.child = spawn(command, { shell: true, detached: HAS_PROCESS_GROUPS, windowsHide: true });
    if (this.child.pid !== undefined) this.tree = new ProcessTree(this.child.pid);
    process.on("exit", this.kill);
    const { stdin, stdout, stderr } = this.child;
    // A bot that has stopped reading is found out when it fails to answer.
    stdin.on("error", () => {});
    stderr.setEncoding("utf8").on("data", (text: string) => this.output.addError(text));
    stdout.setEncoding("utf8").on("data", (text: string) => {
      this.output.add(text);
      if (this.output.flood) stdout.pause();
      this.wake();
    });
    this.child.on("error", (error) => (this.startError = error));
    // Its children would hold its pipes open.
    this.child.on("exit", () => this.tree?.kill());
    this.child.on("close", () => {
      this.isClosed = true;
      this.wake();
    });
  }

  send(message: Message): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Its answer, not yet checked. Throws a `BotError` where there is none. */
  async ask(question: Question): Promise<unknown> {
    this.send(question);
    const allowed = this.timeout + (this.isStarting ? START_UP_MS : 0);
    const answer = await this.waitFor(() => this.output.takeAnswer(), allowed).catch(
      async (error: unknown) => {
        throw (await this.waitFor(() => this.output.flood, FLOOD_CHECK_MS)) ?? error;
      },
    );
    if (!answer) throw this.crash() ?? this.stall(question);
    this.isStarting = false;
    return answer;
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
    this.tree?.noteDescendants();
    this.tree?.kill();
    for (const pipe of this.child.stdio) pipe?.destroy();
    process.off("exit", this.kill);
  };

  /** Looks whenever the bot does anything, until something is found, the bot has exited or the time is up. */
  private async waitFor<Found>(
    look: () => Found | undefined,
    milliseconds: number,
  ): Promise<Found | undefined> {
    let isLate = false;
    const timer = setTimeout(() => {
      // Timers run before pipes are read, and an answer that waits in the pipe came in time.
      setImmediate(() => {
        isLate = true;
        this.wake();
      });
    }, milliseconds);
    try {
      for (;;) {
        const found = look();
        if (found !== undefined || this.isClosed || isLate) return found;
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      clearTimeout(timer);
    }
  }

  private crash(): BotError | undefined {
    const { exitCode, signalCode } = this.child;
    if (this.startError) return new BotError("crash", `could not be started: ${this.startError.message}.`);
    if (exitCode === null && signalCode === null) return undefined;
    const { errorSummary, errorLines } = this.output;
    const said = errorSummary ? ` It said: ${errorSummary}` : "";
    return new BotError("crash", tellExit(exitCode, signalCode) + said, errorLines);
  }

  private stall({ type }: Question): BotError {
    const advice = this.output.hasUnfinishedLine
      ? "End each answer with a newline."
      : "Is its output flushed?";
    return new BotError(
      "stall",
      `gave no answer to "${type}" within the timeout of ${this.timeout} ms. ${advice}`,
    );
  }
}

function tellExit(status: number | null, signal: string | null): string {
  if (signal) return `crashed with signal ${signal}.`;
  if (status === NOT_FOUND) return `is neither a command nor a level (${listed(LEVELS, "or")}).`;
  if (status === 0) return "exited before its input ended. One process plays many games.";
  return `crashed with exit status ${status}.`;
}
