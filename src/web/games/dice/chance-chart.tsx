import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { percent } from "../../../core/text.ts";
import { DICE, type DiceView, FACES, SUM_TO_BEAT, waysToFinish } from "../../../games/dice/game.ts";

const SUMS = Array.from({ length: DICE * (FACES - 1) + 1 }, (_, index) => DICE + index);

/** The exact chance of winning, beside a bar for each sum that the game can still end on. */
export function ChanceChart({ view }: { view: DiceView }): JSX.Element {
  const { wins, outcomes } = view.chance;
  const ways = waysToFinish(view.rolls);
  const most = Math.max(...ways.values());
  return (
    <section class="card dice-chance" aria-labelledby="dice-chance">
      <div class="dice-chance-words">
        <h2 id="dice-chance" class="caption">
          {t("Chance of winning")}
        </h2>
        <b>{percent(wins / outcomes)}</b>{" "}
        <span class="muted">
          {view.status.over ? t("All five are rolled") : t("{wins} in {outcomes}", { wins, outcomes })}
        </span>
      </div>
      <div class="sum-bars" aria-hidden="true">
        {SUMS.map((sum) => (
          <div
            key={sum}
            class={sum > SUM_TO_BEAT ? "winning" : "losing"}
            data-label={t("These win")}
            style={{ "--share": (ways.get(sum) ?? 0) / most }}
          >
            <span>{sum}</span>
          </div>
        ))}
      </div>
    </section>
  );
}
