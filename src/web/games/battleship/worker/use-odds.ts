import type { Result } from "../../../../core/result.ts";
import type { Odds } from "../../../../games/battleship/odds/odds.ts";
import type { Position } from "../../../../games/battleship/rules/position.ts";
import { useAnswer } from "./use-answer.ts";

/**
 * The odds of a position that keeps changing.
 * @returns `current` once this very position is worked out, and `latest`, which may be a moment old, so that a heat map does not blink.
 */
export function useOdds(position: Position | undefined): { current?: Result<Odds>; latest?: Odds } {
  const { answer, isCurrent } =
    useAnswer<Position, Odds>(position, (tasks, asked) => tasks.oddsOf(asked)) ?? {};
  return { current: isCurrent ? answer : undefined, latest: answer?.ok ? answer.value : undefined };
}
