// Servers that measure their own memory and CPU time, for the benchmarks of matches and of rooms.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer, type TestServerOptions } from "../test/support/server.ts";

/** Runs inside the server, and leaves a list of `Sample` in a file as it ends. A pipe would cut a long list short. */
const PROBE = `
  import { writeFileSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  const samples = [];
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    samples.push({ time: Date.now(), cpuMs: (user + system) / 1000, bytes: process.memoryUsage.rss() });
  }, 100).unref();
  if (isMainThread)
    process.on("exit", () => writeFileSync(process.env.SAMPLES + "/" + process.pid, JSON.stringify(samples)));`;

interface Sample {
  readonly time: number;
  readonly cpuMs: number;
  readonly bytes: number;
}

export interface Cost {
  /** The peak resident memory of the largest server. */
  readonly megabytes: number;
  /** Of all the servers together, without the database's. */
  readonly cpuMs: number;
}

/** For a store that is only being filled. */
export const DEAF = { heard(): void {}, missed(): void {}, lost(): void {} };

/** Puts a load on so many servers. The load gives the `Date.now()` from which their CPU time counts. */
export async function withServers(
  count: number,
  options: TestServerOptions,
  load: (pages: string[]) => Promise<number>,
): Promise<Cost> {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-samples-"));
  const env = { SAMPLES: folder, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(PROBE)}` };
  const servers = await Promise.all(Array.from({ length: count }, () => startServer({ ...options, env })));
  let [began, ended] = [0, 0];
  try {
    began = await load(servers.map(({ address }) => address));
    ended = Date.now();
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
  const probes = servers.map(({ pid }): Sample[] =>
    JSON.parse(readFileSync(join(folder, String(pid)), "utf8")),
  );
  rmSync(folder, { recursive: true });
  const cpuMsAt = (moment: number): number =>
    probes.reduce((sum, samples) => sum + (samples.findLast(({ time }) => time <= moment)?.cpuMs ?? 0), 0);
  return {
    megabytes: Math.max(...probes.flat().map(({ bytes }) => bytes)) / 1e6,
    cpuMs: cpuMsAt(ended) - cpuMsAt(began),
  };
}
