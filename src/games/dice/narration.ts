import { type Outcome, PLAYER } from "../../core/game.ts";
import { t } from "../../core/messages.ts";
import { sumOf } from "../../core/numbers.ts";
import { itemAt } from "../../core/result.ts";
import { percent } from "../../core/text.ts";
import { type Chance, type DiceView, SUM_TO_BEAT } from "./game.ts";

export function diceRules(): string[] {
  return [
    t("Roll five dice, one at a time. A sum over {limit} wins; {limit} or less loses.", {
      limit: SUM_TO_BEAT,
    }),
    t("Before each roll you see your exact chance of winning."),
  ];
}

/** "Roll 2: 5  Sum: 11", for the roll at this index. */
export function tellRoll({ rolls }: DiceView, index: number): string {
  return t("Roll {number}: {face}  Sum: {sum}", {
    number: index + 1,
    face: itemAt(rolls, index),
    sum: sumOf(rolls.slice(0, index + 1)),
  });
}

/** "Chance of winning: 3108 in 7776 (40%)". */
export function tellChance({ wins, outcomes }: Chance): string {
  return t("Chance of winning: {wins} in {outcomes} ({chance})", {
    wins,
    outcomes,
    chance: percent(wins / outcomes),
  });
}

export function tellOutcome({ status, sum }: DiceView): Outcome | undefined {
  if (!status.over) return undefined;
  return status.winner === PLAYER
    ? {
        headline: t("You win"),
        detail: t("Your sum is {sum}, which is over {limit}.", { sum, limit: SUM_TO_BEAT }),
      }
    : {
        headline: t("You lose"),
        detail: t("Your sum is {sum}, and it had to be over {limit}.", { sum, limit: SUM_TO_BEAT }),
      };
}
