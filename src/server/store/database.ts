import type { Kysely, RawBuilder } from "kysely";

interface HeadRow {
  id: string;
  host: string;
  rules: string;
  terms: string | null;
  is_automatic: number;
  created_at: number;
}

interface EventRow {
  number: number;
  event: string;
  created_at: number;
}

export interface Tables {
  flotilla_schema: { version: number };
  flotilla_health: { checks: number };
  flotilla_matches: HeadRow;
  flotilla_events: EventRow & { match_id: string };
  flotilla_rooms: HeadRow;
  flotilla_room_events: EventRow & { room_id: string };
}

export interface StoredEvent {
  readonly text: string;
  readonly at: number;
}

/** What one server tells the others about a match or a room that it has open. */
export interface Notice {
  readonly log: string;
  /** How many events it knows of. */
  readonly events: number;
  /** The last of them, which saves a server that knows all the others from reading it. */
  readonly latest?: StoredEvent;
  /** Since when one server or another has had the log open without a break. */
  readonly openSince?: number;
  /** The seats or players that are connected to it. Missing once it no longer has the log open. */
  readonly members?: readonly number[];
}

export interface NoticeListener {
  /** @param server Names the other server, for as long as it runs. */
  heard(notice: Notice, server: string): void;
  /** Any log may have changed without a notice. */
  missed(): void;
  /** The connection to the database has broken. */
  lost(): void;
}

/** The little that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly sql: Kysely<Tables>;
  /** Begins a transaction that no other server can be in at the same time. */
  readonly beginExclusive: RawBuilder<unknown>;
  /** Sends a notice if it can. Notices are repeated, so a lost one only delays. */
  announce(notice: Notice): void;
  /** Throws unless a notice would arrive. */
  checkNotices(): Promise<void>;
  close(): Promise<void>;
}

/** The same JSON in ASCII alone, which a database takes whatever its encoding. */
export function inAscii(json: string): string {
  return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A fault that trying again will not cure. */
export class UnusableStore extends Error {}
