import { t } from "../core/messages.ts";
import { DIFFICULTY_NAMES, difficultyName } from "../games/find/difficulty.ts";
import { type Find, find } from "../games/find/game.ts";
import type { CatalogueEntry } from "../play/listing.ts";

export const entry: CatalogueEntry<Find> = {
  game: find,
  levels: DIFFICULTY_NAMES,
  levelName: (level) => difficultyName(DIFFICULTY_NAMES.find((known) => known === level) ?? "custom"),
  bestName: () => t("Fewest steps"),
  measure: ({ setup: { difficulty, sonar }, moves }, { outcome }) => ({
    level: difficulty,
    isAssisted: sonar,
    // A custom map may be all ships, so its steps are no measure.
    score: outcome === "won" && difficulty !== "custom" ? moves.length : undefined,
  }),
  tellDetails: ({ difficulty }, moves) => [
    difficultyName(difficulty),
    t("{steps, plural, one {# step} other {# steps}}", { steps: moves.length }),
  ],
};
