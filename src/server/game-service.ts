import type { Greeting } from "../online/messages.ts";
import { Admission } from "./admission.ts";
import { JobThread, type ThreadCommand } from "./job-thread.ts";
import type { Limits, Usage } from "./limits.ts";
import type { Client, Destination, OpenLog } from "./logs/active-log.ts";
import { DamagedLog } from "./logs/event-log.ts";
import { Placer } from "./placer.ts";
import { REFUSED, type Refused } from "./refusals.ts";
import { UnusableStore } from "./store/database.ts";
import type { Store, StoreLocation } from "./store/store.ts";
import { Uptime } from "./uptime.ts";
import type { Warnings } from "./warnings.ts";

/** The heartbeats that are due go out together this often, so that no move waits behind a thousand of them. */
const HEARTBEAT_ROUND_MS = 100;
const HOUR_MS = 3_600_000;

interface Opened {
  readonly store: Store;
  readonly uptime: Uptime;
  readonly admission: Admission;
  readonly timers: readonly NodeJS.Timeout[];
}

/** Keeps the store, and passes its notices and faults on to the matches and rooms that are open on this server. */
export class GameService {
  private opening?: Promise<Opened>;
  private opened?: Opened;
  private checking?: Promise<boolean>;
  private readonly placer: Placer;
  private readonly reviewer: JobThread;

  constructor(
    private readonly location: StoreLocation,
    private readonly limits: Limits,
    thread: ThreadCommand,
    private readonly warnings: Warnings,
  ) {
    this.placer = new Placer(thread);
    this.reviewer = new JobThread(thread);
  }

  /** Connects a client to what it asks for, or refuses it. */
  async admit(client: Client, greeting: Greeting, usage: Usage): Promise<Destination | undefined> {
    const outcome = await this.open()
      .then(({ admission }) => admission.admit(client, greeting, usage))
      .catch((error: unknown) => this.explain(error));
    if ("receive" in outcome) return outcome;
    client.refuse(outcome);
    return undefined;
  }

  /** Whether a move would be stored just now, and heard of by the other servers. */
  isHealthy(): Promise<boolean> {
    this.checking ??= this.check().finally(() => {
      this.checking = undefined;
    });
    return this.checking;
  }

  /** Stops the clocks. To the other servers this one now looks dead, so they stop its players' clocks too. */
  beginStopping(): void {
    this.opened?.uptime.stop();
  }

  /** Settles when every move that has been received is committed and reported. */
  async idle(): Promise<void> {
    await Promise.all(this.openLogs.map((log) => log.idle));
  }

  async close(): Promise<void> {
    const opened = await this.opening?.catch(() => undefined);
    this.beginStopping();
    for (const timer of opened?.timers ?? []) clearInterval(timer);
    for (const log of this.openLogs) log.close();
    await this.idle();
    this.placer.close();
    this.reviewer.close();
    await opened?.store.close();
  }

  private get openLogs(): OpenLog[] {
    return this.opened?.admission.openLogs ?? [];
  }

  private async check(): Promise<boolean> {
    try {
      await (await this.open()).store.checkWriting();
    } catch (error) {
      this.explain(error);
      return false;
    }
    try {
      await this.opened?.store.checkNotices();
      return true;
    } catch (error) {
      this.warnings.warn("Servers cannot tell each other of moves.", error);
      return false;
    }
  }

  /** The store opens on first use, so a server that only serves the page needs no database at all. */
  private open(): Promise<Opened> {
    this.opening ??= this.openStore().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    });
    return this.opening;
  }

  private async openStore(): Promise<Opened> {
    const { Store } = await import("./store/store.ts");
    const store = await Store.open(this.location, {
      heard: (notice, server) => this.opened?.admission.openLog(notice.log)?.hear(notice, server),
      missed: () => this.refreshAll(),
      lost: () => this.opened?.uptime.noteFault(),
    });
    await this.expire(store);
    const uptime = new Uptime(
      () => store.checkWriting(),
      () => this.refreshAll(),
    );
    const admission = new Admission({
      store,
      uptime,
      limits: this.limits,
      placer: this.placer,
      reviewer: this.reviewer,
      warnings: this.warnings,
      explain: (error) => this.explain(error),
      announce: (notice) => {
        // Players who are turned away by a fault must not seem to have left of their own accord.
        if (!uptime.isDown) store.announce(notice);
      },
    });
    const heartbeat = (): void => {
      const now = performance.now();
      for (const log of this.openLogs) log.heartbeatIfDue(now);
    };
    const timers = [
      setInterval(heartbeat, HEARTBEAT_ROUND_MS),
      setInterval(() => void this.expire(store), HOUR_MS),
    ];
    this.opened = { store, uptime, admission, timers };
    return this.opened;
  }

  private async expire({ matches, rooms }: Store): Promise<void> {
    const since = Date.now() - this.limits.idleDays * 24 * HOUR_MS;
    await Promise.all([rooms.expire(since), matches.expire(since)]).catch((error) => this.explain(error));
    this.refreshAll();
  }

  private refreshAll(): void {
    for (const log of this.openLogs) log.refresh();
  }

  /** The cause goes to the warnings alone, as it may name files and hosts that are no business of a player. */
  private explain(error: unknown): Refused {
    if (error instanceof DamagedLog) {
      this.warnings.warn(error.message, error.cause);
      return REFUSED.damaged;
    }
    this.opened?.uptime.noteFault();
    this.warnings.warn("Matches and rooms cannot be stored.", error);
    return error instanceof UnusableStore ? REFUSED.noStore : REFUSED.storeDown;
  }
}
