import { makeFleet, PRESETS } from "../../../../games/battleship/rules/presets.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";

/** The rules as they stand in the form, where they may be half typed. */
export interface Draft extends Pick<Rules, "touching" | "firing"> {
  readonly size: string;
  readonly fleet: string;
}

export function draftOf({ size, fleet, touching, firing }: Rules): Draft {
  return { size: String(size), fleet: makeFleet(fleet), touching, firing };
}

export function presetOf(draft: Draft): keyof typeof PRESETS | undefined {
  const names = Object.keys(PRESETS) as (keyof typeof PRESETS)[];
  // The patrol fleet differs from the classic one in its names alone.
  const plain = { ...draft, fleet: draft.fleet === "patrol" ? "classic" : draft.fleet };
  return names.find((name) => JSON.stringify(draftOf(PRESETS[name])) === JSON.stringify(plain));
}

export function nameOfRules(rules: Rules): string {
  return `${presetOf(draftOf(rules)) ?? "House"} rules`;
}
