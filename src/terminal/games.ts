import type { Game, GameTypes } from "../core/game.ts";
import { battleship } from "../games/battleship/rules/game.ts";
import { PRESETS } from "../games/battleship/rules/presets.ts";
import { OPPONENTS } from "../games/battleship/rules/state.ts";
import { dice } from "../games/dice/game.ts";
import { find } from "../games/find/game.ts";
import { STICKS_LEVELS, sticks } from "../games/sticks/game.ts";
import type { Context } from "./context.ts";
import type { Screen } from "./screen.ts";

/** Something that the menu lets the player choose for a game. */
export interface Setting {
  readonly words: readonly string[];
  readonly preset: string;
}

/** A game as the menu and `flotilla replay` know it. */
export interface Listing<Types extends GameTypes = GameTypes> {
  readonly game: Game<Types>;
  readonly blurb: string;
  readonly settings: readonly Setting[];
  /** @param chosen A word for each setting; any that is missing takes its preset. */
  screen(context: Context, chosen: readonly string[]): Promise<Screen<Types>>;
}

const RULES = new Map(
  Object.entries(PRESETS).map(([name, rules]) => [name.toLowerCase().replace(" ", "-"), rules]),
);

/** Every game, in the menu's order. A new game is one more entry. */
export const GAMES: readonly Listing[] = [
  {
    game: battleship,
    blurb: "Sink the enemy fleet before it sinks yours.",
    settings: [
      { words: OPPONENTS, preset: "normal" },
      { words: [...RULES.keys()], preset: "classic" },
    ],
    screen: async (context, [level, rules = ""]) =>
      new (await import("./games/battleship/screen.ts")).BattleshipScreen(context, {
        rules: RULES.get(rules) ?? PRESETS.Classic,
        opponent: OPPONENTS.find((known) => known === level) ?? "normal",
        first: 0,
      }),
  },
  {
    game: find,
    blurb: "Unmask five ships among traps and potions.",
    settings: [],
    screen: async (context) => new (await import("./games/find/screen.ts")).FindScreen(context),
  },
  {
    game: sticks,
    blurb: "Place one or two, but never the 21st.",
    settings: [{ words: STICKS_LEVELS, preset: "random" }],
    screen: async (context, [level]) =>
      new (await import("./games/sticks/screen.ts")).SticksScreen(
        context,
        STICKS_LEVELS.find((known) => known === level),
      ),
  },
  {
    game: dice,
    blurb: "Roll five dice, and beat 18.",
    settings: [],
    screen: async (context) => new (await import("./games/dice/screen.ts")).DiceScreen(context),
  },
];
