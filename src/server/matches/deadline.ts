import type { Whereabouts } from "../logs/presence.ts";

/** After a break, players have this long to reconnect before their turn starts afresh. A client tries more often. */
const RECONNECTING_MS = 6000;
/** How long the clock waits for a player whose own server has died, while this one has gone on. */
const STRANDED_MS = 120_000;

export interface TimedTurn {
  readonly began: number;
  readonly ms: number;
  /** Since when this server has been up without a break; Infinity while it is down. */
  readonly upSince: number;
  /** When the player last came over to this server from another that may have died. */
  readonly movedHereAt?: number;
  readonly whereabouts?: Whereabouts;
}

/** When a seat's time runs out. A turn that a server's fault cut into starts afresh, so that it counts against nobody. */
export function deadlineOf({ began, ms, upSince, movedHereAt = 0, whereabouts }: TimedTurn): number {
  const afterBreak = upSince > began ? upSince + RECONNECTING_MS : 0;
  const afterStranding = typeof whereabouts === "object" ? whereabouts.strandedAt + STRANDED_MS : 0;
  return Math.max(began, afterBreak, movedHereAt, afterStranding) + ms;
}
