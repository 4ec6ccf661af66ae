import { type Kysely, sql } from "kysely";
import { type Database, type Tables, UnusableStore } from "./database.ts";

/**
 * The statements that lead from each version of the schema to the next, the same for both databases.
 * A released step never changes: add another, with a fixture of its version.
 */
const STEPS: readonly (readonly string[])[] = [
  [
    `create table flotilla_matches (
      id text primary key,
      host text not null,
      rules text not null,
      created_at bigint not null
    )`,
    `create table flotilla_events (
      match_id text not null references flotilla_matches (id) on delete cascade,
      number integer not null,
      event text not null,
      created_at bigint not null,
      primary key (match_id, number)
    )`,
  ],
  [
    "alter table flotilla_matches add column terms text",
    "alter table flotilla_matches add column is_automatic integer not null default 0",
    `create table flotilla_rooms (
      id text primary key,
      host text not null,
      rules text not null,
      terms text,
      is_automatic integer not null,
      created_at bigint not null
    )`,
    `create table flotilla_room_events (
      room_id text not null references flotilla_rooms (id) on delete cascade,
      number integer not null,
      event text not null,
      created_at bigint not null,
      primary key (room_id, number)
    )`,
    "create table flotilla_health (checks bigint not null)",
    "insert into flotilla_health values (0)",
  ],
];

/**
 * Brings the schema up to date, wholly or not at all. Kysely's own migrator is not used because on
 * SQLite it takes neither a transaction nor a lock, and two servers may start at once.
 */
export function migrate(database: Database): Promise<void> {
  return database.sql.connection().execute(async (connection) => {
    try {
      await database.beginExclusive.execute(connection);
      await takeMissingSteps(connection);
      await sql`commit`.execute(connection);
    } catch (error) {
      // The first error is the one to report, whatever becomes of the rollback.
      await Promise.allSettled([sql`rollback`.execute(connection)]);
      throw error;
    }
  });
}

async function takeMissingSteps(connection: Kysely<Tables>): Promise<void> {
  await sql`create table if not exists flotilla_schema (version integer primary key)`.execute(connection);
  const taken = (await connection.selectFrom("flotilla_schema").select("version").execute()).length;
  if (taken > STEPS.length) throw new UnusableStore("The database comes from a newer version of Flotilla.");
  for (const [index, statements] of STEPS.entries()) {
    if (index < taken) continue;
    for (const statement of statements) await sql.raw(statement).execute(connection);
    await connection
      .insertInto("flotilla_schema")
      .values({ version: index + 1 })
      .execute();
  }
}
