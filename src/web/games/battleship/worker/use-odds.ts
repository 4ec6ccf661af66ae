import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Result } from "../../../../core/result.ts";
import type { Odds } from "../../../../games/battleship/odds/odds.ts";
import type { Position } from "../../../../games/battleship/rules/position.ts";
import { OddsWorker } from "./odds-worker.ts";

/**
 * The odds of a position that keeps changing. Positions that come and go while the worker is busy are skipped.
 * @returns `current` once this very position is worked out, and `latest`, which may be a moment old, so that a heat map does not blink.
 */
export function useOdds(position: Position | undefined): { current?: Result<Odds>; latest?: Odds } {
  const worker = useMemo(() => new OddsWorker(), []);
  const [answer, setAnswer] = useState<{ key: string; odds: Result<Odds> }>();
  const isBusy = useRef(false);
  const key = JSON.stringify(position);
  useLayoutEffect(() => () => worker.close(), [worker]);
  useLayoutEffect(() => {
    if (!position || isBusy.current || answer?.key === key) return;
    isBusy.current = true;
    void worker
      .run((tasks) => tasks.oddsOf(position))
      .then((result) => {
        isBusy.current = false;
        setAnswer({ key, odds: result.ok ? result.value : result });
      });
  });
  return {
    current: answer?.key === key ? answer?.odds : undefined,
    latest: answer?.odds.ok ? answer.odds.value : undefined,
  };
}
