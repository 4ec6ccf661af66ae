import type { JSX } from "preact";
import { PLAYER } from "../../../core/game.ts";
import type { SticksTurn } from "../../../games/sticks/game.ts";
import { tellTurnAndSum } from "../../../games/sticks/narration.ts";
import { STICKS_SECRET, type SticksReview } from "../../../games/sticks/review.ts";

const VERDICTS = {
  kept: { mark: "✓", words: "It kept a forced win." },
  slipped: { mark: "✗", words: "It let a forced win go." },
  behind: { mark: "", words: "No move could force a win." },
};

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
        {review ? "Where it was decided" : "The sum after each turn"}
      </h2>
      <ol>
        {turns.map((turn, index) => {
          const verdict = review?.turns[index]?.verdict;
          const { mark, words } = verdict ? VERDICTS[verdict] : { mark: "", words: "" };
          const isDecisive = turn.turn === review?.decisive?.turn;
          const story = `Turn ${turn.turn}: ${tellTurnAndSum(turn)} ${words}`;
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
      {review && <p>{showsSecret ? STICKS_SECRET : review.summary}</p>}
      <p class="turn-key muted" aria-hidden="true">
        <span class="yours">You</span>
        <span class="theirs">Computer</span>
        {review && <span>✓ kept a forced win</span>}
        {review && <span>✗ let one go</span>}
      </p>
    </section>
  );
}
