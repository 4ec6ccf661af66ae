import type { Game } from "../core/game.ts";
import { t } from "../core/messages.ts";

export interface Listing {
  /** The game's name in commands, routes and records, and the name of its folder in each front end. */
  readonly id: string;
  readonly title: string;
  /** A line for the menus. */
  readonly summary: string;
  /** The rules load on demand, so that a player downloads only the games that they play. */
  load(): Promise<Game>;
}

/** Every game, in the menus' order. The menus, routes and commands are made from this list. */
export const CATALOGUE: readonly Listing[] = [
  {
    id: "battleship",
    get title() {
      return t("game|Battleship");
    },
    get summary() {
      return t("Sink the enemy fleet before it sinks yours.");
    },
    load: async () => (await import("../games/battleship/rules/game.ts")).battleship,
  },
  {
    id: "find",
    get title() {
      return t("game|Find the Battleship");
    },
    get summary() {
      return t("Unmask five ships among traps and potions.");
    },
    load: async () => (await import("../games/find/game.ts")).find,
  },
  {
    id: "sticks",
    get title() {
      return t("game|21 Sticks");
    },
    get summary() {
      return t("Place one stick or two, but never the 21st.");
    },
    load: async () => (await import("../games/sticks/game.ts")).sticks,
  },
  {
    id: "dice",
    get title() {
      return t("game|Dice");
    },
    get summary() {
      return t("Roll five dice, and beat 18.");
    },
    load: async () => (await import("../games/dice/game.ts")).dice,
  },
];

export function listingOf(id: string): Listing | undefined {
  return CATALOGUE.find((listing) => listing.id === id);
}

/** A game from a later release goes by its id. */
export function titleOf(id: string): string {
  return listingOf(id)?.title ?? id;
}
