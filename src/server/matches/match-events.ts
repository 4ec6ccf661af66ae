import * as v from "valibot";
import type { Seat } from "../../core/game.ts";
import { seatSchema } from "../../core/record.ts";
import { wholeNumber } from "../../core/schema.ts";
import { rulesSchema } from "../../games/battleship/rules/rules.ts";
import {
  layoutSchema,
  moveSchema,
  resignationCauseSchema,
  type StopCause,
} from "../../games/battleship/rules/state.ts";
import { clockSchema } from "../../online/clock.ts";
import { phraseSchema } from "../../online/requests.ts";

export const HOST: Seat = 0;
export const GUEST: Seat = 1;

/** What is settled besides the rules. A room's game has its guest from the start, or in a race the fleet to sink. */
export const termsSchema = v.object({
  clock: v.optional(clockSchema),
  guest: v.optional(v.string()),
  layout: v.optional(layoutSchema),
});

export type MatchTerms = v.InferOutput<typeof termsSchema>;

/** What can happen in a match. */
export const eventSchema = v.variant("type", [
  v.object({ type: v.literal("join"), guest: v.string() }),
  // With a cause, the server made the move: the seat's time ran out, or its player was removed from the room.
  v.object({
    type: v.literal("move"),
    seat: seatSchema,
    move: moveSchema,
    cause: v.optional(resignationCauseSchema),
  }),
  v.object({ type: v.literal("offer"), seat: seatSchema }),
  v.object({ type: v.literal("rematch"), game: wholeNumber(2) }),
  v.object({ type: v.literal("rules"), rules: rulesSchema, clock: v.optional(clockSchema) }),
  v.object({ type: v.literal("say"), seat: seatSchema, phrase: phraseSchema }),
  v.object({ type: v.literal("name"), seat: seatSchema, name: v.string() }),
  v.object({ type: v.literal("pause"), isPaused: v.boolean() }),
  v.object({ type: v.literal("reseat"), seat: seatSchema, tokenHash: v.string() }),
  // Unlike the move of that name, it leaves no record, and so shows no fleet.
  v.object({ type: v.literal("stop") }),
]);

export type MatchEvent = v.InferOutput<typeof eventSchema>;
export type MoveEvent = Extract<MatchEvent, { type: "move" }>;

export function stopEvent(cause: StopCause): MatchEvent {
  return { type: "move", seat: HOST, move: { type: "stop", cause } };
}
