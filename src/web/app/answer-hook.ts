import type { Remote } from "comlink";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Result } from "../../core/result.ts";
import type { TaskWorker } from "./task-worker.ts";

export interface Answered<Question, Answer> {
  readonly question: Question;
  readonly answer: Result<Answer>;
  /** False while the worker is busy with a newer question. */
  readonly isCurrent: boolean;
}

/**
 * Makes a hook for a worker's latest answer to a question that keeps changing.
 * Questions that come and go while it is busy are skipped.
 */
export function answerHookOf<Tasks>(Kind: new () => TaskWorker<Tasks>) {
  return function useAnswer<Question, Answer>(
    question: Question | undefined,
    ask: (tasks: Remote<Tasks>, question: Question) => Promise<Result<Answer>>,
  ): Answered<Question, Answer> | undefined {
    const worker = useMemo(() => new Kind(), []);
    const [latest, setLatest] = useState<{ key: string; question: Question; answer: Result<Answer> }>();
    const isBusy = useRef(false);
    const key = JSON.stringify(question);
    useLayoutEffect(() => () => worker.close(), [worker]);
    useLayoutEffect(() => {
      if (question === undefined || isBusy.current || latest?.key === key) return;
      isBusy.current = true;
      void worker
        .run((tasks) => ask(tasks, question))
        .then((result) => {
          isBusy.current = false;
          setLatest({ key, question, answer: result.ok ? result.value : result });
        });
    });
    return latest && { ...latest, isCurrent: latest.key === key };
  };
}
