import { SEATS } from "../../core/game.ts";
import { accept, itemAt } from "../../core/result.ts";
import { rulesSchema } from "../../games/battleship/rules/rules.ts";
import type { RoomGame } from "../../online/room.ts";
import type { RateLimit } from "../limits.ts";
import { ActiveLog, type Client, type LaterMessage, type ServerParts } from "../logs/active-log.ts";
import { EventLog, type LogRules, readJson, UnknownLog } from "../logs/event-log.ts";
import type { ActiveMatch } from "../matches/active-match.ts";
import type { MatchEvent, MatchTerms } from "../matches/match-state.ts";
import { final, REFUSED, tooManyGuesses } from "../refusals.ts";
import { gameTokenOf, hashOf } from "../tokens.ts";
import { steadyNow } from "../uptime.ts";
import { decideAction } from "./actions.ts";
import { duels } from "./formats/duels.ts";
import { strangers } from "./formats/strangers.ts";
import { type Overview, overviewOf, reportFor } from "./room-reports.ts";
import {
  eventSchema,
  type Member,
  memberWith,
  newRoom,
  nextDue,
  type RoomEvent,
  type RoomState,
  roomAfter,
  termsSchema,
} from "./room-state.ts";

/** Changes that come closer together than this share a report, so that 300 joining do not send 45,000. */
const REPORT_EVERY_MS = 200;

const ROOM_RULES: LogRules<RoomState, RoomEvent> = {
  eventSchema,
  start(stored) {
    const terms = readJson(termsSchema, stored.terms ?? "");
    const format = terms.publicUntil === undefined ? duels : strangers;
    return newRoom(stored.host, readJson(rulesSchema, stored.rules), terms, format);
  },
  after: (room, event, at) => accept(roomAfter(room, event, at)),
};

interface Entry {
  /** The allowance of wrong codes, for a visitor who comes by a code. */
  readonly guesses?: RateLimit;
  readonly isBot?: boolean;
}

interface Visitor {
  readonly tokenHash: string;
  readonly isHost: boolean;
  /** The member's id, once the visitor has joined. */
  member?: number;
  reported?: Overview;
}

interface FollowedGame {
  readonly match: ActiveMatch;
  /** Where its players were connected to the room when the match last heard of it. */
  whereabouts?: string;
  outcome?: Pick<RoomGame, "ending" | "winner">;
}

/**
 * A room with the visitors that it has on this server. A game's own log says how it ended, and each server
 * with the room open follows every game in progress, so a result outlives the server that saw it first.
 */
export class ActiveRoom extends ActiveLog<RoomState, RoomEvent, Visitor> {
  protected readonly unknown = REFUSED.unknownRoom;
  private readonly followed = new Map<number, FollowedGame>();
  private overview?: Overview;
  private reportedAt = 0;
  /** How many members the room had when its visitors were last looked for among them. */
  private membersKnown = 0;

  constructor(
    id: string,
    server: ServerParts,
    private readonly openMatch: (matchToken: string) => ActiveMatch,
    onClose: () => void,
  ) {
    super(new EventLog(server.store.rooms, id, ROOM_RULES), server, onClose);
  }

  /** With no guesses left, a right code is refused like a wrong one, except to those who belong to the room. */
  enter(client: Client, tokenHash: string, { guesses, isBot = false }: Entry): void {
    this.workFor(client, async () => {
      const room = await this.log.catchUp().catch((error: unknown) => {
        if (!(error instanceof UnknownLog)) throw error;
      });
      const belongs = room && (room.host === tokenHash || memberWith(room, tokenHash));
      if (guesses && !belongs && guesses.secondsToWait > 0)
        return client.refuse(tooManyGuesses(guesses.secondsToWait));
      if (!room) {
        guesses?.spend();
        return client.refuse(this.unknown);
      }
      const entered = await this.log.commit(
        (now) => now.format.decideEntry?.(now, tokenHash, isBot) ?? accept(undefined),
      );
      if (!entered.ok) return client.refuse(final(entered, "limit"));
      const visitor = { tokenHash, isHost: tokenHash === room.host };
      this.visitors.set(client, visitor);
      this.identify(visitor, entered.value.members);
      await this.reportAtOnce(client, visitor, entered.value);
    });
  }

  receive(client: Client, message: LaterMessage): void {
    this.workFor(client, async () => {
      const visitor = this.visitors.get(client);
      if (!visitor) return;
      if (message.type !== "act") return client.refuse(REFUSED.outOfPlace);
      // A copy that is behind could take an action for one that has been carried out already.
      await this.log.catchUp();
      const { action, id } = message;
      const outcome = await this.log.commit((room) =>
        decideAction(room, visitor.tokenHash, action, this.server.limits),
      );
      if (outcome.ok) await this.reportAtOnce(client, visitor, outcome.value);
      const refusal = outcome.ok
        ? undefined
        : { code: outcome.code, reason: outcome.reason, values: outcome.values };
      client.send({ type: "acted", id, refusal });
    });
  }

  override close(): void {
    super.close();
    for (const id of this.followed.keys()) this.letGo(id);
  }

  protected async settle(before: RoomState): Promise<void> {
    this.findMembers(before);
    await this.recordResults();
    const dueAt = await this.doWhatIsDue();
    const room = this.log.state ?? before;
    await this.followGames(room);
    const { farewell } = room.format;
    if (farewell && room.closedBy) for (const client of this.visitors.keys()) client.refuse(farewell);
    this.wakeAt(Math.min(dueAt, this.reportToAll(room)));
  }

  /** A visitor becomes a member by joining, perhaps in another window and on another server. */
  private findMembers(room: RoomState): void {
    const known = this.membersKnown;
    this.membersKnown = room.members.length;
    if (known === room.members.length) return;
    const newcomers = room.members.slice(known);
    for (const visitor of this.visitors.values()) this.identify(visitor, newcomers);
  }

  private identify(visitor: Visitor, among: readonly Member[]): void {
    if (visitor.member !== undefined) return;
    visitor.member = among.find(({ tokenHash }) => tokenHash === visitor.tokenHash)?.id;
    if (visitor.member !== undefined) this.presence.count(visitor.member, 1);
  }

  private async recordResults(): Promise<void> {
    for (const [game, { outcome }] of this.followed) {
      if (!outcome?.ending) continue;
      const result = { type: "result", game, ending: outcome.ending, winner: outcome.winner } as const;
      await this.log.commit((room) => accept(itemAt(room.games, game).ending ? undefined : result));
    }
  }

  /** @returns When something is next due. */
  private async doWhatIsDue(): Promise<number> {
    let dueAt: number | undefined;
    while (dueAt === undefined) {
      await this.log.commit((room) => {
        const due = nextDue(room, this.presence.connected, steadyNow(), this.server.limits);
        dueAt = due.at;
        return accept(due.event);
      });
    }
    return dueAt;
  }

  private async followGames(room: RoomState): Promise<void> {
    for (const id of this.followed.keys()) if (itemAt(room.games, id).ending) this.letGo(id);
    for (const game of room.running) {
      const followed = this.followed.get(game.id) ?? (await this.follow(room, game));
      const ending = endingCalledFor(room, game);
      const whereabouts = JSON.stringify(game.players.map((player) => this.presence.whereaboutsOf(player)));
      if (ending) followed.match.endWith(ending);
      else if (whereabouts !== followed.whereabouts) followed.match.reconsider();
      followed.whereabouts = whereabouts;
    }
  }

  /** Whichever server comes first makes the game's match, so none is missing after a crash. */
  private async follow(room: RoomState, { id, players }: RoomGame): Promise<FollowedGame> {
    const matchToken = gameTokenOf(room.watchToken, id);
    const [host = "", guest] = players.map((player) => itemAt(room.members, player).tokenHash);
    const terms: MatchTerms = { clock: room.settings.clock, guest };
    await this.server.store.matches.create(
      {
        id: hashOf(matchToken),
        host,
        rules: JSON.stringify(room.settings.rules),
        terms: JSON.stringify(terms),
      },
      "server",
    );
    const followed: FollowedGame = { match: this.openMatch(matchToken) };
    this.followed.set(id, followed);
    followed.match.setFollower({
      whereaboutsOf: (seat) => this.presence.whereaboutsOf(players[seat]),
      ended: (outcome) => {
        if (!followed.outcome) this.enqueue(() => {});
        followed.outcome = outcome;
      },
    });
    return followed;
  }

  private letGo(id: number): void {
    this.followed.get(id)?.match.setFollower(undefined);
    this.followed.delete(id);
  }

  private async reportAtOnce(client: Client, visitor: Visitor, room: RoomState): Promise<void> {
    this.findMembers(room);
    // Nobody may hear of a game before its match is there to be entered.
    await this.followGames(room);
    this.report(client, visitor, this.updateOverview(room));
  }

  /** @returns When to try again, if there is news that must wait. */
  private reportToAll(room: RoomState): number {
    this.findMembers(room);
    const overview = this.updateOverview(room);
    const behind = [...this.visitors].filter(([, { reported }]) => reported !== overview);
    if (behind.length === 0) return Number.POSITIVE_INFINITY;
    if (steadyNow() < this.reportedAt + REPORT_EVERY_MS) return this.reportedAt + REPORT_EVERY_MS;
    this.reportedAt = steadyNow();
    for (const [client, visitor] of behind) this.report(client, visitor, overview);
    return Number.POSITIVE_INFINITY;
  }

  private updateOverview(room: RoomState): Overview {
    this.overview = overviewOf(room, this.presence.connected, this.overview);
    return this.overview;
  }

  private report(client: Client, visitor: Visitor, overview: Overview): void {
    client.send({ type: "room", room: reportFor(visitor, overview, this.log.id) });
    visitor.reported = overview;
  }
}

/** What must be done to a game in progress because of what the host has done to its room. */
function endingCalledFor(room: RoomState, { players }: RoomGame): MatchEvent | undefined {
  const seat = SEATS.find((one) => itemAt(room.members, players[one]).isRemoved);
  if (seat !== undefined) return { type: "move", seat, move: { type: "resign" }, cause: "removed" };
  return room.closedBy === "end" ? { type: "stop" } : undefined;
}
