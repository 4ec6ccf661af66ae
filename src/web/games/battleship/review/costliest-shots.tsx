import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { itemAt } from "../../../../core/result.ts";
import { percent } from "../../../../core/text.ts";
import type { Review, ReviewedShot } from "../../../../games/battleship/review/types.ts";
import { tellNoCostlyShot } from "../../../../games/battleship/review/words.ts";
import type { BattleshipView } from "../../../../games/battleship/rules/view.ts";
import { pageState, pushPageState } from "../../../app/route.ts";
import { namingFor } from "../../../ui/board/naming.ts";
import { PuzzleView } from "../training/puzzle-view.tsx";

interface CostliestShotsProps {
  readonly review: Review;
  readonly size: number;
  /** Who fired them, if not the reader. */
  readonly player?: string;
  readonly onExplain: (shot: ReviewedShot) => void;
}

/** The list does not name the best squares, which would spoil a second try. */
export function CostliestShots({ review, size, player, onExplain }: CostliestShotsProps): JSX.Element {
  const shots = review.costliest.map((index) => itemAt(review.shots, index));
  return (
    <section class="costliest">
      <h3 class="caption">
        {player ? t("The costliest shots of {player}", { player }) : t("Your costliest shots")}
      </h3>
      {shots.length === 0 && <p class="muted">{tellNoCostlyShot(review)}</p>}
      {shots.map((shot) => {
        const { number, cell, chance, bestChance, move } = shot;
        return (
          <div key={number}>
            <button id={`costly-${number}`} type="button" class="button" onClick={() => onExplain(shot)}>
              {t("Shot {number}: {square}, {chance}", {
                number,
                square: namingFor(size).name(cell),
                chance: percent(chance),
              })}{" "}
              <span class="muted">{t("The best had {chance}", { chance: percent(bestChance) })}</span>
            </button>
            <button
              type="button"
              class="button"
              aria-describedby={`costly-${number}`}
              onClick={() => openRetry(move)}
            >
              {t("Try this again")}
            </button>
          </div>
        );
      })}
    </section>
  );
}

/** A second try has a stop of its own, so that the browser's Back button returns to the review. */
function openRetry(retriedMove: number): void {
  pushPageState({ ...pageState.value, retriedMove });
}

/** A shot of the game as a puzzle. @param view As it was just before the shot. */
export function Retry({ view, shot }: { view: BattleshipView; shot: ReviewedShot }): JSX.Element {
  const values = { square: namingFor(view.rules.size).name(shot.cell), chance: percent(shot.chance) };
  return (
    <PuzzleView
      puzzle={{ board: view.enemy, touching: view.rules.touching, fired: shot.cell }}
      title={t("Shot {number} again", { number: shot.number })}
      advice={t("The shot in the game was {square}, which had {chance}.", values)}
    >
      {(isAnswered) => (
        <button type="button" class={isAnswered ? "button primary" : "button"} onClick={() => history.back()}>
          {t("Back to the review")}
        </button>
      )}
    </PuzzleView>
  );
}
