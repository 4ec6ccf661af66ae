import * as v from "valibot";
import { JsonFormat } from "../../../core/format.ts";
import type { Layout } from "../../../games/battleship/rules/fleet.ts";
import { CLASSIC_RULES } from "../../../games/battleship/rules/presets.ts";
import { type BattleshipSetup, layoutSchema, setupSchema } from "../../../games/battleship/rules/state.ts";
import { Stored } from "../../app/storage.ts";

interface Preferences {
  /** How the next game is set up. */
  readonly setup: BattleshipSetup;
  /** The layout that the player last took into battle. */
  readonly layout: Layout;
}

export const DEFAULT_SETUP: BattleshipSetup = { rules: CLASSIC_RULES, opponent: "normal", first: 0 };

const preferencesFormat = new JsonFormat<Preferences>(
  "Battleship settings",
  { format: "flotilla-battleship-settings", version: 1 },
  v.object({ setup: setupSchema, layout: layoutSchema }),
);

export const preferences = new Stored("battleship-settings.json", preferencesFormat, {
  setup: DEFAULT_SETUP,
  layout: [],
});
