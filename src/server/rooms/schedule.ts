// What a room does by itself. Every server that has it open works this out, and the first to commit it wins.
import type { Limits } from "../limits.ts";
import { pair } from "./pairing.ts";
import { type Player, type RoomEvent, type RoomState, wantsGame } from "./room-state.ts";

/** How long two who have met wait for someone new, while other games are in progress. */
const LONGEST_WAIT_FOR_NEW_OPPONENT_MS = 20_000;

/** The event that is due now, or else when to look again if nothing happens meanwhile. */
export type Due =
  | { readonly event: RoomEvent; readonly at?: undefined }
  | { readonly event?: undefined; readonly at: number };

export function nextDue(room: RoomState, connected: ReadonlySet<number>, now: number, limits: Limits): Due {
  const { finishesAt, games } = room;
  if (finishesAt === undefined || room.closedBy) return { at: Number.POSITIVE_INFINITY };
  if (now >= finishesAt || games.length >= limits.gamesPerRoom) return { event: { type: "finish" } };

  const waiting = room.players.filter((player) => wantsGame(player) && connected.has(player.id));
  // A stranger has seen the outcome already, and has asked for another game.
  const restedAt = ({ freeSince }: Player): number =>
    freeSince + (room.isPublic ? 0 : limits.restSeconds * 1000);
  const free = waiting.filter((player) => restedAt(player) <= now);
  const pairingAt = free.length < 2 ? Number.POSITIVE_INFINITY : whenToPair(room, free, waiting.length);
  if (pairingAt <= now) return { event: { type: "pair", ...pair(free) } };
  return { at: Math.min(finishesAt, pairingAt, ...waiting.map(restedAt).filter((at) => at > now)) };
}

/** Two who finish a game are often the only ones free, and would otherwise play each other all day. */
function whenToPair(room: RoomState, free: readonly Player[], waiting: number): number {
  const haveAllMet = free.every((one) => free.every((other) => other === one || one.met.includes(other.id)));
  const hasMetEveryone = (player: Player): boolean =>
    room.running.every(({ players }) => players.every((id) => player.met.includes(id)));
  const isRematch =
    free.length === 2 && free.every((one) => free.some((other) => one.met.at(-1) === other.id));
  const isWorthWaiting = isRematch
    ? room.running.length > 0 || waiting > free.length
    : haveAllMet && !free.every(hasMetEveryone);
  if (room.isPublic || !isWorthWaiting) return 0;
  return Math.min(...free.map(({ freeSince }) => freeSince)) + LONGEST_WAIT_FOR_NEW_OPPONENT_MS;
}
