/** The captains, as data. docs/captains.md has their measured strength: measure again after any change. */
import { PLAYER } from "../../../core/game.ts";
import { CLASSIC_RULES, FLEETS, fleetOfLengths } from "../rules/presets.ts";
import type { Rules } from "../rules/rules.ts";
import type { BattleshipSetup, CaptainId, Level } from "../rules/state.ts";
import { HABITS, type Habit } from "./habits.ts";

export interface Captain {
  readonly sea: Rules;
  readonly level: Level;
  /** The share of turns on which the captain forgets the level's plan, wounded ships included. */
  readonly lapses: number;
  readonly habit: Habit;
}

function sea(size: number, lengths: readonly number[], firing: Rules["firing"] = "single"): Rules {
  return { size, fleet: fleetOfLengths(lengths), touching: true, firing };
}

const PATROL: Rules = { ...CLASSIC_RULES, fleet: FLEETS.patrol };

export const ROSTER: Readonly<Record<CaptainId, Captain>> = {
  pip: { sea: sea(6, [3, 2, 2]), level: "easy", lapses: 0, habit: HABITS.liesAcross },
  rocco: { sea: sea(7, [3, 3, 2]), level: "normal", lapses: 0.89, habit: HABITS.hugsTheCoast },
  otto: { sea: sea(7, [4, 3, 2]), level: "normal", lapses: 0.84, habit: HABITS.opensInTheMiddle },
  tula: { sea: sea(8, [4, 3, 2, 2]), level: "normal", lapses: 0.78, habit: HABITS.searchesFromTheTop },
  bruno: {
    sea: sea(8, [4, 3, 3, 2], "shoot-again"),
    level: "normal",
    lapses: 0.73,
    habit: HABITS.keepsApart,
  },
  gus: { sea: sea(9, [4, 3, 3, 2, 2]), level: "normal", lapses: 0.34, habit: HABITS.opensOnTheCoast },
  penny: { sea: sea(9, [4, 3, 3, 2], "salvo"), level: "skilled", lapses: 0.15, habit: HABITS.shunsTheCoast },
  nanuk: { sea: CLASSIC_RULES, level: "skilled", lapses: 0.15, habit: HABITS.staysNorth },
  vesper: { sea: sea(8, [4, 3, 3, 2, 1]), level: "hard", lapses: 0, habit: HABITS.opensOnOneColour },
  kai: { sea: PATROL, level: "hard", lapses: 0.48, habit: HABITS.smallestInACorner },
  finn: { sea: CLASSIC_RULES, level: "hard", lapses: 0, habit: HABITS.longestInTheMiddle },
  octavia: { sea: CLASSIC_RULES, level: "expert", lapses: 0, habit: HABITS.learns },
};

export function setupAgainst(captain: CaptainId): BattleshipSetup {
  return { rules: ROSTER[captain].sea, opponent: captain, first: PLAYER };
}
