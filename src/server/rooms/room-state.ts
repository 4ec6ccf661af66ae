import * as v from "valibot";
import { seatSchema } from "../../core/record.ts";
import { accept, itemAt } from "../../core/result.ts";
import { wholeNumber } from "../../core/schema.ts";
import { rulesSchema } from "../../games/battleship/rules/rules.ts";
import {
  ENDINGS,
  type RoomGame,
  type RoomReport,
  type RoomSettings,
  roomSettingsSchema,
} from "../../online/room.ts";
import { type LogRules, readJson } from "../logs/event-log.ts";
import type { Candidate } from "./pairing.ts";

/** What is settled about a room besides its rules. */
const termsSchema = v.object({
  ...v.omit(roomSettingsSchema, ["rules"]).entries,
  watchToken: v.string(),
  /** A public room has no host. It runs from when it is made until this time. */
  publicUntil: v.optional(wholeNumber(0)),
});

export type RoomTerms = v.InferOutput<typeof termsSchema>;

const id = wholeNumber(0);

/** What can happen in a room. Events are stored, so their form never changes without a migration. */
const eventSchema = v.variant("type", [
  v.object({ type: v.literal("join"), tokenHash: v.string(), name: v.string(), isBot: v.boolean() }),
  v.object({ type: v.literal("sit-out"), player: id, isSittingOut: v.boolean() }),
  v.object({ type: v.literal("start") }),
  v.object({ type: v.literal("lock"), isLocked: v.boolean() }),
  v.object({ type: v.literal("rename"), player: id, name: v.string() }),
  v.object({ type: v.literal("remove"), player: id }),
  v.object({ type: v.literal("pair"), pairs: v.array(v.tuple([id, id])), leftOver: v.optional(id) }),
  v.object({
    type: v.literal("result"),
    game: id,
    ending: v.picklist(ENDINGS),
    winner: v.optional(seatSchema),
  }),
  // No more games begin. After `finish` those in progress are played out, and after `end` they are stopped.
  v.object({ type: v.literal("finish") }),
  v.object({ type: v.literal("end") }),
]);

export type RoomEvent = v.InferOutput<typeof eventSchema>;

export interface Player extends Candidate {
  readonly tokenHash: string;
  readonly name: string;
  readonly isBot: boolean;
  readonly losses: number;
  readonly isSittingOut: boolean;
  readonly timesSatOut: number;
  readonly isRemoved: boolean;
  readonly isPlaying: boolean;
  readonly latestGame?: number;
}

/** A room as its events have left it. It knows no socket, store or timer, and an event gives a new one. */
export interface RoomState {
  /** The hash of the host's seat token. */
  readonly host: string;
  readonly settings: RoomSettings;
  readonly watchToken: string;
  readonly isPublic: boolean;
  /** Each at the index of its id. */
  readonly players: readonly Player[];
  readonly games: readonly RoomGame[];
  /** The games that have no result yet. */
  readonly running: readonly RoomGame[];
  /** When no more games begin. Missing before Start. */
  readonly finishesAt?: number;
  readonly closedBy?: "finish" | "end";
  /** Whether it has stopped pairing by itself, which a host's End does not undo. */
  readonly isTimeUp?: boolean;
  readonly isLocked: boolean;
  /** How often the host has locked, unlocked or renamed. */
  readonly hostChanges: number;
}

export function newRoom(host: string, rules: RoomSettings["rules"], terms: RoomTerms): RoomState {
  const { watchToken, publicUntil, ...settings } = terms;
  return {
    host,
    settings: { ...settings, rules },
    watchToken,
    isPublic: publicUntil !== undefined,
    players: [],
    games: [],
    running: [],
    finishesAt: publicUntil,
    isLocked: false,
    hostChanges: 0,
  };
}

/** After End, a room keeps its phase for the moment that its games take to stop, so `ended` has the final standings. */
export function phaseOf({ closedBy, isTimeUp, running, finishesAt }: RoomState): RoomReport["phase"] {
  if (closedBy && running.length === 0) return "ended";
  if (isTimeUp) return "finishing";
  return finishesAt === undefined ? "gathering" : "running";
}

export function playerWith({ players }: RoomState, tokenHash: string): Player | undefined {
  return players.find((player) => player.tokenHash === tokenHash);
}

/** Whether a player would take a game, if connected. */
export function wantsGame({ isPlaying, isSittingOut, isRemoved }: Player): boolean {
  return !isPlaying && !isSittingOut && !isRemoved;
}

export function roomAfter(room: RoomState, event: RoomEvent, at: number): RoomState {
  switch (event.type) {
    case "join":
      return { ...room, players: [...room.players, newPlayer(room, event)] };
    case "sit-out":
      return changing(room, event.player, ({ timesSatOut }) => ({
        isSittingOut: event.isSittingOut,
        timesSatOut: timesSatOut + Number(event.isSittingOut),
      }));
    case "start":
      return { ...room, finishesAt: at + room.settings.minutes * 60_000 };
    case "lock":
      return { ...room, isLocked: event.isLocked, hostChanges: room.hostChanges + 1 };
    case "rename":
      return changing({ ...room, hostChanges: room.hostChanges + 1 }, event.player, () => ({
        name: event.name,
      }));
    case "remove":
      // A name is often the very reason.
      return changing(room, event.player, () => ({ isRemoved: true, name: "" }));
    case "pair": {
      const paired = event.pairs.reduce(withGame, room);
      if (event.leftOver === undefined) return paired;
      return changing(paired, event.leftOver, (one) => ({
        isOwedGame: true,
        timesLeftOver: one.timesLeftOver + 1,
      }));
    }
    case "result":
      return withResult(room, event, at);
    case "finish":
      return { ...room, closedBy: "finish", isTimeUp: true };
    case "end":
      return { ...room, closedBy: "end" };
  }
}

export const ROOM_RULES: LogRules<RoomState, RoomEvent> = {
  eventSchema,
  start: ({ host, rules, terms }) =>
    newRoom(host, readJson(rulesSchema, rules), readJson(termsSchema, terms ?? "")),
  after: (room, event, at) => accept(roomAfter(room, event, at)),
};

function newPlayer(
  room: RoomState,
  { tokenHash, name, isBot }: Extract<RoomEvent, { type: "join" }>,
): Player {
  return {
    id: room.players.length,
    tokenHash,
    name,
    isBot,
    wins: 0,
    losses: 0,
    // A stranger asks for each game.
    isSittingOut: room.isPublic,
    timesSatOut: 0,
    isRemoved: false,
    isPlaying: false,
    met: [],
    timesFirst: 0,
    timesLeftOver: 0,
    isOwedGame: false,
    freeSince: 0,
  };
}

function changing(room: RoomState, id: number, change: (player: Player) => Partial<Player>): RoomState {
  const player = itemAt(room.players, id);
  return { ...room, players: room.players.with(id, { ...player, ...change(player) }) };
}

function withGame(room: RoomState, players: [number, number]): RoomState {
  const game = { id: room.games.length, players };
  return players.reduce<RoomState>(
    (changed, id, seat) =>
      changing(changed, id, ({ met, timesFirst }) => ({
        isPlaying: true,
        isSittingOut: room.isPublic,
        isOwedGame: false,
        latestGame: game.id,
        met: [...met, itemAt(players, 1 - seat)],
        timesFirst: timesFirst + Number(seat === 0),
      })),
    { ...room, games: [...room.games, game], running: [...room.running, game] },
  );
}

function withResult(room: RoomState, result: Extract<RoomEvent, { type: "result" }>, at: number): RoomState {
  const { ending, winner } = result;
  const game = { ...itemAt(room.games, result.game), ending, winner };
  const running = room.running.filter((other) => other.id !== game.id);
  return game.players.reduce<RoomState>(
    (changed, id, seat) =>
      changing(changed, id, ({ wins, losses, isSittingOut }) => ({
        isPlaying: false,
        freeSince: at,
        wins: wins + Number(winner === seat),
        losses: losses + Number(winner === 1 - seat),
        // Whoever has walked away from the screen should not keep another opponent waiting.
        isSittingOut: isSittingOut || (ending === "time" && winner !== seat),
      })),
    { ...room, games: room.games.with(game.id, game), running },
  );
}
