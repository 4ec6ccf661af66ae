import { type Outcome, PLAYER } from "../../core/game.ts";
import { t } from "../../core/messages.ts";
import { type Counts, SHIPS_TO_WIN, STARTING_LIVES } from "./difficulty.ts";
import type { FindView, StepView } from "./game.ts";
import { makeLocation } from "./location.ts";

export function findRules(): string[] {
  return [
    t("Ships, traps and potions lie hidden on the map. Unmask one location a step."),
    t("Find {ships} ships before your {lives} lives run out. Fewer steps score higher.", {
      ships: SHIPS_TO_WIN,
      lives: STARTING_LIVES,
    }),
  ];
}

export function sonarRule(): string {
  return t("Sonar: water shows the squares to the nearest hidden ship, diagonals included.");
}

/** "Lives: 15  Ships found: 0/5  Steps: 0". */
export function tellStatus({ lives, shipsFound, steps }: FindView): string {
  return t("Lives: {lives}  Ships found: {found}/{ships}  Steps: {steps}", {
    lives,
    found: shipsFound,
    ships: SHIPS_TO_WIN,
    steps: steps.length,
  });
}

/** "(3, 15): Empty water." */
export function tellStep({ cell, story }: StepView): string {
  return `${makeLocation(cell)}: ${story}`;
}

/** "80 ships, 10 traps, 18 potions". */
export function tellCounts({ ships, traps, potions }: Counts): string {
  return t(
    "{ships, plural, one {# ship} other {# ships}}, {traps, plural, one {# trap} other {# traps}}, {potions, plural, one {# potion} other {# potions}}",
    { ships, traps, potions },
  );
}

export function tellOutcome(view: FindView): Outcome | undefined {
  const { status, shipsFound, score } = view;
  if (!status.over) return undefined;
  const values = { steps: view.steps.length, ships: status.winner === PLAYER ? SHIPS_TO_WIN : shipsFound };
  if (status.winner !== PLAYER) {
    return {
      headline: t("You lose"),
      detail: t(
        "No lives left after {steps, plural, one {# step} other {# steps}}, with {ships, plural, one {# ship} other {# ships}} found.",
        values,
      ),
    };
  }
  const detail =
    score === undefined
      ? t("{ships} ships found in {steps, plural, one {# step} other {# steps}}.", values)
      : t("{ships} ships found in {steps, plural, one {# step} other {# steps}}. Score: {score}", {
          ...values,
          score,
        });
  return { headline: t("You win"), detail };
}
