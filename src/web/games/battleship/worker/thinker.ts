import { accept, type Result, refuse } from "../../../../core/result.ts";
import type { Reply, TaskInput, TaskName, TaskOutput } from "./tasks.ts";

interface Question {
  answer(result: Result<unknown>): void;
  onProgress?(done: number): void;
}

/** Runs heavy work in a worker, so that the page never freezes. The worker loads with the first question. */
export class Thinker {
  private worker: Worker | undefined;
  /** Oldest first, which is the order of the answers. */
  private readonly questions: Question[] = [];

  ask<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    onAnswer: (answer: Result<TaskOutput<Name>>) => void,
    onProgress?: (done: number) => void,
  ): void {
    this.questions.push({ answer: onAnswer, onProgress });
    this.worker ??= this.startWorker();
    this.worker.postMessage({ task, input });
  }

  /** Stops the worker. Open questions go unanswered. */
  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.questions.length = 0;
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("done" in data) this.questions[0]?.onProgress?.(data.done);
      else this.questions.shift()?.answer("output" in data ? accept(data.output) : refuse(data.failure));
    });
    worker.addEventListener("error", () => {
      const unanswered = [...this.questions];
      this.close();
      for (const question of unanswered) question.answer(refuse("The odds engine could not be loaded."));
    });
    return worker;
  }
}
