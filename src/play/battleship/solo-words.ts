// What both front ends say of a daily board or a challenge.

import type { Outcome } from "../../core/game.ts";
import { t } from "../../core/messages.ts";
import { decimal } from "../../core/text.ts";
import type { SideReview } from "../../games/battleship/review/types.ts";
import type { Side } from "./challenge.ts";

export function aimFigure({ aim }: SideReview): string {
  return `${Math.round(aim * 100)}/100`;
}

/** The hits that luck added or cost: "+1.2". */
export function luckFigure({ luck }: SideReview): string {
  return `${luck <= -0.05 ? "-" : "+"}${decimal(Math.abs(luck))}`;
}

export function tellChallengeOutcome(own: number, friend: number): Outcome {
  if (own === friend) {
    const detail = t("You each needed {own, plural, one {# shot} other {# shots}}.", { own });
    return { headline: t("It is a draw"), detail };
  }
  return {
    headline: own < friend ? t("You win") : t("You lose"),
    detail: t("You needed {own, plural, one {# shot} other {# shots}}, and your friend needed {friend}.", {
      own,
      friend,
    }),
  };
}

/** A challenge's result, for a reader who may be either side. */
export function tellBothSides(shots: Readonly<Record<Side, number>>): string {
  return t(
    "The challenger needed {challenger, plural, one {# shot} other {# shots}}, and the friend who was challenged needed {friend}.",
    shots,
  );
}
