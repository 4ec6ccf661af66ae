import { t } from "../core/messages.ts";
import { STICKS_LEVELS, type Sticks, sticks } from "../games/sticks/game.ts";
import { sticksLevelName } from "../games/sticks/narration.ts";
import type { CatalogueEntry } from "../play/listing.ts";

export const entry: CatalogueEntry<Sticks> = {
  game: sticks,
  levels: STICKS_LEVELS,
  levelName: sticksLevelName,
  measure: ({ setup }) => ({ level: setup.level }),
  tellDetails: ({ level }, moves) => [
    t("{level, select, perfect {perfect} other {random}}", { level }),
    t("{moves, plural, one {# move} other {# moves}}", { moves: moves.length }),
  ],
};
