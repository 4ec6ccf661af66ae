import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Jobs } from "./jobs.ts";

/** An idle thread still holds its memory. */
const IDLE_MS = 10_000;
/** Left alone, a busy thread lets its garbage grow to several times this before collecting it. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 8 };

/** The script and arguments of a thread that calls `serveJobs`. */
export type ThreadCommand = readonly [string, ...string[]];

/** Runs slow jobs one at a time, off the main thread. Those who ask take turns, so that none can hold up the rest. */
export class JobThread {
  private readonly waiting = new Map<string, (() => Promise<void>)[]>();
  private thread?: Worker;
  private isWorking = false;
  private isClosed = false;
  private idleTimer?: NodeJS.Timeout;

  constructor(private readonly command: ThreadCommand) {}

  ask<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    asker: string,
  ): Promise<ReturnType<Jobs[Job]>> {
    return new Promise((resolve, reject) => {
      const run = (): Promise<void> => this.run<ReturnType<Jobs[Job]>>({ job, input }).then(resolve, reject);
      this.waiting.set(asker, [...(this.waiting.get(asker) ?? []), run]);
      if (!this.isWorking && !this.isClosed) void this.work();
    });
  }

  /** Open jobs are never answered. */
  close(): void {
    this.isClosed = true;
    this.release();
  }

  private release(): void {
    clearTimeout(this.idleTimer);
    void this.thread?.terminate();
    this.thread = undefined;
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    clearTimeout(this.idleTimer);
    // A map's loop also visits what is added on the way, so an asker with more to do goes to the back.
    for (const [asker, [next, ...rest]] of this.waiting) {
      if (this.isClosed) return;
      this.waiting.set(asker, rest);
      await next?.();
      const left = this.waiting.get(asker) ?? [];
      this.waiting.delete(asker);
      if (left.length > 0) this.waiting.set(asker, left);
    }
    this.isWorking = false;
    this.idleTimer = setTimeout(() => this.release(), IDLE_MS).unref();
  }

  private async run<Answer>(message: object): Promise<Answer> {
    const [script, ...argv] = this.command;
    this.thread ??= new Worker(script, { argv, resourceLimits: RESOURCE_LIMITS });
    this.thread.postMessage(message);
    try {
      const [answer] = await once(this.thread, "message");
      return answer;
    } catch (error) {
      this.release();
      throw error;
    }
  }
}
