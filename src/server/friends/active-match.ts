import { otherSeat, type Seat } from "../../core/game.ts";
import type { Request, ServerMessage } from "../../online/messages.ts";
import type { Notice } from "../store/database.ts";
import type { EventLog } from "./event-log.ts";
import type { MatchState } from "./match-state.ts";
import { REFUSED, type Refused } from "./refusals.ts";

/** Another server that has missed more heartbeats than this is taken for dead, and its players for away. */
const MOST_MISSED_HEARTBEATS = 2;

/** One connection, as a match sees it. */
export interface Client {
  send(message: ServerMessage): void;
  /** Says why, and closes the connection. */
  refuse(refusal: Refused): void;
}

/** What a match needs of the server around it. */
export interface MatchServer {
  readonly mostGames: number;
  announce(notice: Omit<Notice, "server">): void;
  /** What to tell the players of a fault. */
  explain(error: unknown): Refused;
  /** The last player has left, and no work is waiting. */
  emptied(): void;
}

interface SeatedClient {
  readonly seat: Seat;
  /** What the last report showed, so that only news is sent. */
  reported?: { readonly state: MatchState; readonly isFriendConnected: boolean };
}

/** A match with the players that it has on this server. It does one thing at a time, in the order asked. */
export class ActiveMatch {
  private readonly clients = new Map<Client, SeatedClient>();
  private readonly otherServers = new Map<
    string,
    { readonly seats: readonly Seat[]; missedHeartbeats: number }
  >();
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly matchToken: string,
    private readonly log: EventLog,
    private readonly server: MatchServer,
  ) {}

  /** Settles when all that has been asked so far is done. */
  get idle(): Promise<void> {
    return this.queue;
  }

  enter(client: Client, tokenHash: string): void {
    this.workFor(client, async () => {
      await this.log.catchUp();
      const joined = await this.log.commit((state) => state.decideSeating(tokenHash));
      const seat = joined.ok ? joined.value.seatOf(tokenHash) : undefined;
      if (seat === undefined) client.refuse(REFUSED.seatsTaken);
      else this.clients.set(client, { seat });
      this.announce();
    });
  }

  request(client: Client, request: Request): void {
    this.workFor(client, async () => {
      const seated = this.clients.get(client);
      if (!seated) return;
      const outcome = await this.log.commit((state) =>
        state.decide(seated.seat, request, this.server.mostGames),
      );
      // A report is the acknowledgement, so even a repeated request gets one.
      if (outcome.ok) seated.reported = undefined;
      else client.send({ type: "rejected", request, reason: outcome.reason });
      // A server that comes to this match later says so, and is answered with the count of events.
      if (this.otherServers.size > 0) this.announce();
    });
  }

  leave(client: Client): void {
    this.workFor(client, async () => {
      this.clients.delete(client);
      this.announce();
    });
  }

  hear({ server, events, seats }: Notice): void {
    const isNewServer = seats.length > 0 && !this.otherServers.has(server);
    if (seats.length > 0) this.otherServers.set(server, { seats, missedHeartbeats: 0 });
    else this.otherServers.delete(server);
    this.enqueue(async () => {
      if (isNewServer) this.announce();
      if (events > this.log.eventCount) await this.log.catchUp();
    });
  }

  /** Repeats this server's notice, and forgets the servers that have stopped repeating theirs. */
  heartbeat(): void {
    this.announce();
    for (const [server, presence] of this.otherServers) {
      if (++presence.missedHeartbeats <= MOST_MISSED_HEARTBEATS) continue;
      this.otherServers.delete(server);
      // It may have died between committing a move and announcing it.
      this.refresh();
    }
  }

  /** Makes up for notices that may have been lost, in either direction. */
  refresh(): void {
    this.enqueue(async () => {
      await this.log.catchUp();
      this.announce();
    });
  }

  private workFor(client: Client, work: () => Promise<void>): void {
    this.enqueue(() => work().catch((error: unknown) => client.refuse(this.server.explain(error))));
  }

  private enqueue(work: () => Promise<void>): void {
    this.waiting++;
    this.queue = this.queue
      .then(work)
      .then(() => this.sendReports())
      .catch((error: unknown) => {
        const refusal = this.server.explain(error);
        for (const client of this.clients.keys()) client.refuse(refusal);
      })
      .then(() => {
        if (--this.waiting === 0 && this.clients.size === 0) this.server.emptied();
      });
  }

  private sendReports(): void {
    const { state } = this.log;
    if (!state) return;
    const connected = [...this.seatsHere(), ...[...this.otherServers.values()].flatMap(({ seats }) => seats)];
    for (const [client, seated] of this.clients) {
      const isFriendConnected = connected.includes(otherSeat(seated.seat));
      if (seated.reported?.state === state && seated.reported.isFriendConnected === isFriendConnected)
        continue;
      seated.reported = { state, isFriendConnected };
      client.send({ type: "report", match: state.report(seated.seat, this.matchToken, isFriendConnected) });
    }
  }

  private announce(): void {
    this.server.announce({ match: this.log.id, events: this.log.eventCount, seats: this.seatsHere() });
  }

  private seatsHere(): Seat[] {
    return [...new Set(Array.from(this.clients.values(), ({ seat }) => seat))];
  }
}
