import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { accept, type Result } from "../../../../core/result.ts";
import type { Hiding } from "../../../../games/battleship/review/hiding.ts";
import type { Layout } from "../../../../games/battleship/rules/fleet.ts";
import { type BattleshipView, ownFleet } from "../../../../games/battleship/rules/view.ts";
import { useAnswer } from "../worker/use-answer.ts";

/** How well the reader's fleet was hidden. Undefined if they had none, or did not play the game. */
export function useHiding(view: BattleshipView): Result<Hiding> | "measuring" | undefined {
  const fleet = ownFleet(view);
  const hasFleet = !view.names && fleet.whole().ok;
  const measured = useAnswer<Layout, Hiding>(hasFleet ? fleet.layout : undefined, async (tasks, layout) =>
    accept(await tasks.hidingOf(view.rules, layout)),
  );
  return hasFleet ? (measured?.answer ?? "measuring") : undefined;
}

export function HidingNote({ hiding }: { hiding: Result<Hiding> | "measuring" }): JSX.Element {
  return (
    <section class="card hiding">
      <h3 class="caption">{t("Your fleet")}</h3>
      {hiding === "measuring" ? (
        <p class="muted">{t("Measuring how well it was hidden…")}</p>
      ) : hiding.ok ? (
        <>
          <b>{tellVerdict(hiding.value)}</b>
          <p class="muted">{tellFigures(hiding.value)}</p>
        </>
      ) : (
        <p class="muted refusal">{hiding.reason}</p>
      )}
    </section>
  );
}

function tellVerdict({ verdict }: Hiding): string {
  if (verdict === "ordinary") return t("It was about as hard to find as a random fleet.");
  return verdict === "well-hidden" ? t("It was well hidden.") : t("It was easy to find.");
}

function tellFigures({ runs, shots, usualShots }: Hiding): string {
  return t(
    "In {runs} games, level Hard needed {shots} shots on average to sink it. A random fleet takes {usual}.",
    {
      runs,
      shots: Math.round(shots),
      usual: Math.round(usualShots),
    },
  );
}
