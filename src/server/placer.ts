/** Fitting a tight fleet can take a second, so it is done on a thread of its own. This file has both sides. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { parentPort, Worker } from "node:worker_threads";
import { Random } from "../core/random.ts";
import { accept, type Result, unwrap } from "../core/result.ts";
import { pack } from "../games/battleship/placement/packing.ts";
import { scatter } from "../games/battleship/placement/scatter.ts";
import { Fleet, type Layout } from "../games/battleship/rules/fleet.ts";
import { presetOf } from "../games/battleship/rules/presets.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";

/** An idle thread still holds its memory. */
const IDLE_MS = 10_000;

interface Job {
  readonly rules: Rules;
  /** Without one, any layout will do. */
  readonly seed?: string;
}

/** Checks that fleets fit, and places them at random. Those who ask take turns, so that none can hold up the rest. */
export class Placer {
  private readonly waiting = new Map<string, (() => Promise<void>)[]>();
  private thread?: Worker;
  private isWorking = false;
  private idleTimer?: NodeJS.Timeout;

  /** @param command The script and arguments of a thread that calls `servePlacer`. */
  constructor(private readonly command: readonly [string, ...string[]]) {}

  async check(rules: Rules, asker: string): Promise<Result<unknown>> {
    return presetOf(rules) ? accept(undefined) : this.ask({ rules }, asker);
  }

  /** For rules that have passed the check. */
  async placeAtRandom(rules: Rules, asker: string): Promise<Layout> {
    return unwrap(await this.ask({ rules, seed: randomUUID() }, asker));
  }

  close(): void {
    clearTimeout(this.idleTimer);
    void this.thread?.terminate();
    this.thread = undefined;
  }

  private ask(job: Job, asker: string): Promise<Result<Layout>> {
    return new Promise((resolve, reject) => {
      const run = (): Promise<void> => this.run(job).then(resolve, reject);
      this.waiting.set(asker, [...(this.waiting.get(asker) ?? []), run]);
      if (!this.isWorking) void this.work();
    });
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    clearTimeout(this.idleTimer);
    // A map's loop also visits what is added on the way, so an asker with more to do goes to the back.
    for (const [asker, [next, ...rest]] of this.waiting) {
      this.waiting.set(asker, rest);
      await next?.();
      const left = this.waiting.get(asker) ?? [];
      this.waiting.delete(asker);
      if (left.length > 0) this.waiting.set(asker, left);
    }
    this.isWorking = false;
    this.idleTimer = setTimeout(() => this.close(), IDLE_MS).unref();
  }

  private async run(job: Job): Promise<Result<Layout>> {
    const [script, ...argv] = this.command;
    this.thread ??= new Worker(script, { argv });
    this.thread.postMessage(job);
    try {
      const [answer] = await once(this.thread, "message");
      return answer;
    } catch (error) {
      this.close();
      throw error;
    }
  }
}

export function servePlacer(): void {
  parentPort?.on("message", ({ rules, seed }: Job) => {
    const empty = Fleet.empty(rules);
    const fleet = seed === undefined ? pack(empty) : scatter(empty, new Random(seed));
    parentPort?.postMessage(fleet.ok ? accept(fleet.value.layout) : fleet);
  });
}
