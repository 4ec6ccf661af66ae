import { createServer } from "node:http";
import { GameService } from "./game-service.ts";
import { httpListener } from "./http.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { type Addresses, listen } from "./network.ts";
import { Page } from "./page.ts";
import { Placer } from "./placer.ts";
import { SocketGateway } from "./socket-gateway.ts";
import type { StoreLocation } from "./store/store.ts";
import { Warnings } from "./warnings.ts";

export interface ServerOptions {
  /** The folder of the built page. */
  readonly page: string;
  readonly port: number;
  readonly host: string;
  /** The page's address as other people reach it, through a tunnel or proxy. */
  readonly publicUrl?: string;
  readonly store: StoreLocation;
  /** The script and arguments of a thread that calls `servePlacer`. */
  readonly placer: readonly [string, ...string[]];
  readonly limits?: Limits;
  warn(line: string): void;
}

export interface RunningServer extends Addresses {
  /** Finishes the moves that have arrived, tells the players to reconnect, and closes the store. */
  stop(): Promise<void>;
}

/** Serves the built page, and hosts matches and rooms. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, publicUrl, limits = LIMITS } = options;
  const page = new Page(options.page);
  const warnings = new Warnings(options.warn);
  const games = new GameService(store, limits, new Placer(options.placer), warnings);
  const gateway = new SocketGateway(games, limits, warnings, publicUrl);

  const server = createServer();
  const addresses = await listen(server, options.port, options.host);
  server.on("request", httpListener({ page, addresses, publicUrl, isHealthy: () => games.isHealthy() }));
  server.on("upgrade", (request, stream, head) => gateway.upgrade(request, stream, head));
  server.on("error", (error) => warnings.warn("A connection could not be accepted.", error));
  // Whoever names a database wants to hear at once if it cannot be used.
  if ("url" in store) void games.isHealthy();

  return {
    ...addresses,
    async stop() {
      server.close();
      await gateway.close();
      server.closeAllConnections();
      await games.close();
    },
  };
}
