import type { Remote } from "comlink";
import { t, translatedReason } from "../../../core/messages.ts";
import type { Result } from "../../../core/result.ts";
import { answerHookOf } from "../../app/answer-hook.ts";
import { TaskWorker } from "../../app/task-worker.ts";
import type { Tasks } from "./worker.ts";
import BuiltWorker from "./worker.ts?worker";

export class SolverWorker extends TaskWorker<Tasks> {
  /** A task's answer. A refusal is in the reader's language. */
  async ask<Answer>(task: (tasks: Remote<Tasks>) => Promise<Result<Answer>>): Promise<Result<Answer>> {
    const run = await this.run(task);
    const answer = run.ok ? run.value : run;
    return answer.ok ? answer : { ...answer, reason: translatedReason(answer) };
  }

  protected makeWorker(): Worker {
    return new BuiltWorker();
  }

  protected tellNotLoaded(): string {
    return t("The solver could not be loaded. Check the connection, and try again.");
  }
}

export const useAnswer = answerHookOf(SolverWorker);
