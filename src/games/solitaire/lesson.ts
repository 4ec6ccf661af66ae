/** The first puzzle, which teaches the rules by playing. Its guide is the solver's next hint, so it follows any detour. */

import { t } from "../../core/messages.ts";
import { itemAt } from "../../core/result.ts";
import type { SolitaireSetup } from "./game.ts";
import { FLEETS } from "./kinds.ts";
import { EMPTY, type Puzzle, replacedAt } from "./puzzle.ts";
import { type Advice, adviceOfHint } from "./slides.ts";
import type { Hint } from "./solver/solve.ts";

/** Its steps meet each of the easy rules, one after another. */
export const LESSON: SolitaireSetup = {
  puzzle: {
    fleet: FLEETS[6],
    rows: [1, 2, 1, 2, 1, 3],
    columns: [0, 4, 0, 4, 1, 1],
    given: replacedAt(EMPTY.repeat(36), [21], "^"),
  },
  grade: "easy",
  origin: "lesson",
};

/** A hint as one slide: the rule of the game that lies behind it, the step, and how to make its marks. */
export function adviceOfLesson(puzzle: Puzzle, marks: string, hint: Hint, how: string): Advice {
  const advice = adviceOfHint(puzzle, marks, hint);
  const why = itemAt(advice.slides, 1);
  return { ...advice, slides: [{ ...why, text: [tellRuleBehind(hint), why.text, how].join(" ") }] };
}

function tellRuleBehind(hint: Hint): string {
  if ("wrong" in hint) return t("Nothing is lost: any mark can be changed.");
  if (hint.rule === "line") return t("A number counts the ship squares in its line.");
  if (hint.rule === "shape") return t("A given piece shows which way its ship lies.");
  if (hint.rule === "corners") return t("Ships keep their distance.");
  return t("The fleet shows which ships are still missing.");
}
