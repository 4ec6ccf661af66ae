import { type Outcome, PLAYER } from "../../core/game.ts";
import { t } from "../../core/messages.ts";
import { LOSING_SUM, type SticksTurn, type SticksView } from "./game.ts";

export function sticksRules(): string[] {
  return [
    t("You and the computer take turns to place 1 or 2 sticks, and you go first."),
    t("Whoever brings the sum to {limit} or past it loses.", { limit: LOSING_SUM }),
  ];
}

/** "Turn: 1  Sum: 0". */
export function tellStatus({ turn, sum }: SticksView): string {
  return t("Turn: {turn}  Sum: {sum}", { turn, sum });
}

/** "You place 2 sticks". */
export function tellTurn({ by, sticks }: SticksTurn): string {
  return by === PLAYER
    ? t("You place {sticks, plural, one {# stick} other {# sticks}}", { sticks })
    : t("Computer places {sticks, plural, one {# stick} other {# sticks}}", { sticks });
}

/** "You place 2 sticks, which makes 5." */
export function tellTurnAndSum({ by, sticks, sum }: SticksTurn): string {
  return by === PLAYER
    ? t("You place {sticks, plural, one {# stick} other {# sticks}}, which makes {sum}.", { sticks, sum })
    : t("Computer places {sticks, plural, one {# stick} other {# sticks}}, which makes {sum}.", {
        sticks,
        sum,
      });
}

export function tellOutcome({ status, sum, turn }: SticksView): Outcome | undefined {
  if (!status.over) return undefined;
  return status.winner === PLAYER
    ? {
        headline: t("You win"),
        detail: t("The computer brought the sum to {sum} on turn {turn}.", { sum, turn }),
      }
    : { headline: t("You lose"), detail: t("You brought the sum to {sum} on turn {turn}.", { sum, turn }) };
}

export function sticksLevelName(level: string): string {
  return level === "perfect" ? t("level|Perfect") : t("level|Random");
}
