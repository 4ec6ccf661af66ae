import { PLAYER } from "../../core/game.ts";
import { itemAt } from "../../core/result.ts";
import { percent } from "../../core/text.ts";
import { type Chance, type DiceView, SUM_TO_BEAT, sumOf } from "./game.ts";

export const DICE_RULES = [
  `Roll five dice, one at a time. A sum over ${SUM_TO_BEAT} wins; ${SUM_TO_BEAT} or less loses.`,
  "Before each roll you see your exact chance of winning.",
];

/** "Roll 2: 5  Sum: 11", for the roll at this index. */
export function tellRoll({ rolls }: DiceView, index: number): string {
  return `Roll ${index + 1}: ${itemAt(rolls, index)}  Sum: ${sumOf(rolls.slice(0, index + 1))}`;
}

/** "Chance of winning: 3108 in 7776 (40%)". */
export function tellChance({ wins, outcomes }: Chance): string {
  return `Chance of winning: ${wins} in ${outcomes} (${percent(wins / outcomes)})`;
}

export function tellOutcome({ status, sum }: DiceView): { headline: string; detail: string } | undefined {
  if (!status.over) return undefined;
  return status.winner === PLAYER
    ? { headline: "You win", detail: `Your sum is ${sum}, which is over ${SUM_TO_BEAT}.` }
    : { headline: "You lose", detail: `Your sum is ${sum}, and it had to be over ${SUM_TO_BEAT}.` };
}
