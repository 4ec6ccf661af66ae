// What both front ends say of a daily board or a challenge.
import type { Outcome } from "../../core/game.ts";
import { locale, t } from "../../core/messages.ts";
import { decimal } from "../../core/text.ts";
import type { SideReview } from "../../games/battleship/review/types.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { shotsIn, streaksOf } from "./attempts.ts";

/** A calendar date as the reader writes it. It has no time of day, so no time zone may shift it. */
export function tellDate(date: string, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string {
  return new Date(date).toLocaleDateString(locale(), { ...style, timeZone: "UTC" });
}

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

/** What a menu says of today's board. It is empty for someone who has neither begun it nor a streak. */
export function tellDailyStanding(games: ReadonlyMap<string, SavedGame>, today: string): string {
  const saved = games.get(today);
  const streak = streaksOf(games, today).current;
  const parts = [
    saved?.outcome === "won" && t("{shots, plural, one {# shot} other {# shots}}", { shots: shotsIn(saved) }),
    saved?.outcome === "unfinished" && t("Not finished yet"),
    streak > 0 && t("{streak, plural, one {# day} other {# days}} in a row", { streak }),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function tellStreaks(games: ReadonlyMap<string, SavedGame>, today: string): string {
  return t("Your streak: {current}. Your longest: {longest}.", streaksOf(games, today));
}
