import type { Cell } from "../../core/grid.ts";
import type { Layout } from "../../games/battleship/rules/fleet.ts";
import type { Question } from "../../online/race.ts";
import type { RoomGame, RoomMember, RoomReport, RoomSettings } from "../../online/room.ts";
import type { Limits } from "../limits.ts";
import type { Decision } from "../logs/event-log.ts";
import type { Refused } from "../refusals.ts";
import { gameTokenOf } from "../tokens.ts";
import type { EventOf, ReviewSums, RoomEvent } from "./room-events.ts";

/** Removed members stay in the log. The ids of this many still fit in one notice between servers. */
export const MOST_EVER_JOINED = 1200;
/** The clocks of servers that share a room may differ by this much. */
const LARGEST_SKEW_MS = 5000;

export interface Member
  extends Pick<RoomMember, "id" | "name" | "isBot" | "wins" | "losses" | "draws" | "shots" | "hits"> {
  readonly tokenHash: string;
  /** Whether the host has handed their place to another device, or has renamed or removed them. */
  readonly hasMoved?: boolean;
  readonly isRenamed?: boolean;
  /** How many results the room had before their latest win. */
  readonly lastWin: number;
  readonly reviewed: ReviewSums;
  readonly slips: readonly EventOf<"slip">[];
  readonly isSittingOut: boolean;
  readonly timesSatOut: number;
  readonly isRemoved: boolean;
  readonly isPlaying: boolean;
  /** The id of each of their games, oldest first, and in duels the opponent in each. */
  readonly gameIds: readonly number[];
  readonly met: readonly number[];
  readonly timesFirst: number;
  readonly timesLeftOver: number;
  /** Whether they were left over the last time that they were there to be paired. */
  readonly isOwedGame: boolean;
  readonly freeSince: number;
}

/** A round of a race. Its fleet is secret while it has a game in progress. */
export interface Round extends Omit<EventOf<"round">, "type"> {
  /** When it ends at the latest, or once it is over when its break began. `ms` is then how long it took. */
  readonly endsAt: number;
  readonly isOver?: boolean;
  readonly firstShots: readonly Cell[];
}

interface AskedQuestion extends Pick<Question, "id" | "puzzle" | "stage"> {
  /** By player. */
  readonly picks: ReadonlyMap<number, Cell>;
}

/** The event that is due now, perhaps once a fleet has been drawn for it, or else when to look again. */
export type Due =
  | { readonly event: RoomEvent; readonly withFleet?: undefined; readonly at?: undefined }
  | { readonly event?: undefined; withFleet(layout: Layout): RoomEvent; readonly at?: undefined }
  | { readonly event?: undefined; readonly withFleet?: undefined; readonly at: number };

export const NOTHING_DUE: Due = { at: Number.POSITIVE_INFINITY };

/** Who is there, as one server sees it. */
export interface Attendance {
  readonly connected: ReadonlySet<number>;
  /** Before this there is no telling who was away: the server was down, or did not have the room open. */
  readonly knownSince: number;
  /** From when a member counts as having left. Infinity for one who is there. */
  goneAt(member: number): number;
}

/** What one kind of room does its own way. Each is a file in `formats/`. */
export interface RoomFormat {
  /**
   * What a running room does by itself. Every server that has it open works this out, and the first to commit it wins.
   * @param waiting The members who are connected and want a game.
   */
  nextDue(
    room: RoomState,
    waiting: readonly Member[],
    now: number,
    limits: Limits,
    attendance: Attendance,
  ): Due;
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
  /** Sends the visitors away once no more games begin. The games in progress then go on, and none is reviewed. */
  readonly farewell?: Refused;
}

/** A room as its events have left it. It knows no socket, store or timer, and an event gives a new one. */
export interface RoomState {
  /** The hashes of the host's seat token, and of those that have held the role before. */
  readonly host: string;
  readonly formerHosts: readonly string[];
  /** The hashes of the visitors who have asked to be handed a place. */
  readonly claims: readonly string[];
  readonly settings: RoomSettings;
  readonly watchToken: string;
  readonly format: RoomFormat;
  /** Each at the index of its id. */
  readonly members: readonly Member[];
  readonly games: readonly RoomGame[];
  readonly rounds: readonly Round[];
  /** The games that have no result yet, and the ids of those that await their review. */
  readonly running: readonly RoomGame[];
  readonly unreviewed: readonly number[];
  /** The latest. */
  readonly question?: AskedQuestion;
  /** Missing before Start. The end of a pause puts it back, and the latest round's time with it. */
  readonly finishesAt?: number;
  readonly pausedAt?: number;
  readonly closedBy?: "finish" | "end";
  readonly isLocked: boolean;
  /** How often the host has done what can be done again and again. */
  readonly hostChanges: number;
}

/** After End, a room keeps its phase for the moment that its games take to stop, so `ended` has the final standings. */
export function phaseOf({ closedBy, running, finishesAt }: RoomState): RoomReport["phase"] {
  if (closedBy && running.length === 0) return "ended";
  if (closedBy === "finish") return "finishing";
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

/** A round has a watch token of its own, which is told only once its fleet is no secret. */
export function matchTokenIn(room: RoomState, { id, round }: RoomGame): string {
  return gameTokenOf((room.rounds[round ?? -1] ?? room).watchToken, id);
}

/** Whether time is up, and otherwise whatever the room's format has due. */
export function nextDue(room: RoomState, attendance: Attendance, now: number, limits: Limits): Due {
  const { finishesAt, games, running, members, format } = room;
  if (finishesAt === undefined || room.closedBy || room.pausedAt !== undefined) return NOTHING_DUE;
  const isFull = games.length >= limits.gamesPerRoom;
  if (now >= finishesAt || (isFull && running.length === 0)) return { event: { type: "finish" } };
  const waiting = members
    .filter((member) => !isFull && stateOf(member, attendance.connected) === "waiting")
    // A result from the future was stamped by a clock that has since been set back.
    .map((member) => (member.freeSince > now + LARGEST_SKEW_MS ? { ...member, freeSince: 0 } : member));
  const due = format.nextDue(room, waiting, now, limits, attendance);
  return due.at === undefined ? due : { at: Math.min(due.at, finishesAt) };
}
