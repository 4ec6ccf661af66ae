// A throwaway PostgreSQL for tests and benchmarks. It never touches a cluster that the system runs.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { findOnPath, freePort, installFromDebian } from "./system.ts";

/** Folders that hold a folder for each installed version. */
const USUAL_PLACES = [
  "/usr/lib/postgresql",
  "/Applications/Postgres.app/Contents/Versions",
  "C:\\Program Files\\PostgreSQL",
];

export const NO_POSTGRES =
  "No PostgreSQL was found. Install it (`sudo apt install postgresql`, `brew install postgresql`), " +
  "or set FLOTILLA_POSTGRES to the folder that holds initdb.";

/** The folder of PostgreSQL's programs. */
export function findPostgres(): string | undefined {
  const chosen = process.env.FLOTILLA_POSTGRES;
  if (chosen) return holdsServer(chosen) ? chosen : undefined;
  const onPath = findOnPath(["initdb"]);
  const installed = USUAL_PLACES.filter((place) => existsSync(place)).flatMap((place) =>
    readdirSync(place).map((version) => join(place, version, "bin")),
  );
  return [...installed, ...(onPath ? [dirname(realpathSync(onPath))] : [])].findLast(holdsServer);
}

/** Client-only installations have no server beside their other programs. */
function holdsServer(folder: string): boolean {
  return ["postgres", "postgres.exe"].some((name) => existsSync(join(folder, name)));
}

/** Installs PostgreSQL first, where it is missing and that needs no asking. */
export function findOrInstallPostgres(): string | undefined {
  if (!findPostgres() && !process.env.FLOTILLA_POSTGRES) installFromDebian("postgresql");
  return findPostgres();
}

/** A cluster in a temporary folder, on a free loopback port. */
export class TemporaryPostgres {
  private readonly folder = mkdtempSync(join(tmpdir(), "flotilla-postgres-"));
  private readonly user = unprivilegedUser();
  private ended?: Promise<unknown>;
  private databases = 0;

  private constructor(
    private readonly programs: string,
    private readonly port: number,
    private readonly settings: readonly string[],
  ) {}

  /** @param settings Each as `name=value`. The rest keep PostgreSQL's defaults, durability included. */
  static async create(programs: string, ...settings: string[]): Promise<TemporaryPostgres> {
    const cluster = new TemporaryPostgres(programs, await freePort(), settings);
    if (cluster.user) chownSync(cluster.folder, cluster.user.uid, cluster.user.gid);
    await cluster.run("initdb", [
      "--username=flotilla",
      "--auth=trust",
      "--encoding=UTF8",
      "--no-locale",
      "--no-sync",
    ]);
    await cluster.start();
    return cluster;
  }

  /** Makes an empty database, and gives its address. */
  async newDatabase(): Promise<string> {
    const name = `flotilla_${++this.databases}`;
    await query(this.addressOf("postgres"), `create database ${name}`);
    return this.addressOf(name);
  }

  async start(): Promise<void> {
    const place = [`port=${this.port}`, "listen_addresses=127.0.0.1", "unix_socket_directories="];
    const args = ["-D", this.folder, ...[...place, ...this.settings].flatMap((setting) => ["-c", setting])];
    const server = spawn(join(this.programs, "postgres"), args, { ...this.user, cwd: this.folder });
    const quit = (): void => void server.kill("SIGQUIT");
    process.once("exit", quit);
    this.ended = once(server, "close").finally(() => process.off("exit", quit));
    await new Promise<void>((resolve, reject) => {
      let log = "";
      server.stderr.on("data", (text) => {
        log = (log + text).slice(-2000);
        if (log.includes("ready to accept connections")) resolve();
      });
      this.ended?.then(() => reject(new Error(`PostgreSQL did not start: ${log}`)), reject);
    });
  }

  /** Stops as in a crash: with no checkpoint, and no goodbye to its clients. */
  async crash(): Promise<void> {
    if (!this.ended) return;
    await this.run("pg_ctl", ["stop", "--mode=immediate"]);
    await this.ended;
    this.ended = undefined;
  }

  async remove(): Promise<void> {
    await this.crash();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private addressOf(database: string): string {
    return `postgres://flotilla@127.0.0.1:${this.port}/${database}`;
  }

  private async run(program: string, args: readonly string[]): Promise<void> {
    const options = { ...this.user, cwd: this.folder };
    await promisify(execFile)(join(this.programs, program), [...args, "-D", this.folder], options);
  }
}

/** Runs SQL on a connection of its own, and gives the rows. */
export async function query(address: string, text: string): Promise<unknown[]> {
  const client = new pg.Client(address);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}
