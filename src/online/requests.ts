// What a player may ask of a match. Held seats store these, so they load without the rest of the protocol.
import * as v from "valibot";
import { boundedList, cellSchema, wholeNumber } from "../core/schema.ts";
import { MOST_SHIPS, rulesSchema } from "../games/battleship/rules/rules.ts";
import { layoutSchema, moveSchema } from "../games/battleship/rules/state.ts";
import { clockSchema } from "./clock.ts";

export const termsEntries = { rules: rulesSchema, clock: v.optional(clockSchema) };

export const requestSchema = v.variant("type", [
  // `game` and `played` come from the latest report. They name the move, so that a second copy is known.
  v.object({ type: v.literal("move"), game: wholeNumber(1), played: wholeNumber(0), move: moveSchema }),
  v.object({ type: v.literal("rematch"), game: wholeNumber(1) }),
  v.object({ type: v.literal("rules"), game: wholeNumber(1), revision: wholeNumber(0), ...termsEntries }),
]);

export type Request = v.InferOutput<typeof requestSchema>;

/** What a player has half done. If their time runs out, the server keeps it and leaves only the rest to chance. */
export const draftSchema = v.object({
  type: v.literal("draft"),
  game: wholeNumber(1),
  layout: v.optional(layoutSchema),
  marked: v.optional(boundedList(cellSchema, MOST_SHIPS)),
});

export type Draft = v.InferOutput<typeof draftSchema>;

/** All that players can say to each other. Only the name is sent, so each reads it in their own language. */
export const PHRASES = ["hello", "good-luck", "nice-shot", "oops", "good-game", "thanks"] as const;

export type Phrase = (typeof PHRASES)[number];

export const phraseSchema = v.picklist(PHRASES);
