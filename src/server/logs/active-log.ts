import type { ClientMessage, Greeting, ServerMessage } from "../../online/messages.ts";
import type { JobThread } from "../job-thread.ts";
import type { Limits } from "../limits.ts";
import type { Placer } from "../placer.ts";
import type { Refused } from "../refusals.ts";
import type { Notice } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { steadyNow, type Uptime } from "../uptime.ts";
import type { Warnings } from "../warnings.ts";
import { type EventLog, UnknownLog } from "./event-log.ts";
import { Presence } from "./presence.ts";

const HEARTBEAT_MS = 3000;
/** A timer set for weeks ahead, as a wrong date could ask, fires at once. */
const LONGEST_SLEEP_MS = 3_600_000;

/** One connection, as a match or a room sees it. */
export interface Client {
  send(message: ServerMessage): void;
  /** Says why, and closes the connection. */
  refuse(refusal: Refused): void;
}

/** What a connection may send once it has been admitted. */
export type LaterMessage = Exclude<ClientMessage, Greeting | { type: "ping" }>;

/** A match or a room, as a connection sees it. */
export interface Destination {
  receive(client: Client, message: LaterMessage): void;
  leave(client: Client): void;
}

/** What matches and rooms need of the server around them. */
export interface ServerParts {
  readonly store: Store;
  readonly limits: Limits;
  readonly placer: Placer;
  /** A thread apart from the placer's, so that no clock waits for a review. */
  readonly reviewer: JobThread;
  readonly warnings: Warnings;
  readonly uptime: Uptime;
  announce(notice: Notice): void;
  /** Notes a fault, and gives what to tell the players of it. */
  explain(error: unknown): Refused;
}

/**
 * A match or a room that this server has open, with the connections that it has here. It does one thing at a time,
 * in the order asked, and keeps in step with the other servers that have it open.
 */
export abstract class ActiveLog<State, Event, Visitor extends { member?: number }> implements Destination {
  protected readonly visitors = new Map<Client, Visitor>();
  protected readonly presence = new Presence();
  /** Since when one server or another has had it open without a break. */
  protected openSince = steadyNow();
  protected abstract readonly unknown: Refused;
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;
  private hasFailed = false;
  /** The members here that the other servers were last told of. Missing while a notice is owed to them. */
  private announced?: ReadonlySet<number>;
  private alarm?: { readonly at: number; readonly timer: NodeJS.Timeout };
  private heartbeatAt = performance.now();
  private isClosed = false;

  /** @param onClose Called when nobody is left, and no work is waiting. */
  constructor(
    protected readonly log: EventLog<State, Event>,
    protected readonly server: ServerParts,
    private readonly onClose: () => void,
  ) {}

  /** Settles when all that has been asked so far is done. */
  get idle(): Promise<void> {
    return this.queue;
  }

  abstract receive(client: Client, message: LaterMessage): void;

  leave(client: Client): void {
    this.enqueue(() => {
      const member = this.visitors.get(client)?.member;
      this.visitors.delete(client);
      if (member !== undefined) this.presence.count(member, -1);
    });
  }

  hear(notice: Notice, server: string): void {
    const { events, members, openSince = this.openSince } = notice;
    const { connected } = this.presence;
    // A server that comes later says so, and is answered with the count of events.
    if (members && !this.presence.knows(server)) this.announced = undefined;
    this.presence.hear(notice, server);
    this.openSince = Math.min(this.openSince, openSince);
    const isNews = events > this.log.eventCount || this.presence.connected !== connected;
    if (isNews) this.enqueue(() => this.log.catchUpWith(notice));
  }

  /** Repeats this server's notice, and forgets the servers that have stopped repeating theirs. */
  heartbeatIfDue(now: number): void {
    if (now - this.heartbeatAt < HEARTBEAT_MS) return;
    this.heartbeatAt = now;
    this.announce();
    // A server may have died between committing a move and announcing it.
    if (this.presence.forgetSilent() || this.hasFailed) this.refresh();
  }

  /** Makes up for notices that may have been lost, in either direction. */
  refresh(): void {
    this.announced = undefined;
    this.enqueue(() => this.log.catchUp());
  }

  /** Takes no more work. */
  close(): void {
    this.isClosed = true;
    this.wakeAt(Number.POSITIVE_INFINITY);
  }

  /** Follows every piece of work: does what has become due, and sends the news. */
  protected abstract settle(state: State): void | Promise<void>;

  protected get isInUse(): boolean {
    return this.visitors.size > 0;
  }

  /** Has `settle` run at this time, in place of any time given before. */
  protected wakeAt(at: number): void {
    if (at === this.alarm?.at) return;
    clearTimeout(this.alarm?.timer);
    const wake = (): void => {
      this.alarm = undefined;
      this.enqueue(() => {});
    };
    const wait = Math.min(LONGEST_SLEEP_MS, Math.max(0, at - steadyNow()));
    this.alarm = Number.isFinite(at) ? { at, timer: setTimeout(wake, wait) } : undefined;
  }

  /** A fault in this work turns away only the client that asked for it. */
  protected workFor(client: Client, work: () => Promise<unknown>): void {
    this.enqueue(() => work().catch((error: unknown) => client.refuse(this.explain(error))));
  }

  protected enqueue(work: () => unknown): void {
    if (this.isClosed) return;
    this.waiting++;
    this.queue = this.queue.then(async () => {
      try {
        await work();
        if (this.log.state && this.isInUse) await this.settle(this.log.state);
        this.hasFailed = false;
      } catch (error) {
        this.fail(error);
      }
      if (--this.waiting > 0 || this.isInUse) this.announceNews();
      else this.closeUnused();
    });
  }

  protected fail(error: unknown): void {
    this.hasFailed = true;
    const refusal = this.explain(error);
    for (const client of this.visitors.keys()) client.refuse(refusal);
  }

  private explain(error: unknown): Refused {
    return error instanceof UnknownLog ? this.unknown : this.server.explain(error);
  }

  private closeUnused(): void {
    this.close();
    this.onClose();
    if (this.log.state) this.server.announce({ log: this.log.id, events: this.log.eventCount });
  }

  private announceNews(): void {
    const latest = this.log.takeWritten();
    if ((latest && !this.presence.isAlone) || this.presence.here !== this.announced) this.announce(latest);
  }

  private announce(latest?: Notice["latest"]): void {
    const { log, presence, openSince } = this;
    if (!log.state) return;
    this.announced = presence.here;
    this.server.announce({
      log: log.id,
      events: log.eventCount,
      latest,
      members: [...presence.here],
      openSince,
    });
  }
}

/** What the server asks of every log that it has open. */
export type OpenLog = Pick<
  ActiveLog<unknown, unknown, object>,
  "idle" | "hear" | "heartbeatIfDue" | "refresh" | "close"
>;
