// Friend matches under load, on loopback. `npx tsx bench/online.bench.ts 10` makes each run last 10 seconds.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findOrInstallPostgres, NO_POSTGRES, TemporaryPostgres } from "../scripts/postgres.ts";
import { LIMITS } from "../src/server/limits.ts";
import type { Database } from "../src/server/store/database.ts";
import { migrate } from "../src/server/store/migrations.ts";
import { openPostgres } from "../src/server/store/postgres.ts";
import { openSqlite } from "../src/server/store/sqlite.ts";
import type { TestServerOptions } from "../test/support/server.ts";
import { MOVE_INTERVAL_MS, ScriptedMatch } from "./online-load.ts";
import { quantile, report } from "./report.ts";
import { DEAF, withServers } from "./server-probe.ts";

const MATCHES = 1000;
const DELAY_TARGET = { atMost: 100 };
const MEMORY_TARGET = { atMost: 300 };
const EMBEDDED_STEPS = [200, 500, 1000, 2000, 3000, LIMITS.connections / 2];
const JOINING_AT_ONCE = 20;
const seconds = (usual: number): number => Number(process.argv[2] ?? usual);

interface Load {
  readonly matches: number;
  readonly servers: number;
  readonly seconds: number;
}

interface Outcome {
  readonly delays: readonly number[];
  readonly megabytes: number;
  /** Of all the servers together, without the database's. */
  readonly cpuMsPerMove: number;
}

async function run(database: Database, options: TestServerOptions, load: Load): Promise<Outcome> {
  const movesEach = Math.ceil((load.seconds * 1000) / MOVE_INTERVAL_MS);
  const matches = Array.from(
    { length: load.matches },
    (_match, index) => new ScriptedMatch(`${index}`, movesEach),
  );
  await migrate(database);
  await database.sql.transaction().execute(async (sql) => {
    for (const match of matches) await match.storeOpening(sql);
  });
  await database.close();

  let delays: number[] = [];
  const { megabytes, cpuMs } = await withServers(load.servers, options, async (pages) => {
    for (let first = 0; first < matches.length; first += JOINING_AT_ONCE) {
      await Promise.all(matches.slice(first, first + JOINING_AT_ONCE).map((match) => match.connect(pages)));
    }
    const [began, start] = [Date.now() + 1000, performance.now() + 1000];
    delays = (await Promise.all(matches.map((match) => match.play(start)))).flat();
    return began;
  }).finally(() => {
    for (const match of matches) match.close();
  });
  return { delays, megabytes, cpuMsPerMove: cpuMs / delays.length };
}

async function measurePostgres(programs: string): Promise<void> {
  const cluster = await TemporaryPostgres.create(programs);
  try {
    for (const servers of [1, 2]) {
      const url = await cluster.newDatabase();
      const load = { matches: MATCHES, servers, seconds: seconds(servers === 1 ? 40 : 16) };
      const { delays, megabytes, cpuMsPerMove } = await run(
        await openPostgres(url, DEAF),
        { args: ["--database", url] },
        load,
      );
      const seating = servers === 1 ? "one server" : "two servers, a player on each";
      console.log(`PostgreSQL, ${MATCHES} matches, ${seating}, ${delays.length} moves`);
      report("  a move reaches the opponent, median", quantile(delays, 0.5), "ms");
      report("  99th percentile", quantile(delays, 0.99), "ms", servers === 1 ? DELAY_TARGET : undefined);
      report("  slowest", quantile(delays, 1), "ms");
      report("  server CPU time a move", cpuMsPerMove, "ms");
      report("  a server's peak resident memory", megabytes, "MB", servers === 1 ? MEMORY_TARGET : undefined);
    }
  } finally {
    await cluster.remove();
  }
}

async function measureEmbedded(): Promise<void> {
  let capacity = 0;
  for (const matches of EMBEDDED_STEPS) {
    const home = mkdtempSync(join(tmpdir(), "flotilla-bench-"));
    const database = await openSqlite(join(home, "matches.sqlite"), DEAF);
    const { delays, megabytes, cpuMsPerMove } = await run(
      database,
      { home },
      { matches, servers: 1, seconds: seconds(12) },
    ).finally(() => rmSync(home, { recursive: true, force: true }));
    const slow = quantile(delays, 0.99);
    const cost = `${Math.round(megabytes)} MB, ${cpuMsPerMove.toFixed(2)} ms of CPU a move`;
    report(`SQLite, ${matches} matches (${cost}), 99%`, slow, "ms");
    if (slow > DELAY_TARGET.atMost) break;
    capacity = matches;
  }
  report(`SQLite, most matches with 99% of moves within ${DELAY_TARGET.atMost} ms`, capacity, "matches");
}

const programs = findOrInstallPostgres();
if (programs) {
  await measurePostgres(programs);
} else {
  console.error(`The PostgreSQL figures were left out. ${NO_POSTGRES}`);
  process.exitCode = 1;
}
await measureEmbedded();
