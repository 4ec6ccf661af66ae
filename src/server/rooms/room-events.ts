// What is stored of a room. The form of its terms and events never changes without a migration.
import * as v from "valibot";
import { seatSchema } from "../../core/record.ts";
import { cellSchema, wholeNumber } from "../../core/schema.ts";
import { layoutSchema } from "../../games/battleship/rules/state.ts";
import { puzzleSchema, QUESTION_STAGES } from "../../online/race.ts";
import { bySeatSchema, ENDINGS, roomSettingsSchema, slipSchema } from "../../online/room.ts";

/** What is settled about a room besides its rules. */
export const termsSchema = v.object({
  ...v.omit(roomSettingsSchema, ["rules"]).entries,
  watchToken: v.string(),
  /** A public room has no host. It runs from when it is made until this time. */
  publicUntil: v.optional(wholeNumber(0)),
});

export type RoomTerms = v.InferOutput<typeof termsSchema>;

const id = wholeNumber(0);
const reviewSchema = v.object({
  shots: v.number(),
  aimEarned: v.number(),
  aimOnOffer: v.number(),
  bestSkill: v.number(),
  luck: v.number(),
});

/** The parts of a review that can be added up over several games. */
export type ReviewSums = v.InferOutput<typeof reviewSchema>;

export const eventSchema = v.variant("type", [
  v.object({ type: v.literal("join"), tokenHash: v.string(), name: v.string(), isBot: v.boolean() }),
  v.object({ type: v.literal("sit-out"), player: id, isSittingOut: v.boolean() }),
  v.object({ type: v.literal("slip"), player: id, slip: slipSchema, key: v.string() }),
  v.object({ type: v.literal("start") }),
  v.object({ type: v.literal("pause"), isPaused: v.boolean() }),
  v.object({ type: v.literal("lock"), isLocked: v.boolean() }),
  v.object({ type: v.literal("rename"), player: id, name: v.string() }),
  v.object({ type: v.literal("remove"), player: id }),
  v.object({ type: v.literal("claim"), tokenHash: v.string() }),
  v.object({ type: v.literal("hand-over"), tokenHash: v.string(), player: v.optional(id) }),
  v.object({ type: v.literal("pair"), pairs: v.array(v.tuple([id, id])), leftOver: v.optional(id) }),
  v.object({ type: v.literal("round"), layout: layoutSchema, watchToken: v.string(), ms: wholeNumber(0) }),
  v.object({ type: v.literal("enter-round"), players: v.array(id) }),
  v.object({ type: v.literal("end-round") }),
  v.object({ type: v.literal("ask"), puzzle: puzzleSchema }),
  v.object({ type: v.literal("pick"), player: id, cell: cellSchema }),
  v.object({ type: v.literal("advance"), stage: v.picklist(QUESTION_STAGES) }),
  v.object({
    type: v.literal("result"),
    game: id,
    ending: v.picklist(ENDINGS),
    winner: v.optional(seatSchema),
    shots: v.optional(bySeatSchema),
    hits: v.optional(bySeatSchema),
    firstShot: v.optional(cellSchema),
  }),
  // By seat, and empty for a game that could not be reviewed.
  v.object({ type: v.literal("review"), game: id, sides: v.array(reviewSchema) }),
  // Time is up, or the host has ended the room. Either stops every game.
  v.object({ type: v.literal("finish") }),
  v.object({ type: v.literal("end") }),
]);

export type RoomEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Type> = Extract<RoomEvent, { type: Type }>;
