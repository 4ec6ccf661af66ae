/** The bot protocol: one JSON object a line. docs/bots.md describes it for those who write a bot. */
import * as v from "valibot";
import { makeCoordinate, parseCoordinate } from "../core/coordinates.ts";
import { Grid } from "../core/grid.ts";
import { accept, type Result, refuseWith } from "../core/result.ts";
import { boundedList, conform, directionSchema, parseJson, wholeNumber } from "../core/schema.ts";
import { Fleet } from "../games/battleship/rules/fleet.ts";
import {
  LARGEST_SIZE,
  lengthsOf,
  MOST_SHIPS,
  type Rules,
  SMALLEST_SIZE,
} from "../games/battleship/rules/rules.ts";
import type { Placement, Ship } from "../games/battleship/rules/ship.ts";

/** The longest real message is under 1,000 characters. */
export const LONGEST_LINE = 65_536;

const lengthSchema = wholeNumber(1, LARGEST_SIZE);
const shipsSchema = boundedList(
  v.object({ at: v.string(), direction: directionSchema, length: lengthSchema }),
  MOST_SHIPS,
);
type PlacedShip = v.InferOutput<typeof shipsSchema>[number];

const messageSchema = v.variant("type", [
  v.object({
    type: v.literal("start"),
    size: wholeNumber(SMALLEST_SIZE, LARGEST_SIZE),
    ships: v.pipe(boundedList(lengthSchema, MOST_SHIPS), v.minLength(1)),
    touching: v.optional(v.boolean(), true),
    firing: v.optional(v.string()),
  }),
  v.object({ type: v.literal("place") }),
  v.object({
    type: v.literal("shoot"),
    shots: v.optional(wholeNumber(1, MOST_SHIPS)),
    chosen: v.optional(boundedList(v.string(), MOST_SHIPS)),
  }),
  v.object({
    type: v.literal("result"),
    cell: v.string(),
    outcome: v.picklist(["miss", "hit", "sunk"]),
    cells: v.optional(boundedList(v.string(), LARGEST_SIZE)),
  }),
  v.object({ type: v.literal("incoming"), cell: v.string() }),
  v.object({ type: v.literal("end"), won: v.optional(v.boolean()), ships: v.optional(shipsSchema) }),
]);

/** What a bot is sent. */
export type Message = v.InferOutput<typeof messageSchema>;
export type MessageOf<Type> = Extract<Message, { type: Type }>;
/** The messages that a bot answers. */
export type Question = MessageOf<"place" | "shoot">;
export type Answer = { readonly ships: readonly PlacedShip[] } | { readonly cell: string };

export const placeAnswerSchema = v.object({ ships: shipsSchema });
export const shootAnswerSchema = v.object({ cell: v.string() });

export type Offence = "crash" | "stall" | "flood" | "illegal";

/** Why a bot gave no legal move. Its message finishes a sentence that starts with the bot's name. */
export class BotError extends Error {
  /** After a crash, the last lines of its standard error. */
  readonly errorLines?: readonly string[];
  /** What its author should try. */
  readonly advice?: string;

  constructor(
    readonly offence: Offence,
    reason: string,
    { errorLines, advice }: Pick<BotError, "errorLines" | "advice"> = {},
  ) {
    super(reason);
    this.errorLines = errorLines;
    this.advice = advice;
  }
}

/** The message on a line; undefined for a blank line or an unknown type, which a bot must ignore. */
export function parseMessage(line: string): Result<Message | undefined> {
  if (line.length > LONGEST_LINE) return refuseWith("It is longer than the limit of 64 kB.");
  if (line.trim() === "") return accept(undefined);
  const json = parseJson(line);
  if (!json.ok) return json;
  const typed = conform(v.object({ type: v.string() }), json.value);
  if (!typed.ok) return typed;
  const isKnown = messageSchema.options.some(({ entries }) => entries.type.literal === typed.value.type);
  return isKnown ? conform(messageSchema, json.value) : accept(undefined);
}

export function makeShips(ships: readonly Ship[]): PlacedShip[] {
  return ships.map(({ placement, length }) => ({
    at: makeCoordinate(placement),
    direction: placement.direction,
    length,
  }));
}

/** The fleet that these ships make, in whatever order they come, or why the rules forbid it. */
export function parseShips(ships: readonly PlacedShip[], rules: Rules): Result<Fleet> {
  const longestFirst = ships.toSorted((one, other) => other.length - one.length);
  const [given, due] = [longestFirst.map((ship) => ship.length).join("-"), lengthsOf(rules.fleet).join("-")];
  if (given !== due) return refuseWith(`The ships' lengths must be ${due}, not ${given || "none"}.`);
  const layout: Placement[] = [];
  for (const { at, direction } of longestFirst) {
    const front = parseCoordinate(at, new Grid(rules.size));
    if (!front.ok) return front;
    layout.push({ ...front.value, direction });
  }
  return Fleet.of(rules, layout);
}
