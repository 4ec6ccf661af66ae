import * as v from "valibot";
import { JsonFormat } from "../../../core/format.ts";
import { boundedText, printableText, wholeNumber } from "../../../core/schema.ts";
import { layoutSchema } from "../../../games/battleship/rules/state.ts";
import { requestSchema } from "../../../online/requests.ts";
import { tokenSchema } from "../../../online/tokens.ts";
import type { Document } from "../../storage/document.ts";
import type { History } from "../../storage/history.ts";
import { idSchema } from "../../storage/saved-game.ts";
import type { SafeStorage } from "../../storage/storage.ts";

/** Beyond this, the oldest of the seats that wait for nothing are forgotten. Their games stay in the history. */
const MOST_IDLE_SEATS = 100;

export const addressSchema = v.pipe(boundedText(2000), v.url());

const seatSchema = v.object({
  seatToken: tokenSchema,
  /** The address of the page, so that no other host is ever sent the secret. */
  page: addressSchema,
  /** Missing until the server has answered the request for a new match. */
  matchToken: v.optional(tokenSchema),
  /** The link of the room that the match belongs to, by which the player returns to it, and the opponent there. */
  room: v.optional(addressSchema),
  enemyName: v.optional(printableText(2100)),
  /** What the match was waiting for at the last news of it. Missing if nothing. */
  waitingFor: v.optional(v.picklist(["friend", "fleets", "shots", "rematch"])),
  shots: v.optional(wholeNumber(0)),
  /** The number of the game in the match that the rest belongs to. Missing if it is not known. */
  game: v.optional(wholeNumber(1)),
  /** How often the host had changed the rules. */
  revision: v.optional(wholeNumber(1)),
  /** That game's id in the history. */
  id: v.optional(idSchema),
  /** The ships placed so far. They are no move until the player is ready. */
  draft: v.optional(layoutSchema),
  /** What the server has not acknowledged yet. */
  request: v.optional(requestSchema),
  notes: v.optional(v.unknown()),
});

/** This device's seat in one match. */
export type HeldSeat = v.InferOutput<typeof seatSchema>;
type Progress = Pick<HeldSeat, "game" | "revision" | "shots">;

export const seatsDocument: Document<{ seats: HeldSeat[] }> = {
  name: "seats.json",
  format: new JsonFormat(
    "your seats in friends' matches",
    { format: "flotilla-seats", version: 1 },
    v.object({ seats: v.array(seatSchema) }),
  ),
  initial: { seats: [] },
  merge(ours, theirs) {
    const isNews = (seat: HeldSeat): boolean =>
      ours.seats.every((held) => !isSameSeat(held, seat) || isAhead(seat, held));
    const news = theirs.seats.filter(isNews);
    const rest = ours.seats.filter((held) => !news.some((seat) => isSameSeat(held, seat)));
    return { seats: worthKeeping([...news, ...rest]) };
  },
};

/** The latest last. */
export function heldSeats(storage: SafeStorage): HeldSeat[] {
  return storage.get(seatsDocument).seats;
}

/** The seat that this device holds in a match by link. One that the server has accepted beats one that it has not. */
export function seatIn(
  storage: SafeStorage,
  match: Pick<HeldSeat, "page" | "matchToken">,
): HeldSeat | undefined {
  const seats = heldSeats(storage).filter(
    (seat) => seat.matchToken === match.matchToken && isSameHost(seat, match),
  );
  return seats.find((seat) => seat.game ?? seat.id) ?? seats[0];
}

/** A seat as it is stored now, which another window may have changed. */
export function storedSeat(storage: SafeStorage, seat: HeldSeat): HeldSeat | undefined {
  return heldSeats(storage).find((held) => isSameSeat(held, seat));
}

export function holdSeat(storage: SafeStorage, seat: HeldSeat): void {
  storage.update(seatsDocument, ({ seats }) => ({
    seats: worthKeeping([...seats.filter((held) => !isSameSeat(held, seat)), seat]),
  }));
}

/** The seats whose matches wait for something, the latest last. Deleting its game stops a match from being offered. */
export function waitingSeats(history: History): HeldSeat[] {
  return heldSeats(history.storage).filter(
    ({ id, waitingFor }) => waitingFor && !(id && history.isDeleted(id)),
  );
}

/** Whether one has later news of a match than the other. */
export function isAhead(one: Progress, other: Progress): boolean {
  const gap = (field: keyof Progress): number => (one[field] ?? 0) - (other[field] ?? 0);
  return (gap("game") || gap("revision") || gap("shots")) > 0;
}

/** In a room, one token holds a seat in each of the member's games. */
function isSameSeat(one: HeldSeat, other: HeldSeat): boolean {
  return one.seatToken === other.seatToken && (!one.room || one.matchToken === other.matchToken);
}

export function isSameHost(one: { page: string }, other: { page: string }): boolean {
  return new URL(one.page).origin === new URL(other.page).origin;
}

/** Of the seats that wait for nothing, a token keeps only its latest. */
function worthKeeping(seats: readonly HeldSeat[]): HeldSeat[] {
  const idle = seats.filter((seat) => !seat.waitingFor);
  const kept = idle
    .filter((seat) => seat === idle.findLast(({ seatToken }) => seatToken === seat.seatToken))
    .slice(-MOST_IDLE_SEATS);
  return seats.filter((seat) => seat.waitingFor || kept.includes(seat));
}
