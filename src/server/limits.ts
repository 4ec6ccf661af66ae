import type { IncomingMessage } from "node:http";
import { BlockList, isIP, isIPv6 } from "node:net";

/** What one server allows. docs/hosting.md states these. */
export const LIMITS = {
  connections: 10_000,
  /** A player in a room has two, and a third while watching. */
  connectionsPerAddress: 1500,
  /** Matches by link in the store, finished or not, until they expire. */
  matches: 250_000,
  rooms: 25_000,
  newMatchesPerAddress: { burst: 3000, perHour: 600 },
  newRoomsPerAddress: { burst: 600, perHour: 60 },
  wrongCodesPerAddress: { burst: 100, perHour: 600 },
  /** A connection may send this many messages at once, and earns them back at the steady rate. */
  messageBurst: 200,
  messagesPerSecond: 20,
  gamesPerMatch: 100,
  ruleChangesPerMatch: 100,
  namesPerSeat: 20,
  phrasesPerGame: 20,
  playersPerRoom: 400,
  gamesPerRoom: 5000,
  /** How often a player may sit out or slip, and a host lock, pause, rename, hand over or ask. */
  changesPerVisitor: 1000,
  /** How long a player has to see how a game ended before the room gives them the next. */
  restSeconds: 5,
  /** Between two rounds of a race. */
  breakSeconds: 15,
  /** A player who has been disconnected for this long has left. A client dials again sooner. */
  goneSeconds: 8,
  /** A match or a room expires this long after the last thing that happened in it. */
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

  /** Until there is one to use. */
  get secondsToWait(): number {
    return Math.ceil(Math.max(0, 1 - this.refill()) / this.perSecond);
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
 * The address that a request counts against. Only a private peer can be the reverse proxy, and only the last
 * forwarded address is the one that it saw itself.
 */
export function addressOf({ socket, headers }: IncomingMessage): Address {
  const peer = socket.remoteAddress ?? "";
  if (!privateNetworks.check(peer, familyOf(peer))) return { name: networkOf(peer), isLocal: false };
  const forwarded = headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim();
  return forwarded
    ? { name: networkOf(withoutPort(forwarded)), isLocal: false }
    : { name: peer, isLocal: true };
}

/** Some proxies write `192.0.2.1:5678` or `[2001:db8::1]:5678`. */
function withoutPort(address: string): string {
  return isIP(address) ? address : address.replace(/:\d+$/, "").replace(/^\[|\]$/g, "");
}

/** One household has a whole /64 of IPv6 addresses to choose from. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address;
  const [before = [], after = []] = address.split("::").map((half) => (half ? half.split(":") : []));
  const groups = [...before, ...Array(8 - before.length - after.length).fill("0"), ...after];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

interface Address {
  readonly name: string;
  /** Whether it is this computer or its own network, connecting directly. */
  readonly isLocal: boolean;
}

export interface Usage {
  readonly address: string;
  connections: number;
  readonly newMatches: RateLimit;
  readonly newRooms: RateLimit;
  readonly wrongCodes: RateLimit;
}

/** What each address is using, so that one cannot crowd out the rest. */
export class UsageByAddress {
  private readonly byAddress = new Map<string, Usage>();
  private sweptAt = performance.now();

  constructor(private readonly limits: Limits) {}

  /** A local address starts from nothing each time, and so meets no limit but that on guessing codes. */
  at({ name, isLocal }: Address): Usage {
    this.forgetIdle();
    const usage = this.byAddress.get(name) ?? this.unused(name);
    this.byAddress.set(name, usage);
    return isLocal ? { ...this.unused(name), wrongCodes: usage.wrongCodes } : usage;
  }

  private unused(address: string): Usage {
    const hourly = ({ burst, perHour }: Limits["newMatchesPerAddress"]): RateLimit =>
      new RateLimit(burst, perHour / SECONDS_AN_HOUR);
    return {
      address,
      connections: 0,
      newMatches: hourly(this.limits.newMatchesPerAddress),
      newRooms: hourly(this.limits.newRoomsPerAddress),
      wrongCodes: hourly(this.limits.wrongCodesPerAddress),
    };
  }

  private forgetIdle(): void {
    if (performance.now() - this.sweptAt < SWEEP_MS) return;
    this.sweptAt = performance.now();
    for (const [address, { connections, newMatches, newRooms, wrongCodes }] of this.byAddress) {
      const isUnused = [newMatches, newRooms, wrongCodes].every((limit) => limit.isUnused);
      if (connections === 0 && isUnused) this.byAddress.delete(address);
    }
  }
}
