import type { IncomingMessage } from "node:http";
import { BlockList, isIP, isIPv6 } from "node:net";

/** What one server allows. docs/hosting.md states these. */
export const LIMITS = {
  connections: 10_000,
  connectionsPerAddress: 100,
  /** Matches in the store, finished or not, until they expire. */
  matches: 50_000,
  newMatchesPerAddressHour: 60,
  /** A connection may send this many messages at once, and earns them back at the steady rate. */
  messageBurst: 200,
  messagesPerSecond: 20,
  gamesPerMatch: 100,
  /** A match expires this long after its last move. */
  idleDays: 14,
  /** A connection has this long to ask for a seat, and to answer a ping. */
  silenceSeconds: 15,
};

export type Limits = Readonly<typeof LIMITS>;

/** A token bucket: it allows a burst, and then a steady rate. */
export class RateLimit {
  private left: number;
  private countedAt = performance.now();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.left = burst;
  }

  get isUnused(): boolean {
    return this.refill() === this.burst;
  }

  /** Uses one up, or says that there is none left. */
  spend(): boolean {
    if (this.refill() < 1) return false;
    this.left--;
    return true;
  }

  private refill(): number {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.countedAt) / 1000) * this.perSecond);
    this.countedAt = now;
    return this.left;
  }
}

const SECONDS_AN_HOUR = 3600;
const SWEEP_MS = 60_000;

const privateNetworks = new BlockList();
for (const range of ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7"]) {
  const [start = "", bits] = range.split("/");
  privateNetworks.addSubnet(start, Number(bits), familyOf(start));
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIPv6(address) ? "ipv6" : "ipv4";
}

/**
 * The address that a request counts against; undefined for this computer and its own network. Only a
 * private peer can be the reverse proxy, and only the last forwarded address is the one that it saw itself.
 */
export function addressOf({ socket, headers }: IncomingMessage): string | undefined {
  const peer = socket.remoteAddress ?? "";
  if (!privateNetworks.check(peer, familyOf(peer))) return peer;
  const forwarded = String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  return isIP(forwarded) ? forwarded : undefined;
}

export interface Usage {
  connections: number;
  readonly newMatches: RateLimit;
}

/** What each address is using, so that one cannot crowd out the rest. */
export class UsageByAddress {
  private readonly byAddress = new Map<string, Usage>();
  private sweptAt = performance.now();

  constructor(private readonly limits: Limits) {}

  /** A request without an address starts from nothing each time, and so meets no limit. */
  at(address: string | undefined): Usage {
    this.forgetIdle();
    const hourly = this.limits.newMatchesPerAddressHour;
    const known = address === undefined ? undefined : this.byAddress.get(address);
    const usage = known ?? { connections: 0, newMatches: new RateLimit(hourly, hourly / SECONDS_AN_HOUR) };
    if (address !== undefined) this.byAddress.set(address, usage);
    return usage;
  }

  private forgetIdle(): void {
    if (performance.now() - this.sweptAt < SWEEP_MS) return;
    this.sweptAt = performance.now();
    for (const [address, { connections, newMatches }] of this.byAddress) {
      if (connections === 0 && newMatches.isUnused) this.byAddress.delete(address);
    }
  }
}
