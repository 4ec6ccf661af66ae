/** The arena's worker processes: the side that hands out batches, and the side that plays them. */
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { HAS_PROCESS_GROUPS } from "../bots/process-tree.ts";
import { messageOf } from "../core/result.ts";
import { type GameReport, playBatch } from "./batch.ts";
import type { Batch } from "./schedule.ts";

type WorkerMessage =
  | { readonly type: "idle" }
  | { readonly type: "game"; readonly report: GameReport }
  | { readonly type: "failure"; readonly reason: string };

export interface PoolOptions {
  /** The script and arguments of a process that calls `serveArena`. */
  readonly worker: readonly [string, ...string[]];
  /** How many workers; without this, one for each core. */
  readonly jobs?: number;
  /** Stops the run early. */
  readonly signal: AbortSignal;
}

/** Shares batches among worker processes. However it ends, it returns only once they have all exited. */
export async function playBatches(
  batches: readonly Batch[],
  { worker: [script, ...parameters], jobs = availableParallelism(), signal }: PoolOptions,
  onGame: (report: GameReport) => void,
): Promise<void> {
  const waiting = batches.values();
  // Detached, so that a signal to the arena's whole group cannot end a worker before it has ended its bots.
  const workers = Array.from({ length: Math.min(jobs, batches.length) }, () =>
    fork(script, parameters, { detached: HAS_PROCESS_GROUPS, stdio: ["ignore", "ignore", "ignore", "ipc"] }),
  );
  let failure: string | undefined;
  const stop = (reason?: string): void => {
    failure ??= reason;
    for (const worker of workers) if (worker.connected) worker.disconnect();
  };
  signal.addEventListener("abort", () => stop());

  const supervise = async (worker: ChildProcess): Promise<void> => {
    let isFinished = false;
    worker.on("message", (message: WorkerMessage) => {
      if (message.type === "game") return onGame(message.report);
      if (message.type === "failure") return stop(message.reason);
      const batch = waiting.next().value;
      isFinished = !batch;
      if (!worker.connected) return;
      if (batch) worker.send(batch);
      else worker.disconnect();
    });
    const [status, killedBy] = await once(worker, "exit");
    if (!isFinished) stop(`A worker ended early (${killedBy ?? `exit status ${status}`}).`);
  };
  await Promise.all(workers.map((worker) => supervise(worker).catch((error) => stop(messageOf(error)))));
  if (failure && !signal.aborted) throw new Error(`The arena could not go on. ${failure}`);
}

/**
 * Plays the batches that the arena sends. A worker is a process and not a thread, so that it outlives
 * an arena that is killed outright, for just long enough to end its bots.
 */
export function serveArena(): void {
  for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, () => process.exit());
  process.on("message", (batch: Batch) => {
    work(batch).catch((error: unknown) => send({ type: "failure", reason: messageOf(error) }));
  });
  send({ type: "idle" });
}

async function work(batch: Batch): Promise<void> {
  for await (const report of playBatch(batch)) {
    send({ type: "game", report });
    // Levels never wait for anything, so without this the worker would not hear that the arena has gone.
    await nextTurn();
  }
  send({ type: "idle" });
}

function send(message: WorkerMessage): void {
  process.send?.(message, (error: Error | null) => error && process.exit());
}
