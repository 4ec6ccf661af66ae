// The sentences about progress that both front ends say.

import { t } from "../../../core/messages.ts";
import { levelName } from "../../../games/battleship/rules/level-names.ts";
import { presetOf } from "../../../games/battleship/rules/presets.ts";
import type { Rules } from "../../../games/battleship/rules/rules.ts";
import { presetName, tellRules } from "../../../games/battleship/rules/rules-text.ts";
import type { GameStatistics } from "../../statistics.ts";
import type { AimTrend } from "./assessments.ts";
import type { PersonalBest } from "./milestones.ts";

export function tellPersonalBest(best: PersonalBest): string {
  switch (best.type) {
    case "fewest-shots":
      return t("A personal best! Your old best was {shots, plural, one {# shot} other {# shots}}.", {
        shots: best.before,
      });
    case "first-win":
      return t("Your first win at level {level}!", { level: levelName(best.level) });
    case "longest-run":
      return t("A personal best: {wins, plural, one {# win} other {# wins}} in a row!", { wins: best.wins });
  }
}

export function tellTrend({ games, first, latest }: AimTrend): string {
  return t(
    "Your aim averaged {first} in your first {games, plural, one {game} other {# games}}, and {latest} in your latest {games}.",
    { games, first, latest },
  );
}

/** A preset by its name, and house rules in full, since there may be several. */
export function tellRulesBriefly(rules: Rules): string {
  const preset = presetOf(rules);
  return preset ? presetName(preset) : tellRules(rules);
}

/** Why a game's rows do not add up to its total. */
export function notesOnTotal({ rows, earlier }: GameStatistics): string[] {
  return [
    earlier.wins + earlier.losses > 0 &&
      t("From before levels were noted: won {wins}, lost {losses}.", { ...earlier }),
    rows.some(({ level }) => level === "friend" || level === "bot") &&
      t("Games against a friend or a bot are not in the total."),
  ].filter((note) => note !== false);
}
