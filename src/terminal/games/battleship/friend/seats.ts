import * as v from "valibot";
import { JsonFormat } from "../../../../core/format.ts";
import { makeSeatToken, tokenSchema } from "../../../../online/tokens.ts";
import type { SafeStorage } from "../../../../play/storage.ts";

const SEATS_NAME = "friend-seats.json";
const MOST_SEATS = 100;

const seatsSchema = v.object({ seats: v.array(v.object({ link: v.string(), seatToken: tokenSchema })) });
const seatsFormat = new JsonFormat(
  "your seats in friends' matches",
  { format: "flotilla-terminal-seats", version: 1 },
  seatsSchema,
);

/**
 * The secret that holds this player's seat at a link. It is stored before it is used, so that the same
 * command always returns to the same seat. It is kept by the whole link, so no other host is ever sent it.
 */
export function seatTokenFor(storage: SafeStorage, link: string): string {
  const { seats } = storage.load(SEATS_NAME, seatsFormat) ?? { seats: [] };
  const held = seats.find((seat) => seat.link === link);
  if (held) return held.seatToken;
  const seatToken = makeSeatToken();
  storage.save(SEATS_NAME, seatsFormat, { seats: [...seats, { link, seatToken }].slice(-MOST_SEATS) });
  return seatToken;
}
