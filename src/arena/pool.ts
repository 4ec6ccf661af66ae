/** The arena's worker processes: the side that hands out batches, and the side that plays them. */
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, constants } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { SIGNALLED } from "../bots/bot-process.ts";
import { HAS_PROCESS_GROUPS } from "../bots/process-tree.ts";
import { messageOf } from "../core/result.ts";
import { type GameReport, playBatch } from "./batch.ts";
import type { Batch, Series, Settings } from "./series.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

type WorkerMessage =
  | { readonly type: "idle" }
  | { readonly type: "game"; readonly report: GameReport }
  | { readonly type: "failure"; readonly reason: string };

interface Work {
  readonly batch: Batch;
  readonly settings: Settings;
}

/** An array will do. One that is empty is asked again whenever a batch ends, since results may call for more. */
export type BatchQueue = Pick<Batch[], "length" | "shift">;

export interface PoolOptions {
  /** The script and arguments of a process that calls `serveArena`. */
  readonly worker: readonly [string, ...string[]];
  /** How many workers; without this, one for each core. */
  readonly jobs?: number;
  /** Stops the run early. */
  readonly signal: AbortSignal;
}

/** Turns Ctrl-C and its like into a request to stop, and sets the exit status as a shell would. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const name of STOP_SIGNALS) {
    process.on(name, () => {
      process.exitCode = SIGNALLED + constants.signals[name];
      stop.abort();
    });
  }
  // A reader that has gone away is no reason to fail.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  return stop.signal;
}

/** Shares batches among worker processes. However it ends, it returns only once they have all exited. */
export async function playBatches(
  queue: BatchQueue,
  settings: Settings,
  { worker: [script, ...parameters], jobs = availableParallelism(), signal }: PoolOptions,
  onGame: (series: Series, report: GameReport) => void,
): Promise<void> {
  if (signal.aborted) return;
  // Detached, so that a signal to the arena's whole group cannot end a worker before it has ended its bots.
  const workers = Array.from({ length: Math.min(jobs, queue.length) }, () =>
    fork(script, parameters, { detached: HAS_PROCESS_GROUPS, stdio: ["ignore", "ignore", "ignore", "ipc"] }),
  );
  const idle = new Set<ChildProcess>();
  const playing = new Map<ChildProcess, Series>();
  let isOver = false;
  let failure: string | undefined;
  const stop = (reason?: string): void => {
    if (!isOver) failure = reason;
    isOver = true;
    for (const worker of workers) if (worker.connected) worker.disconnect();
  };
  signal.addEventListener("abort", () => stop());

  const handOut = (): void => {
    for (const worker of idle) {
      const batch = queue.shift();
      if (!batch) break;
      idle.delete(worker);
      playing.set(worker, batch.series);
      worker.send({ batch, settings } satisfies Work);
    }
    if (idle.size === workers.length) stop();
  };

  const supervise = async (worker: ChildProcess): Promise<void> => {
    worker.on("message", (message: WorkerMessage) => {
      if (isOver) return;
      if (message.type === "failure") return stop(message.reason);
      const series = playing.get(worker);
      if (message.type === "game") return series && onGame(series, message.report);
      idle.add(worker);
      handOut();
    });
    const [status, killedBy] = await once(worker, "exit");
    stop(`A worker ended early (${killedBy ?? `exit status ${status}`}).`);
  };
  await Promise.all(workers.map((worker) => supervise(worker).catch((error) => stop(messageOf(error)))));
  if (failure) throw new Error(`The arena could not go on. ${failure}`);
}

/**
 * Plays the batches that the arena sends. A worker is a process and not a thread, so that it outlives
 * an arena that is killed outright, for just long enough to end its bots.
 */
export function serveArena(): void {
  for (const event of ["disconnect", ...STOP_SIGNALS]) process.on(event, () => process.exit());
  process.on("message", (given: Work) => {
    work(given).catch((error: unknown) => send({ type: "failure", reason: messageOf(error) }));
  });
  send({ type: "idle" });
}

async function work({ batch, settings }: Work): Promise<void> {
  for await (const report of playBatch(batch, settings)) {
    send({ type: "game", report });
    // Levels never wait for anything, so without this the worker would not hear that the arena has gone.
    await nextTurn();
  }
  send({ type: "idle" });
}

function send(message: WorkerMessage): void {
  process.send?.(message, (error: Error | null) => error && process.exit());
}
