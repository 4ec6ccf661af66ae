import * as v from "valibot";
import { JsonFormat } from "../../../../core/format.ts";
import { wholeNumber } from "../../../../core/schema.ts";
import { layoutSchema } from "../../../../games/battleship/rules/state.ts";
import type { Draft } from "../../../../online/draft.ts";
import { tokenSchema } from "../../../../online/tokens.ts";
import { Stored } from "../../../app/storage.ts";

/** This browser's place in one friend match. */
export interface HeldSeat {
  readonly seatToken: string;
  /** Missing until the server has answered the request for a new match. */
  readonly matchToken?: string;
  readonly draft?: Draft;
  /** Whether the last news was of a game under way, which the menu then offers to continue. */
  readonly isUnderWay?: boolean;
  /** Whether someone has taken the other seat. */
  readonly hasFriend?: boolean;
}

const MOST_SEATS = 100;

const seatsFormat = new JsonFormat<{ readonly seats: readonly HeldSeat[] }>(
  "your seats in friends' matches",
  { format: "flotilla-page-seats", version: 1 },
  v.object({
    seats: v.array(
      v.object({
        seatToken: tokenSchema,
        matchToken: v.optional(tokenSchema),
        draft: v.optional(v.object({ game: wholeNumber(1), layout: layoutSchema })),
        isUnderWay: v.optional(v.boolean()),
        hasFriend: v.optional(v.boolean()),
      }),
    ),
  }),
);

const stored = new Stored("friend-seats.json", seatsFormat, { seats: [] });

/** The seats that this browser holds, the latest last. */
export function heldSeats(): readonly HeldSeat[] {
  return stored.value.seats;
}

export function holdSeat(seat: HeldSeat): void {
  const others = heldSeats().filter((other) => other.seatToken !== seat.seatToken);
  stored.set({ seats: [...others, seat].slice(-MOST_SEATS) });
}
