import { partsOfRules, tellRules } from "../../../games/battleship/rules/narration.ts";
import { CLASSIC_RULES, presetOf } from "../../../games/battleship/rules/presets.ts";
import type { Rules } from "../../../games/battleship/rules/rules.ts";
import type { Help } from "../../ui/dialogue.ts";
import { drawLegend } from "./board.ts";

export const PLACING_HELP: Help["answers"] = [
  ["A1 h", "place the next ship from A1, across; A1 v or A1 down runs it down"],
  ["A1 A5", "place the next ship by its two ends"],
  ["random", "place the remaining ships; once more for another layout"],
  ["undo", "take back the last ship, before the battle begins"],
];

export const SHOT_HELP: Help["answers"] = [["B7", "fire at row B, column 7"]];

const SALVO_HELP: Help["answers"] = [
  ["B7", "mark or unmark a square; you get a shot for each ship afloat"],
  ["fire", "fire the salvo; a whole salvo on one line fires at once"],
];

/** A title with the rules after it: a preset's name, or how they differ from the classic ones. */
export function titleWithRules(title: string, rules: Rules): string {
  const preset = presetOf(rules);
  const classic = partsOfRules(CLASSIC_RULES);
  // A narrow title loses its end, so the longest part goes last.
  const differences = partsOfRules(rules)
    .filter((part) => !classic.includes(part))
    .sort((one, other) => one.length - other.length);
  return [title, ...(preset && preset !== "Classic" ? [preset] : differences)].join(" · ");
}

export function helpFor(rules: Rules, more: Help["answers"]): Help {
  const firing = rules.firing === "salvo" ? SALVO_HELP : SHOT_HELP;
  return {
    rules: [
      "Place your fleet, then take turns to fire. Sink the whole enemy fleet first.",
      `This game: ${tellRules(rules)}.`,
    ],
    answers: [...PLACING_HELP, ...firing, ...more],
    legend: (canvas) => drawLegend(rules, canvas),
  };
}
