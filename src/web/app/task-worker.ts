import type { Remote } from "comlink";
import { accept, messageOf, type Result, refuseWith } from "../../core/result.ts";

/** Runs heavy work in a worker, so that the page never freezes. The worker loads with the first task. */
export abstract class TaskWorker<Tasks> {
  private running?: { worker: Worker; tasks: Promise<Remote<Tasks>>; failed: Promise<never> };

  protected abstract makeWorker(): Worker;
  protected abstract tellNotLoaded(): string;

  async run<Answer>(task: (tasks: Remote<Tasks>) => Answer): Promise<Result<Awaited<Answer>>> {
    try {
      this.running ??= this.start();
      const { tasks, failed } = this.running;
      return accept((await Promise.race([tasks.then(task), failed])) as Awaited<Answer>);
    } catch (error) {
      this.close();
      return refuseWith(messageOf(error));
    }
  }

  /** Stops the worker. Open tasks are never answered. */
  close(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }

  private start(): NonNullable<typeof this.running> {
    const worker = this.makeWorker();
    const notLoaded = (): never => {
      throw new Error(this.tellNotLoaded());
    };
    return {
      worker,
      // A first game needs no worker, and so it does not download the library either.
      tasks: import("comlink").then(({ wrap }) => wrap<Tasks>(worker), notLoaded),
      failed: new Promise((resolve) => worker.addEventListener("error", resolve)).then(notLoaded),
    };
  }
}
