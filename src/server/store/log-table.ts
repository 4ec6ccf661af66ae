import { type Kysely, type RawBuilder, sql } from "kysely";
import { steadyNow } from "../uptime.ts";
import { inAscii, type StoredEvent, type Tables } from "./database.ts";

/** Counting takes a scan, and a limit on the store need not be exact. */
const RECOUNT_MS = 60_000;

/** What is settled about a match or a room before its first event. */
export interface LogHead {
  readonly id: string;
  /** The hash of the host's seat token. */
  readonly host: string;
  readonly rules: string;
  /** JSON of whatever else was settled. A match from version 1 of the schema has none. */
  readonly terms: string | null;
}

export interface StoredLog extends Omit<LogHead, "id"> {
  readonly createdAt: number;
  readonly events: readonly StoredEvent[];
}

/** PostgreSQL's driver gives a `bigint` as text. */
interface Row extends Omit<LogHead, "id"> {
  readonly created_at: number | string;
  readonly event: string | null;
  readonly at: number | string | null;
}

/** The matches, or the rooms. Each is a row, and a numbered list of events that only grows. */
export class LogTable {
  private readonly heads: RawBuilder<unknown>;
  private readonly events: RawBuilder<unknown>;
  private readonly key: RawBuilder<unknown>;
  private counted?: { count: number; readonly at: number };

  constructor(
    private readonly database: Kysely<Tables>,
    names: { readonly heads: keyof Tables; readonly events: keyof Tables; readonly key: string },
  ) {
    this.heads = sql.raw(names.heads);
    this.events = sql.raw(names.events);
    this.key = sql.raw(names.key);
  }

  /** How many people have made, which leaves out the server's own: public rooms, and the games of rooms. */
  async count(): Promise<number> {
    if (!this.counted || performance.now() - this.counted.at > RECOUNT_MS) {
      const query = sql<{
        count: number | string;
      }>`select count(*) as count from ${this.heads} where is_automatic = 0`;
      const { rows } = await query.execute(this.database);
      this.counted = { count: Number(rows[0]?.count), at: performance.now() };
    }
    return this.counted.count;
  }

  /** Adds a log, unless it is there already. */
  async create({ id, host, rules, terms }: LogHead, madeBy: "person" | "server"): Promise<void> {
    const isAutomatic = Number(madeBy === "server");
    await sql`insert into ${this.heads} (id, host, rules, terms, is_automatic, created_at)
        values (${id}, ${host}, ${inAscii(rules)}, ${terms && inAscii(terms)}, ${isAutomatic}, ${steadyNow()})
        on conflict do nothing`.execute(this.database);
    if (this.counted && madeBy === "person") this.counted.count++;
  }

  /** The hash of its host's seat token; undefined if there is no such log. */
  async hostOf(id: string): Promise<string | undefined> {
    const query = sql<{ host: string }>`select host from ${this.heads} where id = ${id}`;
    return (await query.execute(this.database)).rows[0]?.host;
  }

  /** A log with the events after its first so many; undefined if there is no such log. */
  async read(id: string, known: number): Promise<StoredLog | undefined> {
    const { rows } = await sql<Row>`select host, rules, terms, head.created_at, event, later.created_at as at
      from ${this.heads} head left join ${this.events} later on ${this.key} = id and number > ${known}
      where id = ${id} order by number`.execute(this.database);
    const [head] = rows;
    if (!head) return undefined;
    const events = rows.flatMap(({ event, at }) => (event === null ? [] : [{ text: event, at: Number(at) }]));
    return {
      host: head.host,
      rules: head.rules,
      terms: head.terms,
      createdAt: Number(head.created_at),
      events,
    };
  }

  /** Commits an event, or says that its number is taken. This one unique key settles every race. */
  async append(id: string, number: number, { text, at }: StoredEvent): Promise<boolean> {
    const { numAffectedRows } = await sql`insert into ${this.events} (${this.key}, number, event, created_at)
      values (${id}, ${number}, ${inAscii(text)}, ${at}) on conflict do nothing`.execute(this.database);
    return numAffectedRows === 1n;
  }

  /** Deletes the logs in which nothing has happened since a time. */
  async expire(since: number): Promise<void> {
    await sql`delete from ${this.heads} where created_at < ${since} and coalesce(
      (select created_at from ${this.events} where ${this.key} = id order by number desc limit 1), 0
    ) < ${since}`.execute(this.database);
    this.counted = undefined;
  }
}
