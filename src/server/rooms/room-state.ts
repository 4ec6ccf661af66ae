import type { Cell } from "../../core/grid.ts";
import { itemAt } from "../../core/result.ts";
import type { Layout } from "../../games/battleship/rules/fleet.ts";
import type { Question } from "../../online/race.ts";
import type { RoomGame, RoomMember, RoomReport, RoomSettings } from "../../online/room.ts";
import type { Limits } from "../limits.ts";
import type { Decision } from "../logs/event-log.ts";
import type { Refused } from "../refusals.ts";
import { gameTokenOf } from "../tokens.ts";
import type { EventOf, ReviewSums, RoomEvent, RoomTerms } from "./room-events.ts";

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

export function newRoom(
  host: string,
  rules: RoomSettings["rules"],
  terms: RoomTerms,
  format: RoomFormat,
): RoomState {
  const { watchToken, publicUntil, ...settings } = terms;
  return {
    host,
    formerHosts: [],
    claims: [],
    settings: { ...settings, rules },
    watchToken,
    format,
    members: [],
    games: [],
    rounds: [],
    running: [],
    unreviewed: [],
    finishesAt: publicUntil,
    isLocked: false,
    hostChanges: 0,
  };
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

export function roomAfter(room: RoomState, event: RoomEvent, at: number): RoomState {
  const byHost = { ...room, hostChanges: room.hostChanges + 1 };
  const { question } = room;
  switch (event.type) {
    case "join":
      return { ...room, members: [...room.members, newMember(room, event)] };
    case "sit-out":
      return changing(room, event.player, ({ timesSatOut }) => ({
        isSittingOut: event.isSittingOut,
        timesSatOut: timesSatOut + Number(event.isSittingOut),
      }));
    case "slip":
      return changing(room, event.player, ({ slips }) => ({ slips: [...slips, event] }));
    case "start":
      return { ...room, finishesAt: at + room.settings.minutes * 60_000 };
    case "pause":
      return event.isPaused ? { ...byHost, pausedAt: at } : resumed(room, at);
    case "lock":
      return { ...byHost, isLocked: event.isLocked };
    case "rename":
      return changing(byHost, event.player, () => ({ name: event.name, isRenamed: true }));
    case "remove":
      // A name is often the very reason.
      return changing(byHost, event.player, () => ({ isRemoved: true, name: "", isRenamed: true }));
    case "claim":
      return { ...room, claims: [...room.claims, event.tokenHash] };
    case "hand-over":
      return handedOver(byHost, event);
    case "pair": {
      const paired = event.pairs.reduce((changed, pair) => withGame(changed, pair), room);
      if (event.leftOver === undefined) return paired;
      return changing(paired, event.leftOver, (one) => ({
        isOwedGame: true,
        timesLeftOver: one.timesLeftOver + 1,
      }));
    }
    case "round":
      return { ...room, rounds: [...room.rounds, { ...event, endsAt: at + event.ms, firstShots: [] }] };
    case "enter-round":
      return event.players.reduce((changed, id) => withGame(changed, [id], room.rounds.length - 1), room);
    case "end-round":
      return changingRound(room, ({ ms, endsAt }) => ({
        isOver: true,
        endsAt: at,
        ms: ms - Math.max(0, endsAt - at),
      }));
    case "ask": {
      const id = question ? question.id + 1 : 0;
      return { ...byHost, question: { id, puzzle: event.puzzle, stage: "picking", picks: new Map() } };
    }
    case "pick":
      return {
        ...room,
        question: question && { ...question, picks: new Map(question.picks).set(event.player, event.cell) },
      };
    case "advance":
      // A question hides the round's results, so their break begins again.
      return changingRound(
        { ...room, question: question && { ...question, stage: event.stage } },
        ({ isOver }) => (isOver ? { endsAt: room.pausedAt ?? at } : {}),
      );
    case "result":
      return withResult(room, event, at);
    case "review":
      return withReview(room, event);
    case "finish":
    case "end":
      return changingRound(
        { ...room, closedBy: room.closedBy ?? event.type, pausedAt: undefined, question: undefined },
        () => ({ isOver: true }),
      );
  }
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

function newMember(room: RoomState, { tokenHash, name, isBot }: EventOf<"join">): Member {
  return {
    id: room.members.length,
    tokenHash,
    name,
    isBot,
    wins: 0,
    losses: 0,
    draws: 0,
    shots: 0,
    hits: 0,
    lastWin: 0,
    reviewed: { shots: 0, aimEarned: 0, aimOnOffer: 0, bestSkill: 0, luck: 0 },
    slips: [],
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

/** Changes the latest round, if there is one. */
function changingRound(room: RoomState, change: (round: Round) => Partial<Round>): RoomState {
  const round = room.rounds.at(-1);
  return round ? { ...room, rounds: room.rounds.with(-1, { ...round, ...change(round) }) } : room;
}

function resumed(room: RoomState, at: number): RoomState {
  const { pausedAt = at, finishesAt = 0 } = room;
  const pausedMs = Math.max(0, at - pausedAt);
  return changingRound({ ...room, pausedAt: undefined, finishesAt: finishesAt + pausedMs }, ({ endsAt }) => ({
    endsAt: endsAt + pausedMs,
  }));
}

function handedOver(room: RoomState, { tokenHash, player }: EventOf<"hand-over">): RoomState {
  // A number serves once.
  const claims = room.claims.map((claim) => (claim === tokenHash ? "" : claim));
  if (player === undefined)
    return { ...room, claims, host: tokenHash, formerHosts: [...room.formerHosts, room.host] };
  // The new device may have joined under a second name, which the host has since removed.
  const second = memberWith(room, tokenHash);
  const freed = second ? changing(room, second.id, () => ({ tokenHash: "" })) : room;
  return changing({ ...freed, claims }, player, () => ({ tokenHash, hasMoved: true, isSittingOut: false }));
}

function withGame(room: RoomState, players: number[], round?: number): RoomState {
  const game = { id: room.games.length, players, round };
  return players.reduce<RoomState>(
    (changed, id, seat) =>
      changing(changed, id, ({ gameIds, met, timesFirst }) => ({
        isPlaying: true,
        isSittingOut: room.format.asksForEachGame ?? false,
        isOwedGame: false,
        gameIds: [...gameIds, game.id],
        met: [...met, ...players.filter((other) => other !== id)],
        timesFirst: timesFirst + Number(seat === 0),
      })),
    { ...room, games: [...room.games, game], running: [...room.running, game] },
  );
}

function withResult(room: RoomState, result: EventOf<"result">, at: number): RoomState {
  const { ending, winner, firstShot } = result;
  const [shots, hits] = ending === "left" ? [] : [result.shots, result.hits];
  const game = { ...itemAt(room.games, result.game), ending, winner, shots, hits };
  const running = room.running.filter((other) => other.id !== game.id);
  const isReviewed = !room.format.farewell && shots?.some((count) => count > 0);
  const unreviewed = isReviewed ? [...room.unreviewed, game.id] : room.unreviewed;
  const recorded = changingRound(
    { ...room, games: room.games.with(game.id, game), running, unreviewed },
    ({ firstShots }) => ({ firstShots: firstShot ? [...firstShots, firstShot] : firstShots }),
  );
  return game.players.reduce<RoomState>(
    (changed, id, seat) =>
      changing(changed, id, (member) => ({
        isPlaying: false,
        freeSince: at,
        shots: member.shots + (shots?.[seat] ?? 0),
        hits: member.hits + (hits?.[seat] ?? 0),
        lastWin: winner === seat ? room.games.length - room.running.length : member.lastWin,
        ...room.format.afterResult(member, game, seat),
      })),
    recorded,
  );
}

function withReview(room: RoomState, { game, sides }: EventOf<"review">): RoomState {
  const { players } = itemAt(room.games, game);
  return sides.slice(0, players.length).reduce<RoomState>(
    (changed, side, seat) =>
      changing(changed, itemAt(players, seat), ({ reviewed }) => ({
        reviewed: {
          shots: reviewed.shots + side.shots,
          aimEarned: reviewed.aimEarned + side.aimEarned,
          aimOnOffer: reviewed.aimOnOffer + side.aimOnOffer,
          bestSkill: reviewed.bestSkill + side.bestSkill,
          luck: reviewed.luck + side.luck,
        },
      })),
    { ...room, unreviewed: room.unreviewed.filter((id) => id !== game) },
  );
}
