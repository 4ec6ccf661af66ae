import { hasResult } from "../../../online/room.ts";
import type { Member, RoomFormat, RoomState } from "../room-state.ts";
import { nextPairing } from "./pairing.ts";

/** How long two who have met wait for someone new, while other games are in progress. */
const LONGEST_WAIT_FOR_NEW_OPPONENT_MS = 20_000;

/** A host's room: whoever is free gets a new opponent, and the most wins come first. */
export const duels: RoomFormat = {
  nextDue: (room, waiting, now, limits) =>
    nextPairing(waiting, now, limits.restSeconds * 1000, (free) => whenToPair(room, free, waiting.length)),

  afterResult: ({ wins, losses, draws, isSittingOut }, { ending, winner }, seat) => ({
    wins: wins + Number(winner === seat),
    losses: losses + Number(winner === 1 - seat),
    draws: draws + Number(ending === "hits" && winner === undefined),
    // Whoever has walked away from the screen should not keep another opponent waiting.
    isSittingOut: isSittingOut || ((ending === "time" || ending === "left") && winner !== seat),
  }),

  // Those who have finished no game come last, so staying out gains no place.
  scoreOf: (one) => [one.wins, Number(hasResult(one)), -one.losses, one.hits, -one.shots, -one.lastWin],
};

/** Two who finish a game are often the only ones free, and would otherwise play each other all day. */
function whenToPair(room: RoomState, free: readonly Member[], waiting: number): number {
  const haveAllMet = free.every((one) => free.every((other) => other === one || one.met.includes(other.id)));
  const hasMetEveryone = (member: Member): boolean =>
    room.running.every(({ players }) => players.every((id) => member.met.includes(id)));
  const isRematch =
    free.length === 2 && free.every((one) => free.some((other) => one.met.at(-1) === other.id));
  const isWorthWaiting = isRematch
    ? room.running.length > 0 || waiting > free.length
    : haveAllMet && !free.every(hasMetEveryone);
  if (!isWorthWaiting) return 0;
  return Math.min(...free.map(({ freeSince }) => freeSince)) + LONGEST_WAIT_FOR_NEW_OPPONENT_MS;
}
