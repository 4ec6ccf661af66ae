import type { Remote } from "comlink";
import { t } from "../../../../core/messages.ts";
import { accept, messageOf, type Result, refuseWith } from "../../../../core/result.ts";
import type { Tasks } from "./worker.ts";
import TaskWorker from "./worker.ts?worker";

/** Runs heavy work in a worker, so that the page never freezes. The worker loads with the first task. */
export class OddsWorker {
  private running?: { worker: Worker; tasks: Promise<Remote<Tasks>>; failed: Promise<never> };

  async run<Answer>(task: (tasks: Remote<Tasks>) => Answer): Promise<Result<Awaited<Answer>>> {
    try {
      this.running ??= start();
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
}

function start(): NonNullable<OddsWorker["running"]> {
  const worker = new TaskWorker();
  const notLoaded = (): never => {
    throw new Error(t("The odds engine could not be loaded."));
  };
  return {
    worker,
    // A first game needs no worker, and so it does not download the library either.
    tasks: import("comlink").then(({ wrap }) => wrap<Tasks>(worker), notLoaded),
    failed: new Promise((resolve) => worker.addEventListener("error", resolve)).then(notLoaded),
  };
}
