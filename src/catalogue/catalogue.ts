import { t } from "../core/messages.ts";
import type { Listing } from "../play/listing.ts";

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
    get today() {
      return { title: t("Today's board"), path: "daily" };
    },
    load: async () => (await import("./battleship.ts")).entry,
  },
  {
    id: "find",
    get title() {
      return t("game|Find the Battleship");
    },
    get summary() {
      return t("Unmask five ships among traps and potions.");
    },
    load: async () => (await import("./find.ts")).entry,
  },
  {
    id: "sticks",
    get title() {
      return t("game|21 Sticks");
    },
    get summary() {
      return t("Place one stick or two, but never the 21st.");
    },
    load: async () => (await import("./sticks.ts")).entry,
  },
  {
    id: "dice",
    get title() {
      return t("game|Dice");
    },
    get summary() {
      return t("Roll five dice, and beat 18.");
    },
    load: async () => (await import("./dice.ts")).entry,
  },
  {
    id: "solitaire",
    get title() {
      return t("game|Battleship Solitaire");
    },
    get summary() {
      return t("Find the fleet by logic alone.");
    },
    isPuzzle: true,
    get today() {
      return { title: t("Today's puzzle"), path: "daily/solitaire" };
    },
    load: async () => (await import("./solitaire.ts")).entry,
  },
];

export function listingOf(id: string): Listing | undefined {
  return CATALOGUE.find((listing) => listing.id === id);
}

/** A game from a later release goes by its id. */
export function titleOf(id: string): string {
  return listingOf(id)?.title ?? id;
}
