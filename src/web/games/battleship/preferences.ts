import * as v from "valibot";
import { JsonFormat } from "../../../core/format.ts";
import type { Result } from "../../../core/result.ts";
import type { Layout } from "../../../games/battleship/rules/fleet.ts";
import { type Battleship, battleship } from "../../../games/battleship/rules/game.ts";
import { CLASSIC_RULES, playAlike, QUICK_RULES } from "../../../games/battleship/rules/presets.ts";
import {
  type BattleshipSetup,
  isOffered,
  layoutSchema,
  setupSchema,
} from "../../../games/battleship/rules/state.ts";
import { type BattleshipView, ownFleet } from "../../../games/battleship/rules/view.ts";
import { fixFleet } from "../../../play/battleship/computer.ts";
import type { LiveGame } from "../../../play/live-game.ts";
import { keepOurs } from "../../../play/storage/document.ts";
import { practiceSeed } from "../../app/route.ts";
import { Stored } from "../../app/storage.ts";

interface Preferences {
  /** How the next game is set up. */
  readonly setup: BattleshipSetup;
  /** The layout that the player last took into battle. */
  readonly layout: Layout;
  /** Whether to hide what opponents say. */
  readonly mutesPhrases?: boolean;
  /** The name that the player last gave in a match by link. */
  readonly name?: string;
}

const DEFAULT_SETUP: BattleshipSetup = { rules: CLASSIC_RULES, opponent: "normal", first: 0 };

const preferencesFormat = new JsonFormat<Preferences>(
  "Battleship settings",
  { format: "flotilla-battleship-settings", version: 1 },
  v.object({
    setup: setupSchema,
    layout: layoutSchema,
    mutesPhrases: v.optional(v.boolean()),
    name: v.optional(v.string()),
  }),
);

export const preferences = new Stored({
  name: "battleship-settings.json",
  format: preferencesFormat,
  initial: {
    setup: DEFAULT_SETUP,
    layout: [],
  },
  merge: keepOurs,
});

/** The setup that was chosen last. Practice reads and stores nothing, and goes by its own last game. */
export function nextSetup(_seed: string, previous?: BattleshipView): BattleshipSetup {
  const { rules, opponent, first, players } =
    practiceSeed === undefined ? preferences.value.setup : (previous ?? DEFAULT_SETUP);
  const setup = { rules, opponent, first, players: opponent === "friend" ? players : undefined };
  // Neither stored rules that no longer fit nor an opened game against a bot must stop every game.
  return isOffered(opponent) && battleship.start(setup).ok ? setup : DEFAULT_SETUP;
}

export function rememberSetup(setup: BattleshipSetup): void {
  // The names outlast a game against the computer.
  const players = setup.players ?? preferences.value.setup.players;
  if (practiceSeed === undefined) preferences.update({ setup: { ...setup, players } });
}

/** Fixes the fleet, and keeps its layout for next time unless it was dealt, or someone else may be the next to look. */
export function getReady(game: LiveGame<Battleship>): Result<unknown> {
  const { view, isShared, isPractice } = game.snapshot;
  const ready = fixFleet(game);
  const isQuick = playAlike(view.rules, QUICK_RULES);
  if (ready.ok && !isShared && !isPractice && !isQuick) preferences.update({ layout: ownFleet(view).layout });
  return ready;
}
