import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, sql } from "kysely";
import type Libsql from "libsql";
import { messageOf } from "../../core/result.ts";
import { type Database, type NoticeListener, type Tables, UnusableStore } from "./database.ts";

const WATCH_MS = 500;
const CHECKPOINT_MS = 1000;

const SETTINGS = [
  "busy_timeout = 5000",
  "journal_mode = wal",
  // In WAL mode, nothing less makes a commit outlast a power cut.
  "synchronous = full",
  "foreign_keys = on",
  "wal_autocheckpoint = 0",
];

/** The embedded database. SQLite's own locks keep a second server from harming it. */
export async function openSqlite(path: string, listener: NoticeListener): Promise<Database> {
  const file = await openFile(path);
  const lock = await openFile(path);
  lock.exec("pragma busy_timeout = 0");
  const timers = [
    watchOtherWriters(file, listener),
    setInterval(() => checkpoint(file, lock), CHECKPOINT_MS),
  ];
  const kysely = new Kysely<Tables>({ dialect: new SqliteDialect({ database: keepingStatements(file) }) });
  return {
    sql: kysely,
    beginExclusive: sql`begin immediate`,
    // SQLite has no channel between processes. A second server sees the moves by watching the file.
    announce() {},
    async checkNotices() {},
    close() {
      for (const timer of timers) clearInterval(timer);
      lock.close();
      return kysely.destroy();
    },
  };
}

async function openFile(path: string): Promise<Libsql.Database> {
  const { default: Sqlite } = await import("libsql").catch((error: unknown) => {
    const [cause] = messageOf(error).split("\n");
    throw new UnusableStore(
      `The optional package libsql is missing or cannot load. Install it, or use --database. ${cause}`,
    );
  });
  try {
    mkdirSync(dirname(path), { recursive: true });
    const file = new Sqlite(path);
    for (const setting of SETTINGS) file.exec(`pragma ${setting}`);
    return file;
  } catch (error) {
    // Two servers that both switch a new file to WAL can find it busy, in spite of the timeout.
    if (String((error as NodeJS.ErrnoException).code).startsWith("SQLITE_BUSY")) throw error;
    throw new UnusableStore(`${path} cannot be opened: ${messageOf(error)}`);
  }
}

/** Kysely prepares every query anew, and each statement holds native memory until it is collected. */
function keepingStatements(file: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, ReturnType<SqliteDatabase["prepare"]>>();
  return {
    prepare(text) {
      const statement = statements.get(text) ?? file.prepare(text);
      statements.set(text, statement);
      return statement;
    },
    close: () => file.close(),
  };
}

/**
 * Moves the log into the database. SQLite's automatic checkpoints let another process write meanwhile, which
 * before version 3.51.3 can corrupt the file (the "WAL-reset bug"). A full checkpoint would hold the write lock,
 * but waits for readers, and the whole server with it. So a second connection holds the lock for a passive one.
 */
function checkpoint(file: Libsql.Database, lock: Libsql.Database): void {
  try {
    lock.exec("begin immediate");
    try {
      file.exec("pragma wal_checkpoint(passive)");
    } finally {
      lock.exec("rollback");
    }
  } catch {
    // The moves are safe in the log until the next try.
  }
}

/** `data_version` changes when another connection commits, and never for this one's commits. */
function watchOtherWriters(file: Libsql.Database, listener: NoticeListener): NodeJS.Timeout {
  const query = file.prepare("pragma data_version").pluck();
  const read = (): unknown => {
    try {
      return query.all()[0];
    } catch {
      return undefined;
    }
  };
  let known = read();
  return setInterval(() => {
    const version = read();
    if (version !== known) listener.missed();
    known = version;
  }, WATCH_MS);
}
