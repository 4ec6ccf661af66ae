import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { messageOf } from "../core/result.ts";
import { DEFAULT_PORT } from "../online/port.ts";
import { parsePublicUrl } from "../online/public-url.ts";
import type { RunningServer } from "../server/server.ts";
import { readOption, wholeNumberOption } from "../terminal/options.ts";

interface WebOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
  readonly database?: string;
  readonly publicUrl?: string;
}

/** Every acknowledged move is committed already, so a database that hangs need not be waited for. */
const LONGEST_STOP_MS = 8000;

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
    .option("--host <H>", "address to listen on; 0.0.0.0 opens it to your network", "127.0.0.1")
    .option("--no-open", "do not open a browser")
    .option("--database <URL>", "keep matches and rooms in PostgreSQL; DATABASE_URL does the same")
    .option(
      "--public-url <URL>",
      "the address to put in links, behind a tunnel or proxy",
      readOption(parsePublicUrl),
    )
    .addHelpText("after", EXAMPLES)
    .action(serve);
  program.command(PLACER_COMMAND, { hidden: true }).action(async () => {
    (await import("../server/placer.ts")).servePlacer();
  });
}

async function serve({ port, host, open, database, publicUrl }: WebOptions, command: Command): Promise<void> {
  const url = (database ?? process.env.DATABASE_URL)?.trim();
  // The address may hold a password, so no message repeats it.
  if (url && !/^postgres(ql)?:\/\//.test(url)) {
    command.error(`error: ${database ? "--database" : "DATABASE_URL"} must start with postgres://`);
  }
  if (host.trim() === "") command.error("error: --host is empty. Use 0.0.0.0 to listen on every address.");
  const [{ startServer }, { dataFolder }, v8] = await Promise.all([
    import("../server/server.ts"),
    import("./data-folder.ts"),
    import("node:v8"),
  ]);
  // Every move leaves the state before it as garbage, and V8 would let the heap grow fourfold before collecting.
  v8.setFlagsFromString("--heap-growing-percent=100");
  const script = realpathSync(process.argv[1] ?? ".");
  const server = await startServer({
    page: join(dirname(script), "web"),
    placer: [script, PLACER_COMMAND],
    port,
    host,
    publicUrl,
    store: url ? { url } : { path: join(dataFolder(), "matches.sqlite") },
    warn: (line) => console.error(`flotilla: ${line}`),
  });
  stopOnSignal(server);
  // The games go on when whatever was reading the output has gone.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners("error").on("error", () => {});
  console.log(`Flotilla is at ${server.address}`);
  for (const address of server.network) console.log(`On your network: ${address}`);
  if (publicUrl) console.log(`Links lead to ${publicUrl}`);
  console.log("Press Ctrl-C to stop.");
  if (open) await openBrowser(server.address);
}

function stopOnSignal(server: RunningServer): void {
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
}

async function openBrowser(address: string): Promise<void> {
  const explain = (cause: string): void =>
    console.error(`flotilla: No browser could be opened, so open that address yourself. ${cause}`);
  try {
    const { default: open } = await import("open");
    (await open(address)).on("exit", (status) => {
      if (status) explain(`The program that opens it ended with status ${status}.`);
    });
  } catch (error) {
    explain(messageOf(error));
  }
}
