import * as v from "valibot";
import { boundedList, printableText, type Schema, wholeNumber } from "../../../core/schema.ts";

/** A ship as the rules list it, before it has a place. */
export interface ShipSpec {
  readonly name: string;
  readonly length: number;
}

export const FIRING_RULES = ["single", "shoot-again", "salvo"] as const;

/** Everything that house rules can change. */
export interface Rules {
  /** Squares along each side of a board. */
  readonly size: number;
  /** Longest first. */
  readonly fleet: readonly ShipSpec[];
  /** Whether ships may lie against each other, corners included. */
  readonly touching: boolean;
  /** One shot a turn; another shot after each hit; or a shot for each ship that the shooter has afloat. */
  readonly firing: (typeof FIRING_RULES)[number];
}

export const SMALLEST_SIZE = 6;
export const LARGEST_SIZE = 20;
export const MOST_SHIPS = 15;

export const shipSpecSchema = v.object({
  name: printableText(30),
  length: wholeNumber(1, LARGEST_SIZE),
});

export const rulesSchema: Schema<Rules> = v.object({
  size: wholeNumber(SMALLEST_SIZE, LARGEST_SIZE),
  fleet: v.pipe(boundedList(shipSpecSchema, MOST_SHIPS), v.minLength(1)),
  touching: v.boolean(),
  firing: v.picklist(FIRING_RULES),
});

export function lengthsOf(ships: readonly Pick<ShipSpec, "length">[]): number[] {
  return ships.map((ship) => ship.length);
}
