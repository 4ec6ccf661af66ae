import { t } from "../core/messages.ts";
import { sumOf } from "../core/numbers.ts";
import { type Dice, dice } from "../games/dice/game.ts";
import type { CatalogueEntry } from "../play/listing.ts";

export const entry: CatalogueEntry<Dice> = {
  game: dice,
  bestName: () => t("Highest sum"),
  isHigherBetter: true,
  measure: ({ setup }, { outcome }) => ({ score: outcome === "unfinished" ? undefined : sumOf(setup.rolls) }),
  tellDetails: ({ rolls }, moves) => [
    t("sum {sum}", { sum: sumOf(rolls.slice(0, moves.length)) }),
    t("{rolls, plural, one {# roll} other {# rolls}}", { rolls: moves.length }),
  ],
};
