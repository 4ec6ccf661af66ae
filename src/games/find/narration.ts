import { PLAYER } from "../../core/game.ts";
import { counted } from "../../core/text.ts";
import { type Counts, SHIPS_TO_WIN, STARTING_LIVES } from "./difficulty.ts";
import type { FindView, StepView } from "./game.ts";
import { makeLocation } from "./location.ts";

export const FIND_RULES = [
  "Ships, traps and potions lie hidden on the map. Unmask one location a step.",
  `Find ${SHIPS_TO_WIN} ships before your ${STARTING_LIVES} lives run out. Fewer steps score higher.`,
];

export const SONAR_RULE = "Sonar: water shows the squares to the nearest hidden ship, diagonals included.";

/** "Lives: 15  Ships found: 0/5  Steps: 0". */
export function tellStatus({ lives, shipsFound, steps }: FindView): string {
  return `Lives: ${lives}  Ships found: ${shipsFound}/${SHIPS_TO_WIN}  Steps: ${steps.length}`;
}

/** "(3, 15): Empty water." */
export function tellStep({ cell, story }: StepView): string {
  return `${makeLocation(cell)}: ${story}`;
}

/** "80 ships, 10 traps, 18 potions". */
export function tellCounts({ ships, traps, potions }: Counts): string {
  return `${counted(ships, "ship")}, ${counted(traps, "trap")}, ${counted(potions, "potion")}`;
}

export function tellOutcome(view: FindView): { headline: string; detail: string } | undefined {
  const { status, shipsFound, score } = view;
  if (!status.over) return undefined;
  const steps = counted(view.steps.length, "step");
  if (status.winner !== PLAYER) {
    return {
      headline: "You lose",
      detail: `No lives left after ${steps}, with ${counted(shipsFound, "ship")} found.`,
    };
  }
  const scored = score === undefined ? "" : ` Score: ${score}`;
  return { headline: "You win", detail: `${SHIPS_TO_WIN} ships found in ${steps}.${scored}` };
}
