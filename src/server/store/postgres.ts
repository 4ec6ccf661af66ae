import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { Channel } from "./channel.ts";
import { type Database, type NoticeListener, type Tables, UnusableStore } from "./database.ts";

const POOL_SIZE = 10;
/** Shorter than a client's patience, so that it hears why it is kept waiting. */
const TIMEOUT_MS = 5000;
/** A firewall forgets a connection that is idle for some minutes, and the system's own first probe takes two hours. */
const KEEP_ALIVE_MS = 30_000;
const NOT_PERMITTED = "42501";
/** Any number will do that other users of the database are unlikely to choose. */
const MIGRATION_LOCK = 4747_2026;

/** A database that any number of servers share. */
export async function openPostgres(url: string, listener: NoticeListener): Promise<Database> {
  const settings: pg.ClientConfig = {
    connectionString: url,
    application_name: "flotilla",
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  };
  const channel = new Channel(() => makeClient(settings), listener);
  await channel.open();
  const pool = new pg.Pool({ ...settings, max: POOL_SIZE, min: POOL_SIZE });
  // A lost connection fails its query, and the pool replaces it. Unheard, its error would end the process.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const kysely = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: discardingSilent(pool) }) });
  return {
    sql: kysely,
    beginExclusive: sql.raw(`begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`),
    announce: (notice) => channel.announce(notice),
    checkNotices: () => channel.check((text, values) => pool.query(text, values)),
    async close() {
      await Promise.all([channel.close(), kysely.destroy()]);
    },
  };
}

/**
 * A query that timed out still blocks its connection, which Kysely would hand back to the pool as it is. Whatever
 * silenced it has probably silenced the others too, so they are all replaced, and not found out one by one.
 */
function discardingSilent(pool: pg.Pool): PostgresPool {
  const trusted = new Set<pg.PoolClient>();
  pool.on("connect", (client) => trusted.add(client)).on("remove", (client) => trusted.delete(client));
  const connect = async (): Promise<PostgresPoolClient> => {
    const client = await pool.connect();
    const release = (): void => client.release(!trusted.has(client));
    if (!trusted.has(client)) {
      release();
      return connect();
    }
    const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
      client.query(prepared(text, values)).catch((error: unknown) => {
        if (!(error instanceof pg.DatabaseError)) trusted.clear();
        else if (error.code === NOT_PERMITTED)
          error.message += ". Make Flotilla's role the owner of its database.";
        throw error;
      });
    // Kysely's type also asks for cursors, which the store never uses.
    return { query, release } as unknown as PostgresPoolClient;
  };
  return { connect, end: () => pool.end() };
}

const statementNames = new Map<string, string>();

/** PostgreSQL plans a statement that has a name only once, and planning costs more than storing a move. */
function prepared(text: string, values: unknown[]): pg.QueryConfig {
  // A text with no values may hold several statements, which cannot be prepared.
  if (values.length === 0) return { text };
  if (!statementNames.has(text)) statementNames.set(text, `flotilla_${statementNames.size}`);
  return { name: statementNames.get(text), text, values };
}

function makeClient(settings: pg.ClientConfig): pg.Client {
  try {
    return new pg.Client(settings);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_INVALID_URL") throw error;
    throw new UnusableStore("The database's address is malformed. Percent-encode any # / ? in its password.");
  }
}
