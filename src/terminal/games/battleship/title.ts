import { tellRules } from "../../../games/battleship/rules/narration.ts";
import { CLASSIC_RULES, PRESETS } from "../../../games/battleship/rules/presets.ts";
import type { Rules } from "../../../games/battleship/rules/rules.ts";

/** A title with the rules after it: a preset's name, or how they differ from the classic ones. */
export function titleWithRules(title: string, rules: Rules): string {
  const told = tellRules(rules);
  const classic = tellRules(CLASSIC_RULES);
  if (told === classic) return title;
  const preset = Object.entries(PRESETS).find(([, known]) => tellRules(known) === told);
  // A narrow title loses its end, so the longest part goes last.
  const differences = told
    .split(", ")
    .filter((part) => !classic.split(", ").includes(part))
    .sort((one, other) => one.length - other.length);
  return [title, ...(preset ? [preset[0]] : differences)].join(" · ");
}
