import type { Database, Notice, NoticeListener } from "./database.ts";
import { LogTable } from "./log-table.ts";
import { migrate } from "./migrations.ts";

/** A PostgreSQL address, or the path of an SQLite file. */
export type StoreLocation = { readonly url: string } | { readonly path: string };

/** Matches and rooms in SQL, on either database. */
export class Store {
  readonly matches: LogTable;
  readonly rooms: LogTable;

  private constructor(private readonly database: Database) {
    const { sql } = database;
    this.matches = new LogTable(sql, {
      heads: "flotilla_matches",
      events: "flotilla_events",
      key: "match_id",
    });
    this.rooms = new LogTable(sql, {
      heads: "flotilla_rooms",
      events: "flotilla_room_events",
      key: "room_id",
    });
  }

  static async open(location: StoreLocation, listener: NoticeListener): Promise<Store> {
    const database =
      "url" in location
        ? await (await import("./postgres.ts")).openPostgres(location.url, listener)
        : await (await import("./sqlite.ts")).openSqlite(location.path, listener);
    try {
      await migrate(database);
    } catch (error) {
      await database.close();
      throw error;
    }
    return new Store(database);
  }

  /** Throws unless the database takes a write. One that is full or read-only still answers questions. */
  async checkWriting(): Promise<void> {
    await this.database.sql
      .updateTable("flotilla_health")
      .set((row) => ({ checks: row("checks", "+", 1) }))
      .execute();
  }

  /** Throws unless a notice reaches the servers that listen. */
  checkNotices(): Promise<void> {
    return this.database.checkNotices();
  }

  announce(notice: Notice): void {
    this.database.announce(notice);
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
