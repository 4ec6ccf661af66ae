import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";
import { type WebSocket, WebSocketServer } from "ws";
import { quoted } from "../core/text.ts";
import { SOCKET_PATH } from "../online/link.ts";
import { LARGEST_MESSAGE_BYTES } from "../online/messages.ts";
import { Connection } from "./connection.ts";
import type { GameService } from "./game-service.ts";
import { pathOf } from "./http.ts";
import { addressOf, type Limits, type Usage, UsageByAddress } from "./limits.ts";
import { REFUSED } from "./refusals.ts";
import type { Warnings } from "./warnings.ts";

/** How long a stopping server waits for its players to hang up. */
const CLOSING_MS = 1000;

/** Accepts the sockets that the limits allow, and closes them all when the server stops. */
export class SocketGateway {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    // A message somewhat over the limit is read, to be refused in words. Beyond that it is cut off unread.
    maxPayload: 4 * LARGEST_MESSAGE_BYTES,
  });
  private readonly connections = new Set<Connection>();
  private readonly usage: UsageByAddress;

  constructor(
    private readonly games: GameService,
    private readonly limits: Limits,
    private readonly warnings: Warnings,
    private readonly publicUrl?: string,
  ) {
    this.usage = new UsageByAddress(limits);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (pathOf(request) !== `/${SOCKET_PATH}`) {
      refuseUpgrade(stream, 404, "There is no such socket.");
    } else if (isForeign(request, this.publicUrl)) {
      const origin = quoted(String(request.headers.origin));
      this.warnings.warn(
        `Refused a page from ${origin}. If it is yours, have the proxy pass on the Host header, or give --public-url.`,
      );
      refuseUpgrade(stream, 403, "Only Flotilla's own page may connect from a browser.");
    } else {
      this.sockets.handleUpgrade(request, stream, head, (socket) => {
        this.accept(socket, this.usage.at(addressOf(request)));
      });
    }
  }

  /** Answers the moves that have arrived, and then tells every player to come back later. */
  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.sockets.close(resolve));
    this.games.beginStopping();
    for (const connection of this.connections) connection.leave();
    await nextTurn();
    await this.games.idle();
    for (const connection of this.connections) connection.refuse(REFUSED.stopping);
    await Promise.race([closed, pause(CLOSING_MS, undefined, { ref: false })]);
    for (const socket of this.sockets.clients) socket.terminate();
  }

  private accept(socket: WebSocket, usage: Usage): void {
    const connection = new Connection(socket, this.limits, (client, greeting) =>
      this.games.admit(client, greeting, usage),
    );
    if (this.connections.size >= this.limits.connections) {
      connection.refuse(REFUSED.serverFull);
    } else if (usage.connections >= this.limits.connectionsPerAddress) {
      connection.refuse(REFUSED.addressFull);
    } else {
      this.connections.add(connection);
      usage.connections++;
      socket.on("close", () => {
        this.connections.delete(connection);
        usage.connections--;
      });
    }
  }
}

/** A browser always names the page that opens a socket, and no page can set these headers. A terminal names none. */
function isForeign({ headers }: IncomingMessage, publicUrl?: string): boolean {
  if (headers.origin === undefined) return false;
  if (!URL.canParse(headers.origin)) return true;
  const { protocol, host, origin } = new URL(headers.origin);
  if (publicUrl && new URL(publicUrl).origin === origin) return false;
  return ![headers.host, headers["x-forwarded-host"]].some((own) => {
    const address = `${protocol}//${own}`;
    return own !== undefined && URL.canParse(address) && new URL(address).host === host;
  });
}

function refuseUpgrade(stream: Duplex, status: number, reason: string): void {
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Connection: close",
    "Content-Type: text/plain; charset=utf-8",
    `Content-Length: ${Buffer.byteLength(reason)}`,
  ];
  stream.on("error", () => stream.destroy());
  stream.end(`${head.join("\r\n")}\r\n\r\n${reason}`, () => stream.destroy());
}
