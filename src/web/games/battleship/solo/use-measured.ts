import { useEffect } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { accept } from "../../../../core/result.ts";
import type { Shot } from "../../../../games/battleship/rules/state.ts";
import type { RoundResult } from "../../../../games/battleship/solo/result.ts";
import type { Round } from "../../../../games/battleship/solo/round.ts";
import { notify } from "../../../ui/notices.tsx";
import { useAnswer } from "../worker/use-answer.ts";

interface Measured {
  readonly own: RoundResult;
  readonly rival: { readonly shots: readonly Shot[]; readonly side?: RoundResult["side"] };
}

/** A finished round beside the friend's, or else beside `expert`'s shots at the same fleet. A worker works it out. */
export function useMeasured(own: Round | undefined, friend?: Round): Measured | undefined {
  const answer = useAnswer(own, async (tasks, round) =>
    accept({
      own: await tasks.resultOf(round),
      rival: friend ? await tasks.resultOf(friend) : { shots: await tasks.expertShotsAt(round) },
    }),
  )?.answer;
  useEffect(() => (answer?.ok === false ? notify(answer.reason) : undefined), [answer]);
  return answer?.ok ? answer.value : undefined;
}

export function tellAgainstExpert(measured: Measured | undefined): string {
  if (!measured) return t("Expert is playing the same fleet…");
  const expert = measured.rival.shots.length;
  const lead = expert - measured.own.shots.length;
  if (lead > 0) return t("You beat Expert, who needed {expert}!", { expert });
  return lead === 0
    ? t("Expert needed just as many!")
    : t("Expert needed {expert} on this fleet.", { expert });
}
