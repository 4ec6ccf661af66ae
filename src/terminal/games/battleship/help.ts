import { type Coordinates, type Naming, namingOf, Plane } from "../../../core/naming.ts";
import { CLASSIC_RULES, presetOf } from "../../../games/battleship/rules/presets.ts";
import type { Rules } from "../../../games/battleship/rules/rules.ts";
import { partsOfRules, tellRules } from "../../../games/battleship/rules/rules-text.ts";
import type { Help } from "../../ui/dialogue.ts";
import { drawLegend } from "./board.ts";

export function placingHelp(naming: Naming): Help["answers"] {
  const [corner, fifth] = [0, 4].map((column) => naming.name({ row: 0, column }));
  return [
    [`${corner} h`, `place the next ship from ${corner}, across; v or down runs it down`],
    [`${corner} ${fifth}`, "place the next ship by its two ends"],
    ["random", "place the remaining ships; once more for another layout"],
    ["undo", "take back the last ship, before the battle begins"],
  ];
}

export function firingHelp(naming: Naming, firing: Rules["firing"]): Help["answers"] {
  const { example } = naming;
  if (firing === "salvo") {
    return [
      [example, "mark or unmark a square; you get a shot for each ship afloat"],
      ["fire", "fire the salvo; a whole salvo on one line fires at once"],
    ];
  }
  const place = naming instanceof Plane ? "a point: x runs right, and y runs up" : "row B, column 7";
  return [[example, `fire at ${place}`]];
}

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

export function helpFor(rules: Rules, coordinates: Coordinates, more: Help["answers"]): Help {
  const naming = namingOf(coordinates, rules.size);
  return {
    rules: [
      "Place your fleet, then take turns to fire. Sink the whole enemy fleet first.",
      `This game: ${tellRules(rules)}.`,
    ],
    answers: [...placingHelp(naming), ...firingHelp(naming, rules.firing), ...more],
    legend: (canvas) => drawLegend(rules, canvas),
  };
}
