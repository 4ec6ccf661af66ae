import { randomBytes } from "node:crypto";
import type { Rules } from "../../games/battleship/rules/rules.ts";
import type { Greeting } from "../../online/messages.ts";
import type { Limits } from "../limits.ts";
import { UnusableStore } from "../store/database.ts";
import type { Store, StoreLocation } from "../store/store.ts";
import type { Warnings } from "../warnings.ts";
import { ActiveMatch, type Client } from "./active-match.ts";
import { DamagedMatch, EventLog, UnknownMatch } from "./event-log.ts";
import { MatchState } from "./match-state.ts";
import { REFUSED, type Refused, refusedForGood } from "./refusals.ts";
import { hashOf, matchTokenOf } from "./tokens.ts";

const HEARTBEAT_MS = 3000;
const HOUR_MS = 3_600_000;

/** Keeps the store, and each match that has a player on this server. */
export class MatchService {
  private readonly name = randomBytes(6).toString("hex");
  private readonly active = new Map<string, ActiveMatch>();
  private opening?: Promise<Store>;
  private timers: NodeJS.Timeout[] = [];

  constructor(
    private readonly location: StoreLocation,
    private readonly limits: Limits,
    private readonly warnings: Warnings,
  ) {}

  /** Connects a player to the match that it asks for, or refuses it. */
  async admit(client: Client, greeting: Greeting): Promise<ActiveMatch | undefined> {
    try {
      const store = await this.store();
      const isHost = greeting.type === "create";
      const matchToken = isHost ? matchTokenOf(greeting.seatToken) : greeting.matchToken;
      const tokenHash = hashOf(greeting.seatToken);
      const refusal = isHost && (await this.create(store, hashOf(matchToken), tokenHash, greeting.rules));
      if (!refusal) {
        const match = this.activate(store, matchToken);
        match.enter(client, tokenHash);
        return match;
      }
      client.refuse(refusal);
    } catch (error) {
      client.refuse(this.explain(error));
    }
    return undefined;
  }

  /** Whether matches can be stored just now. */
  async isHealthy(): Promise<boolean> {
    try {
      await (await this.store()).check();
      return true;
    } catch (error) {
      this.explain(error);
      return false;
    }
  }

  /** Settles when every move that has been received is committed and reported. */
  async idle(): Promise<void> {
    await Promise.all(Array.from(this.active.values(), (match) => match.idle));
  }

  async close(): Promise<void> {
    const store = await this.opening?.catch(() => undefined);
    for (const timer of this.timers) clearInterval(timer);
    await this.idle();
    await store?.close();
  }

  /** The store opens on first use, so a server that only serves the page needs no database at all. */
  private store(): Promise<Store> {
    this.opening ??= this.open().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    });
    return this.opening;
  }

  private async open(): Promise<Store> {
    const { Store } = await import("../store/store.ts");
    const store = await Store.open(this.location, {
      heard: (notice) => {
        if (notice.server !== this.name) this.active.get(notice.match)?.hear(notice);
      },
      missed: () => this.refreshAll(),
    });
    await this.expire(store);
    const heartbeat = (): void => {
      for (const match of this.active.values()) match.heartbeat();
    };
    this.timers = [setInterval(heartbeat, HEARTBEAT_MS), setInterval(() => void this.expire(store), HOUR_MS)];
    return store;
  }

  private async expire(store: Store): Promise<void> {
    await store
      .expire(Date.now() - this.limits.idleDays * 24 * HOUR_MS)
      .catch((error) => this.explain(error));
    this.refreshAll();
  }

  private refreshAll(): void {
    for (const match of this.active.values()) match.refresh();
  }

  private async create(store: Store, id: string, host: string, rules: Rules): Promise<Refused | undefined> {
    const playable = MatchState.start(rules, host);
    if (!playable.ok) return refusedForGood("bad-rules", playable.reason);
    if ((await store.count()) >= this.limits.matches && !(await store.read(id, 0))) return REFUSED.storeFull;
    await store.create(id, host, JSON.stringify(rules));
    return undefined;
  }

  private activate(store: Store, matchToken: string): ActiveMatch {
    const id = hashOf(matchToken);
    const match =
      this.active.get(id) ??
      new ActiveMatch(matchToken, new EventLog(store, id), {
        mostGames: this.limits.gamesPerMatch,
        announce: (notice) => store.announce({ ...notice, server: this.name }),
        explain: (error) => this.explain(error),
        emptied: () => {
          if (this.active.get(id) === match) this.active.delete(id);
        },
      });
    this.active.set(id, match);
    return match;
  }

  /** The cause goes to the warnings alone, as it may name files and hosts that are no business of a player. */
  private explain(error: unknown): Refused {
    if (error instanceof UnknownMatch) return REFUSED.unknownMatch;
    if (error instanceof DamagedMatch) {
      this.warnings.warn(error.message, error.cause);
      return REFUSED.damaged;
    }
    this.warnings.warn("Friend matches cannot be stored.", error);
    return error instanceof UnusableStore ? REFUSED.noStore : REFUSED.storeDown;
  }
}
