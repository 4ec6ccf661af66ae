import type { Notice } from "../store/database.ts";
import { steadyNow } from "../uptime.ts";

/** Another server that has missed more heartbeats than this is taken for dead. */
const MOST_MISSED_HEARTBEATS = 2;

/** Where a player is connected, or when the server that they were connected to was found dead. */
export type Whereabouts = "here" | "elsewhere" | { readonly strandedAt: number };

interface OtherServer {
  readonly members: readonly number[];
  missedHeartbeats: number;
}

/** Who is connected to one match or room, here and on the other servers. A member is a seat, or a room's player. */
export class Presence {
  /** The members on any server. Any change of anyone's whereabouts gives a new set. */
  connected: ReadonlySet<number> = new Set();
  here: ReadonlySet<number> = new Set();
  /** How many connections each member has to this server. */
  private readonly connections = new Map<number, number>();
  private readonly servers = new Map<string, OtherServer>();
  private readonly strandedAt = new Map<number, number>();
  private readonly leftAt = new Map<number, number>();

  get isAlone(): boolean {
    return this.servers.size === 0;
  }

  knows(server: string): boolean {
    return this.servers.has(server);
  }

  /** Undefined for a member who has left of their own accord, or has not come yet. */
  whereaboutsOf(member: number): Whereabouts | undefined {
    if (this.connected.has(member)) return this.here.has(member) ? "here" : "elsewhere";
    const strandedAt = this.strandedAt.get(member);
    return strandedAt === undefined ? undefined : { strandedAt };
  }

  /** When a member left of their own accord: 0 if they never came, and Infinity if they have not left. */
  awaySince(member: number): number {
    return this.whereaboutsOf(member) ? Number.POSITIVE_INFINITY : (this.leftAt.get(member) ?? 0);
  }

  count(member: number, change: 1 | -1): void {
    const connections = (this.connections.get(member) ?? 0) + change;
    if (connections > 0) this.connections.set(member, connections);
    else this.connections.delete(member);
    this.here = new Set(this.connections.keys());
    this.recount();
  }

  hear({ members }: Notice, server: string): void {
    const isChange = members?.join() !== this.servers.get(server)?.members.join();
    if (members) this.servers.set(server, { members, missedHeartbeats: 0 });
    else this.servers.delete(server);
    if (isChange) this.recount();
  }

  /** Forgets the servers that have stopped repeating their notices. @returns Whether there were any. */
  forgetSilent(): boolean {
    const before = this.connected;
    for (const [name, server] of this.servers) {
      if (++server.missedHeartbeats <= MOST_MISSED_HEARTBEATS) continue;
      this.servers.delete(name);
      for (const member of server.members) this.strandedAt.set(member, steadyNow());
      this.recount();
    }
    return this.connected !== before;
  }

  private recount(): void {
    const before = this.connected;
    this.connected = new Set([...this.here, ...[...this.servers.values()].flatMap(({ members }) => members)]);
    for (const member of before) if (!this.connected.has(member)) this.leftAt.set(member, steadyNow());
    for (const member of this.strandedAt.keys())
      if (this.connected.has(member)) this.strandedAt.delete(member);
  }
}
