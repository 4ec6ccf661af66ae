import type { Notice } from "../store/database.ts";

/** Another server that has missed more heartbeats than this is taken for dead. */
const MOST_MISSED_HEARTBEATS = 2;

/** Where a player is connected, or when the server that they were connected to was found dead. */
export type Whereabouts = "here" | "elsewhere" | { readonly strandedAt: number };

/** Which other servers have one match or room open, and which of its seats or players are connected to them. */
export class OtherServers {
  private readonly servers = new Map<
    string,
    { readonly members: readonly number[]; missedHeartbeats: number }
  >();
  private readonly stranded = new Map<number, number>();

  get isEmpty(): boolean {
    return this.servers.size === 0;
  }

  get members(): number[] {
    return [...this.servers.values()].flatMap(({ members }) => members);
  }

  /** Undefined for a member who has left of their own accord, or is known to no other server. */
  whereaboutsOf(member: number): Whereabouts | undefined {
    if (this.members.includes(member)) return "elsewhere";
    const strandedAt = this.stranded.get(member);
    return strandedAt === undefined ? undefined : { strandedAt };
  }

  /** @returns Whether the server is new to this log. */
  hear({ server, members }: Notice): boolean {
    const isNew = members !== undefined && !this.servers.has(server);
    if (members) this.servers.set(server, { members, missedHeartbeats: 0 });
    else this.servers.delete(server);
    for (const member of members ?? []) this.noteReturn(member);
    return isNew;
  }

  noteReturn(member: number): void {
    this.stranded.delete(member);
  }

  /** Forgets the servers that have stopped repeating their notices. @returns Whether there were any. */
  forgetSilent(): boolean {
    const before = this.servers.size;
    for (const [server, presence] of this.servers) {
      if (++presence.missedHeartbeats <= MOST_MISSED_HEARTBEATS) continue;
      this.servers.delete(server);
      for (const member of presence.members) this.stranded.set(member, Date.now());
    }
    return this.servers.size < before;
  }
}
