import { randomInt } from "node:crypto";
import { accept, itemAt, unwrap } from "../../core/result.ts";
import type { Layout } from "../../games/battleship/rules/fleet.ts";
import { rulesSchema } from "../../games/battleship/rules/rules.ts";
import type { RateLimit } from "../limits.ts";
import { ActiveLog, type Client, type LaterMessage, type ServerParts } from "../logs/active-log.ts";
import { EventLog, type LogRules, readJson, UnknownLog } from "../logs/event-log.ts";
import type { ActiveMatch } from "../matches/active-match.ts";
import { final, REFUSED, tooManyGuesses } from "../refusals.ts";
import { steadyNow } from "../uptime.ts";
import { decideAction } from "./actions.ts";
import { duels } from "./formats/duels.ts";
import { race } from "./formats/race.ts";
import { strangers } from "./formats/strangers.ts";
import { reviewGame } from "./reviews.ts";
import { newRoom, roomAfter } from "./room-changes.ts";
import { eventSchema, type RoomEvent, termsSchema } from "./room-events.ts";
import { RoomGames } from "./room-games.ts";
import { isShownProgress, type Overview, overviewOf, reportFor } from "./room-reports.ts";
import {
  type Attendance,
  matchTokenIn,
  memberWith,
  NOTHING_DUE,
  nextDue,
  type RoomState,
} from "./room-state.ts";

/** Changes that come closer together than this share a report, so that 300 joining do not send 45,000. */
const REPORT_EVERY_MS = 200;
const PROGRESS_EVERY_MS = 500;

const ROOM_RULES: LogRules<RoomState, RoomEvent> = {
  eventSchema,
  start(stored) {
    const terms = readJson(termsSchema, stored.terms ?? "");
    const format = terms.publicUntil === undefined ? { duels, race }[terms.format] : strangers;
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
  /** The member's id, once the visitor has joined. */
  member?: number;
  reported?: Overview;
  isOwedProgress?: boolean;
}

/** A room with the visitors that it has on this server. */
export class ActiveRoom extends ActiveLog<RoomState, RoomEvent, Visitor> {
  protected readonly unknown = REFUSED.unknownRoom;
  private readonly games: RoomGames;
  private overview?: Overview;
  private reportedAt = 0;
  private progressTimer?: NodeJS.Timeout;
  private isReviewing = false;
  /** Changes whenever a visitor may have become a member, or ceased to be one. */
  private membership = "";

  constructor(
    id: string,
    server: ServerParts,
    openMatch: (matchToken: string) => ActiveMatch,
    onClose: () => void,
  ) {
    super(new EventLog(server.store.rooms, id, ROOM_RULES), server, onClose);
    this.games = new RoomGames({
      matches: server.store.matches,
      presence: this.presence,
      openMatch,
      ended: () => this.enqueue(() => {}),
      progressed: () => {
        this.progressTimer ??= setTimeout(() => this.enqueue(() => this.oweProgress()), PROGRESS_EVERY_MS);
      },
    });
  }

  /** With no guesses left, a right code is refused like a wrong one, except to those who belong to the room. */
  enter(client: Client, tokenHash: string, { guesses, isBot = false }: Entry): void {
    this.workFor(client, async () => {
      const room = await this.log.catchUp().catch((error: unknown) => {
        if (!(error instanceof UnknownLog)) throw error;
      });
      const belongs =
        room && ([room.host, ...room.formerHosts].includes(tokenHash) || memberWith(room, tokenHash));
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
      const visitor = { tokenHash };
      this.visitors.set(client, visitor);
      await this.identify(visitor, entered.value, memberWith(entered.value, tokenHash)?.id);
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
    clearTimeout(this.progressTimer);
    this.games.close();
  }

  protected async settle(before: RoomState): Promise<void> {
    await this.findMembers(before);
    for (const result of this.games.results)
      await this.log.commit((room) => accept(itemAt(room.games, result.game).ending ? undefined : result));
    const dueAt = await this.doWhatIsDue();
    const room = this.log.state ?? before;
    await this.findMembers(room);
    const followAt = await this.games.follow(room, this.attendance);
    const { farewell } = room.format;
    if (farewell && room.closedBy) for (const client of this.visitors.keys()) client.refuse(farewell);
    this.reviewNext(room);
    this.wakeAt(Math.min(dueAt, followAt, this.reportToAll(room)));
  }

  private get attendance(): Attendance {
    const { presence, openSince, server } = this;
    const knownSince = Math.max(openSince, Math.min(server.uptime.since, steadyNow()));
    return {
      connected: presence.connected,
      knownSince,
      goneAt: (member) => Math.max(knownSince, presence.awaySince(member)) + server.limits.goneSeconds * 1000,
    };
  }

  /** A visitor gets a place by joining or from the host, perhaps in another window and on another server. */
  private async findMembers(room: RoomState): Promise<void> {
    const membership = `${room.members.length} ${room.hostChanges}`;
    if (membership === this.membership) return;
    const ids = new Map(room.members.map(({ tokenHash, id }) => [tokenHash, id]));
    for (const visitor of this.visitors.values())
      await this.identify(visitor, room, ids.get(visitor.tokenHash));
    this.membership = membership;
  }

  private async identify(visitor: Visitor, room: RoomState, id: number | undefined): Promise<void> {
    if (id === visitor.member) return;
    const member = room.members[id ?? -1];
    // Each time, since a server may have died with only some of the seats moved.
    if (member?.hasMoved) await this.games.reseat(room, member);
    if (visitor.member !== undefined) this.presence.count(visitor.member, -1);
    if (id !== undefined) this.presence.count(id, 1);
    visitor.member = id;
  }

  /** @returns When something is next due. */
  private async doWhatIsDue(): Promise<number> {
    for (let layout: Layout | undefined; ; ) {
      let due = NOTHING_DUE;
      const decided = await this.log.commit((room) => {
        due = nextDue(room, this.attendance, steadyNow(), this.server.limits);
        return accept(due.event ?? (layout && due.withFleet?.(layout)));
      });
      const { at, withFleet } = due;
      if (at !== undefined) return at;
      if (withFleet) layout ??= await this.server.placer.placeAtRandom(unwrap(decided).settings.rules);
    }
  }

  /** One game at a time. Of servers that share the room, one whose first player is elsewhere leaves the game to that one. */
  private reviewNext(room: RoomState): void {
    if (this.isReviewing) return;
    const { here, connected } = this.presence;
    const own = room.unreviewed.filter((id) => {
      const first = itemAt(itemAt(room.games, id).players, 0);
      return here.has(first) || !connected.has(first);
    });
    if (own.length === 0) return;
    this.isReviewing = true;
    // At random, so that servers seldom take the same of the games whose players have left.
    const game = itemAt(own, randomInt(own.length));
    reviewGame(this.server, matchTokenIn(room, itemAt(room.games, game)), this.log.id).then(
      (sides) =>
        this.enqueue(() => {
          this.isReviewing = false;
          const review = { type: "review", game, sides } as const;
          return this.log.commit(({ unreviewed }) => accept(unreviewed.includes(game) ? review : undefined));
        }),
      // The room is refreshed, and tries again, when the store is back.
      (error: unknown) => {
        this.isReviewing = false;
        this.server.explain(error);
      },
    );
  }

  private oweProgress(): void {
    const room = this.log.state;
    this.progressTimer = undefined;
    for (const visitor of this.visitors.values())
      visitor.isOwedProgress = room && isShownProgress(room, visitor);
  }

  private async reportAtOnce(client: Client, visitor: Visitor, room: RoomState): Promise<void> {
    await this.findMembers(room);
    // Nobody may hear of a game before its match is there to be entered.
    await this.games.follow(room, this.attendance);
    this.report([[client, visitor]], this.updateOverview(room));
  }

  /** @returns When to try again, if there is news that must wait. */
  private reportToAll(room: RoomState): number {
    const overview = this.updateOverview(room);
    const behind = [...this.visitors].filter(([, one]) => one.reported !== overview || one.isOwedProgress);
    if (behind.length === 0) return Number.POSITIVE_INFINITY;
    if (steadyNow() < this.reportedAt + REPORT_EVERY_MS) return this.reportedAt + REPORT_EVERY_MS;
    this.reportedAt = steadyNow();
    this.report(behind, overview);
    return Number.POSITIVE_INFINITY;
  }

  private updateOverview(room: RoomState): Overview {
    this.overview = overviewOf(room, this.presence.connected, this.overview);
    return this.overview;
  }

  private report(visitors: readonly [Client, Visitor][], overview: Overview): void {
    const circumstances = { code: this.log.id, limits: this.server.limits, progress: this.games.progress };
    for (const [client, visitor] of visitors) {
      client.send({ type: "room", room: reportFor(visitor, overview, circumstances) });
      visitor.reported = overview;
      visitor.isOwedProgress = false;
    }
  }
}
