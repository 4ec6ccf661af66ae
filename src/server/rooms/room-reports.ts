// All that leaves the server about a room comes from here. It holds no board, so it can give no ship away.

import { itemAt } from "../../core/result.ts";
import {
  MOST_EARLIER_GAMES,
  type OwnGame,
  type RoomGame,
  type RoomMember,
  type RoomReport,
} from "../../online/room.ts";
import { gameTokenOf } from "../tokens.ts";
import { steadyNow } from "../uptime.ts";
import { phaseOf, type RoomState, stateOf } from "./room-state.ts";

/** A room at one moment, as everyone in it may see it. A row that has not changed is the same object as before. */
export interface Overview {
  readonly room: RoomState;
  readonly players: readonly RoomMember[];
  readonly waiting: number;
}

/** @returns The overview from before, if nothing has changed since. */
export function overviewOf(room: RoomState, connected: ReadonlySet<number>, before?: Overview): Overview {
  const players = room.members.map((member) => {
    const { id, name, isBot, wins, losses } = member;
    const state = stateOf(member, connected);
    const old = before?.players[id];
    if (old?.state === state && before?.room.members[id] === member) return old;
    return { id, name, isBot, wins, losses, score: room.format.scoreOf(member), state };
  });
  if (before?.room === room && changed(players, before.players).length === 0) return before;
  return { room, players, waiting: players.filter(({ state }) => state === "waiting").length };
}

export interface Viewer {
  readonly isHost: boolean;
  /** The member's id, for a visitor who has joined. */
  readonly member?: number;
  /** What this connection was last sent. */
  readonly reported?: Overview;
}

export function reportFor({ isHost, member, reported }: Viewer, now: Overview, code: string): RoomReport {
  const { room, players, waiting } = now;
  const phase = phaseOf(room);
  const report = {
    code,
    watchToken: room.watchToken,
    settings: room.settings,
    phase,
    msLeft: phase === "running" ? Math.max(0, (room.finishesAt ?? 0) - steadyNow()) : undefined,
    isLocked: room.isLocked,
    waiting,
    isHost,
    players: changed(players, reported?.players),
    games: changed(room.games, reported?.room.games),
    ...(member !== undefined && ownPart(now, member, reported)),
  };
  return room.format.disclose?.(report) ?? report;
}

function ownPart({ room, players }: Overview, id: number, reported?: Overview): Partial<RoomReport> {
  const { isSittingOut, gameIds, met } = itemAt(room.members, id);
  const gameAt = (index: number): OwnGame => {
    const { name, isBot } = itemAt(room.members, itemAt(met, index));
    return { matchToken: gameTokenOf(room.watchToken, itemAt(gameIds, index)), opponent: { name, isBot } };
  };
  const told = reported?.room.members[id]?.gameIds.length ?? 0;
  const earlier = [...gameIds.keys()].slice(told, -1).slice(-MOST_EARLIER_GAMES);
  return {
    you: players[id],
    isSittingOut,
    game: gameIds.length > 0 ? gameAt(gameIds.length - 1) : undefined,
    earlierGames: earlier.length > 0 ? earlier.map(gameAt) : undefined,
  };
}

function changed<Row extends RoomMember | RoomGame>(
  rows: readonly Row[],
  before: readonly Row[] = [],
): Row[] {
  return rows === before ? [] : rows.filter((row, index) => row !== before[index]);
}
