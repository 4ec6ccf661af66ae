// The two stores, for tests that must hold on each.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "libsql";
import { afterAll, onTestFinished, type TestContext } from "vitest";
import { findPostgres, NO_POSTGRES, query, TemporaryPostgres } from "../../scripts/postgres.ts";
import { LIMITS, type Limits } from "../../src/server/limits.ts";
import { startServer as startHere } from "../../src/server/server.ts";
import type { StoreLocation } from "../../src/server/store/store.ts";
import { COMMAND, startServer, type TestServer, type TestServerOptions } from "../support/server.ts";

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server that stops when the test ends. */
export async function serve(options?: TestServerOptions) {
  const server = await startServer(options);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

const sqliteIn = (folder: string) => ({ path: join(folder, "matches.sqlite") });

/** A server in this process, which starts much sooner, and whose limits can be made small enough to reach. */
export async function serveWith(
  limits: Partial<Limits> = {},
  store: StoreLocation = sqliteIn(temporaryFolder()),
) {
  const warnings: string[] = [];
  const server = await startHere({
    page: "dist/web",
    port: 0,
    host: "127.0.0.1",
    store,
    placer: [COMMAND, "web-placer"],
    limits: { ...LIMITS, ...limits },
    warn: (line) => warnings.push(line),
  });
  onTestFinished(() => server.stop());
  return { address: server.address, warnings };
}

export interface TestStore {
  /** Starts one more server on this store, as a process that can be killed. */
  serve(): Promise<TestServer>;
  /** Starts one more in this process. */
  serveHere(limits?: Partial<Limits>): ReturnType<typeof serveWith>;
  run(script: string): Promise<unknown>;
  rows(select: string): Promise<unknown[]>;
}

export async function sqliteStore(): Promise<TestStore> {
  const home = temporaryFolder();
  async function using<Value>(action: (file: Sqlite.Database) => Value) {
    const file = new Sqlite(sqliteIn(home).path);
    try {
      file.exec("pragma busy_timeout = 5000");
      return action(file);
    } finally {
      file.close();
    }
  }
  return {
    serve: () => serve({ home }),
    serveHere: (limits) => serveWith(limits, sqliteIn(home)),
    run: (script) => using((file) => file.exec(script)),
    rows: (select) => using((file) => file.prepare(select).all()),
  };
}

/**
 * Gives a test file a way to make databases, all in one cluster that is removed after it.
 * Without PostgreSQL a test that asks for one is left out, and says so.
 */
export function postgresStores() {
  let starting: Promise<TemporaryPostgres> | undefined;
  afterAll(async () => (await starting)?.remove());

  return async ({ skip }: TestContext) => {
    const programs = findPostgres();
    if (!programs) {
      if (process.env.CI === "true") throw new Error(NO_POSTGRES);
      return skip(NO_POSTGRES);
    }
    // Only a power cut could tell the difference, and recovery from a crash would flush every file.
    starting ??= TemporaryPostgres.create(programs, "fsync=off");
    const cluster = await starting;
    const url = await cluster.newDatabase();
    const rows = (text: string) => query(url, text);
    return {
      cluster,
      url,
      serve: () => serve({ args: ["--database", url] }),
      serveHere: (limits) => serveWith(limits, { url }),
      run: rows,
      rows,
    };
  };
}
