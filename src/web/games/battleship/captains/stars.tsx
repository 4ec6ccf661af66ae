import "./portrait.css";
import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import type { MatchRecord } from "../../../../core/record.ts";
import { accept } from "../../../../core/result.ts";
import { MOST_STARS, starsFor, tellStarsOfWin } from "../../../../play/battleship/ladder.ts";
import { useAnswer } from "../worker/use-answer.ts";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("Stars: {count} of {most}", { count, most: MOST_STARS })}>
      {Array.from({ length: MOST_STARS }, (_, star) => (
        <svg key={star} class={star < count ? "earned" : undefined} viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 2.5l2.9 6.2 6.7.9-4.9 4.6 1.2 6.7-5.9-3.3-5.9 3.3 1.2-6.7-4.9-4.6 6.7-.9z" />
        </svg>
      ))}
    </span>
  );
}

/** The stars that a win earned, and why. */
export function StarsOfWin({ record }: { record: MatchRecord }): JSX.Element {
  const judged = useAnswer(record.assisted ? undefined : record.seed, async (tasks) =>
    accept(await tasks.aimAgainstCaptain(record)),
  )?.answer;
  const aim = judged?.ok ? judged.value : undefined;
  const tell = (): string => {
    if (record.assisted) return t("One star, as the coach helped.");
    if (!judged) return t("Judging your aim…");
    return judged.ok ? tellStarsOfWin(aim) : judged.reason;
  };
  return (
    <p class="stars-of-win" role="status">
      <Stars count={starsFor(aim)} /> {tell()}
    </p>
  );
}
