import { once } from "node:events";
import type { Server as HttpServer, IncomingMessage } from "node:http";
import { type AddressInfo, createServer, type Socket } from "node:net";
import type { Access } from "../online/network-access.ts";
import { isEverywhere, isLoopback, pageAt } from "./network.ts";
import { ownAddresses } from "./own-addresses.ts";

/** Which of this computer's networks may reach the server. It is never stored, so every start is closed again. */
export class NetworkAccess {
  readonly bound: AddressInfo;
  private chosen?: string;
  private stopListening?: () => void;
  private hasVisitor = false;

  /** @param server It is listening already. */
  constructor(
    private readonly server: HttpServer,
    private readonly report: (line: string) => void,
  ) {
    this.bound = server.address() as AddressInfo;
    const noteVisitor = ({ socket }: IncomingMessage): void => {
      this.hasVisitor ||=
        socket.remoteAddress !== socket.localAddress && !isLoopback(socket.remoteAddress ?? "");
    };
    server.on("request", noteVisitor).on("upgrade", noteVisitor);
  }

  /** Whether only this computer can connect. */
  get isClosed(): boolean {
    return isLoopback(this.bound.address) && !this.stopListening;
  }

  get status(): Access {
    const choices = [...ownAddresses()];
    const chosen = choices.find(({ address }) => address === this.chosen);
    const { hasVisitor } = this;
    if (isEverywhere(this.bound.address))
      return { state: "always", choices, address: (chosen ?? choices[0])?.address, hasVisitor };
    return { state: this.isClosed ? "closed" : "open", choices, address: chosen?.address, hasVisitor };
  }

  /** The page's addresses on the networks that may reach it. The one for links is first. */
  get pages(): string[] {
    if (this.isClosed) return [];
    const { state, choices, address } = this.status;
    const others = state === "always" ? choices.map((choice) => choice.address) : [];
    return address ? [...new Set([address, ...others])].map((own) => pageAt(own, this.bound.port)) : [];
  }

  /** Opens one of this computer's addresses in place of any other. A failure changes nothing. */
  async open(address = ownAddresses()[0]?.address): Promise<Access> {
    if (!address || !ownAddresses().some((own) => own.address === address))
      return { ...this.status, failure: "EADDRNOTAVAIL" };
    if (address === this.chosen) return this.status;
    if (!isEverywhere(this.bound.address)) {
      try {
        const stopListening = await this.listenAlsoOn(address);
        this.stopListening?.();
        this.stopListening = stopListening;
      } catch (error) {
        return { ...this.status, failure: (error as NodeJS.ErrnoException).code };
      }
    }
    this.chosen = address;
    this.hasVisitor = false;
    this.report(`On your network: ${pageAt(address, this.bound.port)}`);
    return this.status;
  }

  /** Also hangs up on the devices that are connected. Their games are stored, and go on when it is opened again. */
  close(): void {
    if (!this.stopListening) return;
    this.stopListening();
    this.stopListening = undefined;
    this.chosen = undefined;
    this.hasVisitor = false;
    this.report("Closed to your network.");
  }

  /** Passes one more address's connections to the same server, and gives a way to end that. */
  private async listenAlsoOn(address: string): Promise<() => void> {
    const sockets = new Set<Socket>();
    // The options are those that Node's HTTP server gives its own sockets.
    const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      sockets.add(socket.on("close", () => sockets.delete(socket)));
      this.server.emit("connection", socket);
    });
    await once(listener.listen(this.bound.port, address), "listening");
    listener.on("error", (error) => this.server.emit("error", error));
    return () => {
      listener.close();
      for (const socket of sockets) socket.destroy();
    };
  }
}
