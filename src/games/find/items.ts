import * as v from "valibot";
import { type Cell, type Direction, line } from "../../core/grid.ts";
import { t } from "../../core/messages.ts";
import { itemAt } from "../../core/result.ts";
import { cellSchema, directionSchema, type Schema, wholeNumber } from "../../core/schema.ts";
import { capitalised } from "../../core/text.ts";
import { makeLocation } from "./location.ts";

export type Family = "ship" | "trap" | "potion";

/** What happens when the player unmasks an item. */
export interface Effect {
  /** Lives gained, or lost if negative. */
  readonly lives: number;
  /** Another item that comes to light with it, and does nothing itself. */
  readonly uncovers?: Item;
}

/** Something hidden on the map. */
export abstract class Item {
  abstract readonly family: Family;
  abstract readonly name: string;
  /** Its character on a map of text. */
  abstract readonly symbol: string;
  /** What it does, in a few words, for the map's key. */
  abstract readonly meaning: string;

  constructor(readonly cells: readonly Cell[]) {}

  get location(): string {
    return makeLocation(itemAt(this.cells, 0));
  }

  /** @param hidden The other items that are still hidden. Their order is as random as their places. */
  abstract trigger(hidden: readonly Item[]): Effect;

  /** What the player is told on finding it. */
  abstract tell(uncovered?: Item): string;
}

/** A ship: five of them win the game. */
class HiddenShip extends Item {
  readonly family = "ship";
  readonly symbol = "S";

  get name() {
    return t("ship");
  }

  get meaning() {
    return t("find five to win");
  }

  trigger(): Effect {
    return { lives: 0 };
  }

  tell(): string {
    return t("A ship, {length} squares long!", { length: this.cells.length });
  }
}

/** An item that costs lives. */
export abstract class Trap extends Item {
  readonly family = "trap";
  protected abstract readonly damage: number;

  get meaning(): string {
    return t("takes {lives, plural, one {# life} other {# lives}}", { lives: this.damage });
  }

  trigger(): Effect {
    return { lives: -this.damage };
  }

  tell(): string {
    return t("{trap}! It takes {lives, plural, one {# life} other {# lives}}.", {
      trap: capitalised(this.name),
      lives: this.damage,
    });
  }
}

class LowDangerTrap extends Trap {
  readonly symbol = "t";
  protected readonly damage = 1;

  get name() {
    return t("low-danger trap");
  }
}

class HighDangerTrap extends Trap {
  readonly symbol = "T";
  protected readonly damage = 2;

  get name() {
    return t("high-danger trap");
  }
}

/** Every kind of trap, by its name in a record. A new kind is a class and an entry here. */
export const TRAPS = { "low-danger": LowDangerTrap, "high-danger": HighDangerTrap };

/** An item that helps, and acts at once. */
export abstract class Potion extends Item {
  readonly family = "potion";

  protected reveal(family: Family, hidden: readonly Item[]): Effect {
    return { lives: 0, uncovers: hidden.find((item) => item.family === family) };
  }
}

class LifeSaverPotion extends Potion {
  readonly symbol = "+";

  get name() {
    return t("life saver potion");
  }

  get meaning() {
    return t("adds 1 life");
  }

  trigger(): Effect {
    return { lives: 1 };
  }

  tell(): string {
    return t("Life saver potion! It adds 1 life.");
  }
}

class TrapRevealPotion extends Potion {
  readonly symbol = "!";

  get name() {
    return t("trap reveal potion");
  }

  get meaning() {
    return t("uncovers a trap, which then does no harm");
  }

  trigger(hidden: readonly Item[]): Effect {
    return this.reveal("trap", hidden);
  }

  tell(trap?: Item): string {
    if (!trap) return t("Trap reveal potion! There is no trap left to reveal.");
    return t("Trap reveal potion! It uncovers a {trap} at {location}.", {
      trap: trap.name,
      location: trap.location,
    });
  }
}

class ShipRevealPotion extends Potion {
  readonly symbol = "*";

  get name() {
    return t("ship reveal potion");
  }

  get meaning() {
    return t("uncovers a ship, which counts as found");
  }

  trigger(hidden: readonly Item[]): Effect {
    return this.reveal("ship", hidden);
  }

  tell(ship?: Item): string {
    if (!ship) return t("Ship reveal potion! There is no ship left to reveal.");
    return t("Ship reveal potion! It uncovers a ship at {location}.", { location: ship.location });
  }
}

/** Every kind of potion, by its name in a record. A new kind is a class and an entry here. */
export const POTIONS = {
  "life-saver": LifeSaverPotion,
  "trap-reveal": TrapRevealPotion,
  "ship-reveal": ShipRevealPotion,
};

export const SHORTEST_SHIP = 3;
export const LONGEST_SHIP = 5;

/** The name of a kind of item in a record. */
export type ItemKind = "ship" | keyof typeof TRAPS | keyof typeof POTIONS;

const KINDS: Record<ItemKind, new (cells: Cell[]) => Item> = { ship: HiddenShip, ...TRAPS, ...POTIONS };

export const TRAP_KINDS = Object.keys(TRAPS) as (keyof typeof TRAPS)[];
export const POTION_KINDS = Object.keys(POTIONS) as (keyof typeof POTIONS)[];

/** A ship as a record holds it: its leftmost or topmost square, and how it runs from there. */
export interface ShipPlace extends Cell {
  readonly kind: "ship";
  readonly direction: Direction;
  readonly length: number;
}

/** An item as a record holds it. */
export type ItemPlace = ShipPlace | (Cell & { readonly kind: Exclude<ItemKind, "ship"> });

export const itemPlaceSchema: Schema<ItemPlace> = v.variant("kind", [
  v.object({
    kind: v.literal("ship"),
    ...cellSchema.entries,
    direction: directionSchema,
    length: wholeNumber(SHORTEST_SHIP, LONGEST_SHIP),
  }),
  v.object({ kind: v.picklist([...TRAP_KINDS, ...POTION_KINDS]), ...cellSchema.entries }),
]);

export function cellsOf(place: ItemPlace): Cell[] {
  const front = { row: place.row, column: place.column };
  return place.kind === "ship" ? line(front, place.direction, place.length) : [front];
}

export function itemOf(place: ItemPlace): Item {
  return new KINDS[place.kind](cellsOf(place));
}

/** How a kind of item is shown and explained. */
export interface KindView extends Pick<Item, "family" | "name" | "symbol" | "meaning"> {
  readonly kind: ItemKind;
}

export function describeKind(kind: ItemKind): KindView {
  const { family, name, symbol, meaning } = new KINDS[kind]([]);
  return { kind, family, name, symbol, meaning };
}

/** The map's key: every kind of item. */
export function legend(): KindView[] {
  return (["ship", ...TRAP_KINDS, ...POTION_KINDS] as const).map(describeKind);
}
