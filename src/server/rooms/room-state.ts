import * as v from "valibot";
import { seatSchema } from "../../core/record.ts";
import { itemAt } from "../../core/result.ts";
import { wholeNumber } from "../../core/schema.ts";
import {
  ENDINGS,
  type RoomGame,
  type RoomMember,
  type RoomReport,
  type RoomSettings,
  roomSettingsSchema,
} from "../../online/room.ts";
import type { Limits } from "../limits.ts";
import type { Decision } from "../logs/event-log.ts";
import type { Refused } from "../refusals.ts";

/** Removed members stay in the log. The ids of this many still fit in one notice between servers. */
export const MOST_EVER_JOINED = 1200;
/** The clocks of servers that share a room may differ by this much. */
const LARGEST_SKEW_MS = 5000;

/** What is settled about a room besides its rules. */
export const termsSchema = v.object({
  ...v.omit(roomSettingsSchema, ["rules"]).entries,
  watchToken: v.string(),
  /** A public room has no host. It runs from when it is made until this time. */
  publicUntil: v.optional(wholeNumber(0)),
});

export type RoomTerms = v.InferOutput<typeof termsSchema>;

const id = wholeNumber(0);

/** What can happen in a room. Events are stored, so their form never changes without a migration. */
export const eventSchema = v.variant("type", [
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

export interface Member {
  readonly id: number;
  readonly tokenHash: string;
  readonly name: string;
  readonly isBot: boolean;
  readonly wins: number;
  readonly losses: number;
  readonly isSittingOut: boolean;
  readonly timesSatOut: number;
  readonly isRemoved: boolean;
  readonly isPlaying: boolean;
  /** The id of each of their games, oldest first, and the opponent in each. */
  readonly gameIds: readonly number[];
  readonly met: readonly number[];
  readonly timesFirst: number;
  readonly timesLeftOver: number;
  /** Whether they were left over the last time that they were there to be paired. */
  readonly isOwedGame: boolean;
  readonly freeSince: number;
}

/** The event that is due now, or else when to look again if nothing happens meanwhile. */
export type Due =
  | { readonly event: RoomEvent; readonly at?: undefined }
  | { readonly event?: undefined; readonly at: number };

/** What one kind of room does its own way. Each is a file in `formats/`. */
export interface RoomFormat {
  /**
   * What a running room does by itself. Every server that has it open works this out, and the first to commit it wins.
   * @param waiting The members who are connected and want a game.
   */
  nextDue(room: RoomState, waiting: readonly Member[], now: number, limits: Limits): Due;
  /** What a game's result does to the member in one of its seats. */
  afterResult(member: Member, game: RoomGame, seat: number): Partial<Member>;
  /** What orders the standings: the higher first number comes first, and each later one breaks ties. */
  scoreOf(member: Member): number[];
  /** What a visitor's entering calls for. Without it, they look on until they join. */
  decideEntry?(room: RoomState, tokenHash: string, isBot: boolean): Decision<RoomEvent>;
  /** What visitors are sent of a report. Without it, the whole. */
  disclose?(report: RoomReport): RoomReport;
  /** Whether members sit out on joining and on being paired. */
  readonly asksForEachGame?: boolean;
  /** Sends the visitors away once no more games begin. */
  readonly farewell?: Refused;
}

/** A room as its events have left it. It knows no socket, store or timer, and an event gives a new one. */
export interface RoomState {
  /** The hash of the host's seat token. */
  readonly host: string;
  readonly settings: RoomSettings;
  readonly watchToken: string;
  readonly format: RoomFormat;
  /** Each at the index of its id. */
  readonly members: readonly Member[];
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

export function newRoom(
  host: string,
  rules: RoomSettings["rules"],
  terms: RoomTerms,
  format: RoomFormat,
): RoomState {
  const { watchToken, publicUntil, ...settings } = terms;
  return {
    host,
    settings: { ...settings, rules },
    watchToken,
    format,
    members: [],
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

export function memberWith({ members }: RoomState, tokenHash: string): Member | undefined {
  return members.find((member) => member.tokenHash === tokenHash);
}

export function stateOf(member: Member, connected: ReadonlySet<number>): RoomMember["state"] {
  if (member.isRemoved) return "removed";
  if (member.isPlaying) return "playing";
  if (!connected.has(member.id)) return "away";
  return member.isSittingOut ? "sitting-out" : "waiting";
}

export function roomAfter(room: RoomState, event: RoomEvent, at: number): RoomState {
  switch (event.type) {
    case "join":
      return { ...room, members: [...room.members, newMember(room, event)] };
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

/** Whether time is up, and otherwise whatever the room's format has due. */
export function nextDue(room: RoomState, connected: ReadonlySet<number>, now: number, limits: Limits): Due {
  const { finishesAt, games, members, format } = room;
  if (finishesAt === undefined || room.closedBy) return { at: Number.POSITIVE_INFINITY };
  if (now >= finishesAt || games.length >= limits.gamesPerRoom) return { event: { type: "finish" } };
  const waiting = members
    .filter((member) => stateOf(member, connected) === "waiting")
    // A result from the future was stamped by a clock that has since been set back.
    .map((member) => (member.freeSince > now + LARGEST_SKEW_MS ? { ...member, freeSince: 0 } : member));
  const due = format.nextDue(room, waiting, now, limits);
  return due.event ? due : { at: Math.min(due.at, finishesAt) };
}

function newMember(
  room: RoomState,
  { tokenHash, name, isBot }: Extract<RoomEvent, { type: "join" }>,
): Member {
  return {
    id: room.members.length,
    tokenHash,
    name,
    isBot,
    wins: 0,
    losses: 0,
    isSittingOut: room.format.asksForEachGame ?? false,
    timesSatOut: 0,
    isRemoved: false,
    isPlaying: false,
    gameIds: [],
    met: [],
    timesFirst: 0,
    timesLeftOver: 0,
    isOwedGame: false,
    freeSince: 0,
  };
}

function changing(room: RoomState, id: number, change: (member: Member) => Partial<Member>): RoomState {
  const member = itemAt(room.members, id);
  return { ...room, members: room.members.with(id, { ...member, ...change(member) }) };
}

function withGame(room: RoomState, players: [number, number]): RoomState {
  const game = { id: room.games.length, players };
  return players.reduce<RoomState>(
    (changed, id, seat) =>
      changing(changed, id, ({ gameIds, met, timesFirst }) => ({
        isPlaying: true,
        isSittingOut: room.format.asksForEachGame ?? false,
        isOwedGame: false,
        gameIds: [...gameIds, game.id],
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
      changing(changed, id, (member) => ({
        isPlaying: false,
        freeSince: at,
        ...room.format.afterResult(member, game, seat),
      })),
    { ...room, games: room.games.with(game.id, game), running },
  );
}
