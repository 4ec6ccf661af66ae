import { once } from "node:events";
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Command, Option } from "commander";
import { messageOf } from "../core/result.ts";
import { DEFAULT_PORT } from "../online/port.ts";
import { parsePublicUrl } from "../online/public-url.ts";
import type { RunningServer, ServerOptions } from "../server/server.ts";
import { readOption, wholeNumberOption } from "../terminal/options.ts";

interface WebOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
  readonly database?: string;
  readonly publicUrl?: string;
  /** Whether a double click started it, so that nobody is there to type an option. */
  readonly window?: boolean;
}

/** Every acknowledged move is committed already, so a database that hangs need not be waited for. */
const LONGEST_STOP_MS = 8000;

const LOOPBACK = "127.0.0.1";
/** How many further ports a double click tries. */
const SPARE_PORTS = 10;

const PLACER_COMMAND = "web-placer";

const EXAMPLES = `
Examples:
  flotilla web
  flotilla web --host 0.0.0.0
  flotilla web --public-url https://games.example/flotilla/
  flotilla web --no-open --database postgres://flotilla@localhost/flotilla`;

export function declareWebCommand(program: Command): void {
  program
    .command("web")
    .description("serve the games to a browser, and host matches and rooms")
    .option("--port <N>", "port to listen on; 0 picks a free one", wholeNumberOption(0, 65_535), DEFAULT_PORT)
    .option("--host <H>", "address to listen on; 0.0.0.0 opens it to your network", LOOPBACK)
    .option("--no-open", "do not open a browser")
    .option("--database <URL>", "keep matches and rooms in PostgreSQL; DATABASE_URL does the same")
    .option(
      "--public-url <URL>",
      "the address to put in links, behind a tunnel or proxy",
      readOption(parsePublicUrl),
    )
    .addOption(new Option("--window").hideHelp())
    .addHelpText("after", EXAMPLES)
    .action(serve);
  program.command(PLACER_COMMAND, { hidden: true }).action(async () => {
    (await import("../server/jobs.ts")).serveJobs();
  });
}

async function serve(options: WebOptions, command: Command): Promise<void> {
  const { port, host, open, database, publicUrl } = options;
  const urlSource = database ? "--database" : "DATABASE_URL";
  const url = (database ?? process.env.DATABASE_URL)?.trim();
  // The address may hold a password, so no message repeats it.
  if (url && !/^postgres(ql)?:\/\//.test(url)) {
    command.error(`error: ${urlSource} must start with postgres://`);
  }
  if (host.trim() === "") command.error("error: --host is empty. Use 0.0.0.0 to listen on every address.");
  const [{ dataFolder }, v8] = await Promise.all([import("./data-folder.ts"), import("node:v8")]);
  // Every move leaves the state before it as garbage, and V8 would let the heap grow fourfold before collecting.
  v8.setFlagsFromString("--heap-growing-percent=100");
  const script = realpathSync(process.argv[1] ?? ".");
  const path = join(dataFolder(), "matches.sqlite");
  const server = await startOrFind(options, {
    page: join(dirname(script), "web"),
    placer: [script, PLACER_COMMAND],
    port,
    host,
    publicUrl,
    store: url ? { url } : { path },
    warn: (line) => console.error(`flotilla: ${line}`),
    report: console.log,
  });
  if (typeof server === "string") {
    console.log(`Flotilla is running already, at ${server}`);
    return openBrowser(server);
  }
  stopOnSignal(server, options.window);
  // The games go on when whatever was reading the output has gone.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners("error").on("error", () => {});
  console.log(`Flotilla is at ${server.address}`);
  for (const address of server.network) console.log(`On your network: ${address}`);
  if (publicUrl) console.log(`Links lead to ${publicUrl}`);
  console.log(`Matches and rooms are kept in ${url ? `${tellDatabase(url)}, as ${urlSource} asks.` : path}`);
  if (options.window) {
    if (port !== 0 && server.port !== port) console.log(`\n${tellOtherPort(port, server.port)}`);
    console.log("\nKeep this window open while you play.\nTo stop Flotilla, close it, or press Ctrl-C.");
  } else {
    console.log("Press Ctrl-C to stop.");
  }
  if (open) await openBrowser(server.address);
}

/** Starts a server, or gives the address of one that holds the port and will do as well. */
async function startOrFind(asked: WebOptions, options: ServerOptions): Promise<RunningServer | string> {
  const [{ startServer }, { PortRefused, pageAt }, { findServer }] = await Promise.all([
    import("../server/server.ts"),
    import("../server/network.ts"),
    import("../online/discovery.ts"),
  ]);
  const wantsOnlyThePage = asked.open && asked.host === LOOPBACK && !asked.database && !asked.publicUrl;
  const lastPort = asked.port + (asked.window ? SPARE_PORTS : 0);
  for (let port = asked.port; ; port++) {
    try {
      return await startServer({ ...options, port });
    } catch (error) {
      if (!(error instanceof PortRefused)) throw error;
      const page = pageAt(LOOPBACK, port);
      if (wantsOnlyThePage && typeof (await findServer(page)) === "object") return page;
      if (port === lastPort) throw error;
    }
  }
}

function tellOtherPort(usual: number, used: number): string {
  return [
    `Port ${usual} is already in use by another program, so Flotilla is using port ${used}.`,
    `Your browser keeps games for each port apart. To get back to those from port ${usual},`,
    "close that program and start Flotilla again.",
  ].join("\n");
}

/** Leaves out the password, and so all of an address in which a stray character may have moved it. */
function tellDatabase(url: string): string {
  if (!URL.canParse(url)) return "PostgreSQL";
  const { host, pathname, search, hash } = new URL(url);
  return (pathname + search + hash).includes("@") ? "PostgreSQL" : `PostgreSQL at ${host}${pathname}`;
}

function stopOnSignal(server: RunningServer, isInWindow?: boolean): void {
  let isStopping = false;
  const stop = (status: number): void => {
    // npm passes on a Ctrl-C that the terminal has already sent, so a second signal is not impatience.
    if (isStopping) return;
    isStopping = true;
    const exit = (): never => process.exit(status);
    setTimeout(exit, LONGEST_STOP_MS);
    server.stop().then(exit, exit);
  };
  process.on("SIGINT", () => stop(130)).on("SIGTERM", () => stop(0));
  // Its window has been closed.
  if (isInWindow) process.on("SIGHUP", () => stop(0));
}

async function openBrowser(address: string): Promise<void> {
  const explain = (cause: string): void =>
    console.error(`flotilla: No browser could be opened, so open that address yourself. ${cause}`);
  try {
    const { default: open } = await import("open");
    const opener = await open(address);
    // On Windows it has ended by now.
    const [status] = opener.exitCode === null ? await once(opener, "exit") : [opener.exitCode];
    if (status) explain(`The program that opens it ended with status ${status}.`);
  } catch (error) {
    explain(messageOf(error));
  }
}
