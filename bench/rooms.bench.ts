// Rooms under load, on loopback. `npx tsx bench/rooms.bench.ts 10 4` makes each run last 10 seconds, with 4 rooms.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { findOrInstallPostgres, NO_POSTGRES, TemporaryPostgres } from "../scripts/postgres.ts";
import type { Database } from "../src/server/store/database.ts";
import { migrate } from "../src/server/store/migrations.ts";
import { openPostgres } from "../src/server/store/postgres.ts";
import { openSqlite } from "../src/server/store/sqlite.ts";
import type { TestServerOptions } from "../test/support/server.ts";
import { quantile, report } from "./report.ts";
import { type Delays, ScriptedRoom } from "./rooms-load.ts";
import { DEAF, withServers } from "./server-probe.ts";

const SECONDS = Number(process.argv[2] ?? 40);
const ROOMS = Number(process.argv[3] ?? 60);
/** Before the first move, and after the last for its standings to arrive. */
const MARGIN_MS = 2000;

interface Load {
  readonly rooms: number;
  readonly players: number;
  /** In all the rooms together. */
  readonly spectators: number;
  readonly servers: number;
}

async function measure(
  title: string,
  database: Database,
  options: TestServerOptions,
  load: Load,
): Promise<void> {
  const delays: Delays = { opponent: [], spectator: [], standings: [] };
  const rooms = Array.from(
    { length: load.rooms },
    (_room, index) => new ScriptedRoom(`${index}`, load.players, delays),
  );
  await migrate(database);
  await database.sql.transaction().execute(async (sql) => {
    for (const room of rooms) await room.storeOpening(sql);
  });
  await database.close();

  const { megabytes, cpuMs } = await withServers(load.servers, options, async (pages) => {
    try {
      for (const [index, room] of rooms.entries()) {
        await room.connect(pages, Math.floor((load.spectators + index) / load.rooms));
      }
      const [began, start] = [Date.now() + MARGIN_MS, performance.now() + MARGIN_MS];
      for (const room of rooms) room.begin(start, start + SECONDS * 1000);
      await pause(SECONDS * 1000 + 2 * MARGIN_MS);
      return began;
    } finally {
      for (const room of rooms) room.close();
    }
  });

  const { opponent, spectator, standings } = delays;
  console.log(
    `${title}, ${load.spectators} spectators: ${opponent.length} moves, ${standings.length} standings timed`,
  );
  report(
    "  moves that had not arrived by the end",
    rooms.reduce((sum, room) => sum + room.unanswered, 0),
    "",
    { atMost: 0 },
  );
  report("  a move reaches the opponent, median", quantile(opponent, 0.5), "ms");
  report("  99th percentile", quantile(opponent, 0.99), "ms", { atMost: 100 });
  report("  a move reaches a spectator, 99th percentile", quantile(spectator, 0.99), "ms");
  if (standings.length === 0) console.log("  No game ended, so no standings were timed.");
  else
    report("  standings reach everyone in the room, slowest", quantile(standings, 1), "ms", { atMost: 1000 });
  report("  server CPU time a move", cpuMs / opponent.length, "ms");
  report("  a server's peak resident memory", megabytes, "MB", { atMost: 300 });
}

const programs = findOrInstallPostgres();
if (programs) {
  const cluster = await TemporaryPostgres.create(programs);
  try {
    const url = await cluster.newDatabase();
    const load = { rooms: ROOMS, players: 30, spectators: Math.ceil((200 * ROOMS) / 60), servers: 2 };
    await measure(
      `PostgreSQL, two servers, ${ROOMS} rooms of 30`,
      await openPostgres(url, DEAF),
      { args: ["--database", url] },
      load,
    );
  } finally {
    await cluster.remove();
  }
} else {
  console.error(`The PostgreSQL figures were left out. ${NO_POSTGRES}`);
  process.exitCode = 1;
}

const home = mkdtempSync(join(tmpdir(), "flotilla-bench-"));
try {
  const database = await openSqlite(join(home, "matches.sqlite"), DEAF);
  await measure(
    "SQLite, one room of 300",
    database,
    { home },
    { rooms: 1, players: 300, spectators: 30, servers: 1 },
  );
} finally {
  rmSync(home, { recursive: true, force: true });
}
