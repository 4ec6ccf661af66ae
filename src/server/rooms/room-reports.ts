// All that leaves the server about a room comes from here. It holds no board, so it can give no ship away.
import { itemAt } from "../../core/result.ts";
import type { RoomGame, RoomPlayer, RoomReport } from "../../online/room.ts";
import { gameTokenOf } from "../tokens.ts";
import { type Player, phaseOf, type RoomState } from "./room-state.ts";

/** A room at one moment, as everyone in it may see it. A row that has not changed is the same object as before. */
export interface Overview {
  readonly room: RoomState;
  readonly players: readonly RoomPlayer[];
  readonly waiting: number;
}

/** @returns The overview from before, if nothing has changed since. */
export function overviewOf(room: RoomState, connected: ReadonlySet<number>, before?: Overview): Overview {
  const players = room.players.map((player) => {
    const { id, name, isBot, wins, losses } = player;
    const state = stateOf(player, connected.has(id));
    const old = before?.players[id];
    const isSame = old?.name === name && old.wins === wins && old.losses === losses && old.state === state;
    return isSame ? old : { id, name, isBot, wins, losses, state };
  });
  if (before?.room === room && changed(players, before.players).length === 0) return before;
  return { room, players, waiting: players.filter(({ state }) => state === "waiting").length };
}

export interface Viewer {
  readonly isHost: boolean;
  /** The player's id, for a visitor who has joined. */
  readonly member?: number;
  /** What this connection was last sent. */
  readonly reported?: Overview;
}

export function reportFor(
  { isHost, member: player, reported }: Viewer,
  now: Overview,
  code: string,
): RoomReport {
  const { room, players, waiting } = now;
  const phase = phaseOf(room);
  const shared = !room.isPublic && {
    code,
    watchToken: room.watchToken,
    msLeft: phase === "running" ? Math.max(0, (room.finishesAt ?? 0) - Date.now()) : undefined,
    players: changed(players, reported?.players),
    games: changed(room.games, reported?.room.games),
  };
  return {
    settings: room.settings,
    phase,
    isLocked: room.isLocked,
    waiting,
    isHost,
    you: player === undefined ? undefined : players[player],
    isSittingOut: player === undefined ? undefined : itemAt(room.players, player).isSittingOut,
    game: player === undefined ? undefined : latestGameOf(room, itemAt(room.players, player)),
    ...(shared || { players: [], games: [] }),
  };
}

function stateOf({ isRemoved, isPlaying, isSittingOut }: Player, isConnected: boolean): RoomPlayer["state"] {
  if (isRemoved) return "removed";
  if (isPlaying) return "playing";
  if (!isConnected) return "away";
  return isSittingOut ? "sitting-out" : "waiting";
}

function latestGameOf(room: RoomState, { latestGame, met }: Player): RoomReport["game"] {
  if (latestGame === undefined) return undefined;
  const { name, isBot } = itemAt(room.players, itemAt(met, met.length - 1));
  return { matchToken: gameTokenOf(room.watchToken, latestGame), opponent: { name, isBot } };
}

function changed<Row extends RoomPlayer | RoomGame>(
  rows: readonly Row[],
  before: readonly Row[] = [],
): Row[] {
  return rows === before ? [] : rows.filter((row, index) => row !== before[index]);
}
