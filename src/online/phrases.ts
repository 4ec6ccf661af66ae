import * as v from "valibot";

/** All that players can say to each other. Only the name is sent, so each reads it in their own language. */
export const PHRASES = ["hello", "good-luck", "nice-shot", "oops", "good-game", "thanks"] as const;

export type Phrase = (typeof PHRASES)[number];

export const phraseSchema = v.picklist(PHRASES);
