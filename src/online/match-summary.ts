// What the server says of a seat's match to a list, which neither takes the seat nor shows its player as connected.
import * as v from "valibot";
import { boundedList, printableText, wholeNumber } from "../core/schema.ts";
import { rulesSchema } from "../games/battleship/rules/rules.ts";
import { LONGEST_TYPED_NAME } from "../games/battleship/rules/state.ts";
import { tokenSchema } from "./tokens.ts";

/** How many seats one `list` may ask about. */
export const MOST_LISTED = 50;

export const listedSeatsSchema = boundedList(
  v.object({ matchToken: tokenSchema, seatToken: tokenSchema }),
  MOST_LISTED,
);

const summarySchema = v.object({
  /** What the match waits for, as this seat sees it, or how its game ended. */
  stage: v.picklist([
    "invited",
    "your-fleet",
    "their-fleet",
    "your-turn",
    "their-turn",
    "won",
    "lost",
    "ended",
    "you-offer",
    "they-offer",
  ]),
  game: wholeNumber(1),
  startedAt: wholeNumber(0, Date.UTC(9999)),
  rules: rulesSchema,
  hits: v.object({ you: wholeNumber(0), friend: wholeNumber(0) }),
  friendName: v.optional(printableText(LONGEST_TYPED_NAME)),
});

export type MatchSummary = v.InferOutput<typeof summarySchema>;

/** In the order asked. Null where there is no such match, or the token holds no seat in it. */
export const summariesSchema = boundedList(v.nullable(summarySchema), MOST_LISTED);
