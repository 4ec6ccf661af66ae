import * as v from "valibot";
import { JsonFormat } from "../../../core/format.ts";
import { boundedText, wholeNumber } from "../../../core/schema.ts";
import { layoutSchema } from "../../../games/battleship/rules/state.ts";
import { requestSchema } from "../../../online/requests.ts";
import { tokenSchema } from "../../../online/tokens.ts";
import { idSchema } from "../../storage/saved-game.ts";
import type { SafeStorage } from "../../storage/storage.ts";

const seatSchema = v.object({
  /** The secret that holds the seat. */
  seatToken: tokenSchema,
  /** The address of the page, so that no other host is ever sent the secret. */
  page: v.pipe(boundedText(2000), v.url()),
  /** Missing until the server has answered the request for a new match. */
  matchToken: v.optional(tokenSchema),
  /** The link of the room that the match belongs to, by which the player returns to it. */
  room: v.optional(v.pipe(boundedText(2000), v.url())),
  /** What the match was waiting for at the last news of it. Missing if nothing. */
  waitingFor: v.optional(v.picklist(["friend", "fleets", "shots", "rematch"])),
  shots: v.optional(wholeNumber(0)),
  /** The number of the game in the match that the rest belongs to. Missing if it is not known. */
  game: v.optional(wholeNumber(1)),
  /** How often the host had changed the rules. */
  revision: v.optional(wholeNumber(1)),
  /** That game's id in the history. */
  id: v.optional(idSchema),
  /** The ships placed so far. The server hears of them only when the player is ready. */
  draft: v.optional(layoutSchema),
  /** What the server has not acknowledged yet. */
  request: v.optional(requestSchema),
  notes: v.optional(v.unknown()),
});

/** This device's place in one friend match. */
export type HeldSeat = v.InferOutput<typeof seatSchema>;

export const SEATS_NAME = "seats.json";
/** Beyond this, the oldest of the matches that wait for nothing are forgotten. Their games stay in the history. */
const MOST_IDLE_SEATS = 100;

export const seatsFormat = new JsonFormat(
  "your seats in friends' matches",
  { format: "flotilla-seats", version: 1 },
  v.object({ seats: v.array(seatSchema) }),
);

/** The latest last. */
export function heldSeats(storage: SafeStorage): HeldSeat[] {
  return storage.load(SEATS_NAME, seatsFormat)?.seats ?? [];
}

export function holdSeat(storage: SafeStorage, seat: HeldSeat): void {
  storage.exclusively(() => {
    const seats = [...heldSeats(storage).filter((other) => other.seatToken !== seat.seatToken), seat];
    const forgotten = seats.filter((held) => !held.waitingFor).slice(0, -MOST_IDLE_SEATS);
    storage.save(SEATS_NAME, seatsFormat, { seats: seats.filter((held) => !forgotten.includes(held)) });
  });
}

/** Takes in the seats from elsewhere that are not held yet. */
export function addSeats(storage: SafeStorage, seats: readonly HeldSeat[]): void {
  const held = new Set(heldSeats(storage).map(({ seatToken }) => seatToken));
  for (const seat of seats) if (!held.has(seat.seatToken)) holdSeat(storage, seat);
}

/** Stops offering the match of a game that has been deleted. Its link still opens the seat. */
export function dropMatchOf(storage: SafeStorage, id: string): void {
  const seat = heldSeats(storage).find((held) => held.id === id);
  if (seat) holdSeat(storage, { ...seat, waitingFor: undefined });
}
