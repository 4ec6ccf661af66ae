import { randomBytes } from "node:crypto";
import type { Rules } from "../../games/battleship/rules/rules.ts";
import type { Greeting } from "../../online/messages.ts";
import type { Limits } from "../limits.ts";
import type { Log } from "../log.ts";
import { UnusableStore } from "../store/database.ts";
import type { Store, StoreLocation } from "../store/store.ts";
import { DamagedMatch, Ledger, UnknownMatch } from "./ledger.ts";
import { REFUSED, type Refused, refusedForGood } from "./refusals.ts";
import { type Player, Room } from "./room.ts";
import { fingerprintOf, matchTokenOf } from "./secrets.ts";
import { Series } from "./series.ts";

const BEAT_MS = 3000;
const HOUR_MS = 3_600_000;

/** Keeps the store, and a room for each match that has a player on this server. */
export class Referee {
  private readonly name = randomBytes(6).toString("hex");
  private readonly rooms = new Map<string, Room>();
  private opening?: Promise<Store>;
  private timers: NodeJS.Timeout[] = [];

  constructor(
    private readonly location: StoreLocation,
    private readonly limits: Limits,
    private readonly log: Log,
  ) {}

  /** Shows a player to the room of the match that it asks for, or refuses it. */
  async admit(player: Player, greeting: Greeting): Promise<Room | undefined> {
    try {
      const store = await this.store();
      const isHost = greeting.type === "create";
      const matchToken = isHost ? matchTokenOf(greeting.seatToken) : greeting.matchToken;
      const fingerprint = fingerprintOf(greeting.seatToken);
      const refusal =
        isHost && (await this.create(store, fingerprintOf(matchToken), fingerprint, greeting.rules));
      if (!refusal) {
        const room = this.roomFor(store, matchToken);
        room.enter(player, fingerprint);
        return room;
      }
      player.refuse(refusal);
    } catch (error) {
      player.refuse(this.explain(error));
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
    await Promise.all(Array.from(this.rooms.values(), (room) => room.idle));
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
        if (notice.server !== this.name) this.rooms.get(notice.match)?.hear(notice);
      },
      missed: () => this.refreshRooms(),
    });
    await this.expire(store);
    const beat = (): void => {
      for (const room of this.rooms.values()) room.beat();
    };
    this.timers = [setInterval(beat, BEAT_MS), setInterval(() => void this.expire(store), HOUR_MS)];
    return store;
  }

  private async expire(store: Store): Promise<void> {
    await store
      .expire(Date.now() - this.limits.idleDays * 24 * HOUR_MS)
      .catch((error) => this.explain(error));
    this.refreshRooms();
  }

  private refreshRooms(): void {
    for (const room of this.rooms.values()) room.refresh();
  }

  private async create(store: Store, id: string, host: string, rules: Rules): Promise<Refused | undefined> {
    const playable = Series.start(rules, host);
    if (!playable.ok) return refusedForGood("bad-rules", playable.reason);
    if ((await store.count()) >= this.limits.matches && !(await store.read(id, 0))) return REFUSED.storeFull;
    await store.create(id, host, JSON.stringify(rules));
    return undefined;
  }

  private roomFor(store: Store, matchToken: string): Room {
    const id = fingerprintOf(matchToken);
    const room =
      this.rooms.get(id) ??
      new Room(matchToken, new Ledger(store, id), {
        mostGames: this.limits.gamesPerMatch,
        announce: (notice) => store.announce({ ...notice, server: this.name }),
        explain: (error) => this.explain(error),
        vacated: () => {
          if (this.rooms.get(id) === room) this.rooms.delete(id);
        },
      });
    this.rooms.set(id, room);
    return room;
  }

  /** The cause goes to the log alone, as it may name files and hosts that are no business of a visitor. */
  private explain(error: unknown): Refused {
    if (error instanceof UnknownMatch) return REFUSED.unknownMatch;
    if (error instanceof DamagedMatch) {
      this.log.warn(error.message, error.cause);
      return REFUSED.damaged;
    }
    this.log.warn("Friend matches cannot be stored.", error);
    return error instanceof UnusableStore ? REFUSED.noStore : REFUSED.storeDown;
  }
}
