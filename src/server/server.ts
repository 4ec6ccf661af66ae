import { createServer } from "node:http";
import { startControls } from "./controls.ts";
import { GameService } from "./game-service.ts";
import { httpListener } from "./http.ts";
import type { ThreadCommand } from "./job-thread.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { listen } from "./network.ts";
import { NetworkAccess } from "./network-access.ts";
import { Page } from "./page.ts";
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
  readonly placer: ThreadCommand;
  readonly limits?: Limits;
  warn(line: string): void;
  /** Hears when the server is opened to a network, or closed. */
  report?(line: string): void;
}

export interface RunningServer {
  /** The page's address on this computer. */
  readonly address: string;
  readonly port: number;
  /** Its addresses on the local networks, when it was started on them all. The likeliest is first. */
  readonly network: readonly string[];
  /** Finishes the moves that have arrived, tells the players to reconnect, and closes the store. */
  stop(): Promise<void>;
}

/** Serves the built page, and hosts matches and rooms. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, publicUrl, limits = LIMITS } = options;
  const page = new Page(options.page);
  const warnings = new Warnings(options.warn);
  const games = new GameService(store, limits, options.placer, warnings);
  const gateway = new SocketGateway(games, limits, warnings, publicUrl);

  const server = createServer();
  const address = await listen(server, options.port, options.host);
  const access = new NetworkAccess(server, options.report ?? (() => {}));
  // With a public address, links work already.
  const controls = publicUrl ? undefined : await startControls(access);
  const isHealthy = (): Promise<boolean> => games.isHealthy();
  server.on("request", httpListener({ page, access, controls: controls?.address, publicUrl, isHealthy }));
  server.on("upgrade", (request, stream, head) => gateway.upgrade(request, stream, head));
  server.on("error", (error) => warnings.warn("A connection could not be accepted.", error));
  // Whoever names a database wants to hear at once if it cannot be used.
  if ("url" in store) void games.isHealthy();

  return {
    address,
    port: access.bound.port,
    network: access.pages,
    async stop() {
      server.close();
      controls?.close();
      await gateway.close();
      access.close();
      server.closeAllConnections();
      await games.close();
    },
  };
}
