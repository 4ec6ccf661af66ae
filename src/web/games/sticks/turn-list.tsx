import type { JSX } from "preact";
import { PLAYER } from "../../../core/game.ts";
import { t } from "../../../core/messages.ts";
import type { SticksTurn } from "../../../games/sticks/game.ts";
import { tellTurnAndSum } from "../../../games/sticks/narration.ts";
import { type ReviewedTurn, type SticksReview, tellSecret } from "../../../games/sticks/review.ts";

function tellVerdict(verdict: ReviewedTurn["verdict"]): { mark: string; words: string } {
  return {
    kept: { mark: "✓", words: t("It kept a sure win.") },
    slipped: { mark: "✗", words: t("It let a sure win go.") },
    behind: { mark: "", words: t("No move was sure to win.") },
  }[verdict];
}

interface TurnListProps {
  readonly turns: readonly SticksTurn[];
  readonly review?: SticksReview;
  readonly showsSecret: boolean;
}

/** The sum after each turn and, once the game is over, where it was won or lost. */
export function TurnList({ turns, review, showsSecret }: TurnListProps): JSX.Element {
  return (
    <section class="turn-list" aria-labelledby="turn-list">
      <h2 id="turn-list" class="caption">
        {review ? t("Where it was decided") : t("The sum after each turn")}
      </h2>
      <ol>
        {turns.map((turn, index) => {
          const verdict = review?.turns[index]?.verdict;
          const { mark, words } = verdict ? tellVerdict(verdict) : { mark: "", words: "" };
          const isDecisive = turn.turn === review?.decisive?.turn;
          const story = t("Turn {turn}: {move} {verdict}", {
            turn: turn.turn,
            move: tellTurnAndSum(turn),
            verdict: words,
          });
          return (
            <li
              key={index}
              class={`${turn.by === PLAYER ? "yours" : "theirs"}${isDecisive ? " decisive" : ""}`}
              title={story}
            >
              <span class="visually-hidden">{story}</span>
              <b aria-hidden="true">{turn.sum}</b>
              {mark && (
                <i class={verdict} aria-hidden="true">
                  {mark}
                </i>
              )}
            </li>
          );
        })}
      </ol>
      {review && <p>{showsSecret ? tellSecret() : review.summary}</p>}
      <p class="turn-key muted" aria-hidden="true">
        <span class="yours">{t("You")}</span>
        <span class="theirs">{t("Computer")}</span>
        {review && <span>✓ {t("kept a sure win")}</span>}
        {review && <span>✗ {t("let one go")}</span>}
      </p>
    </section>
  );
}
