import type { Result } from "../core/result.ts";
import { type ClientMessage, makeMessage, parseServerMessage, type ServerMessage } from "./messages.ts";

/** After this much silence the server is pinged. */
const QUIET_MS = 10_000;
/** A connection that leaves a message unanswered for this long is dead. */
const ANSWER_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** What a browser's WebSocket and the one in `ws` have in common. */
interface Socket {
  addEventListener(type: "message", listener: (event: { readonly data: unknown }) => void): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  send(text: string): void;
  close(): void;
  /** Only in `ws`, whose `close` would keep the process waiting for a dead server. */
  terminate?(): void;
}

export type SocketConstructor = new (address: string) => Socket;

export interface SocketListener {
  opened(): void;
  received(message: Result<ServerMessage>): void;
  /** Told how many connections in a row have failed. Unless it closes the socket, another is tried. */
  dropped(failures: number): void;
}

/** A connection to the server that notices when it has died, and dials again. */
export class ReconnectingSocket {
  private socket?: Socket;
  private isOpen = false;
  private failures = 0;
  /** Whatever is due next: a ping, giving up on an answer, or dialling again. */
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly WebSocket: SocketConstructor,
    private readonly address: string,
    private readonly listener: SocketListener,
  ) {
    this.after(0, () => this.dial());
  }

  send(message: ClientMessage): void {
    if (!this.isOpen) return;
    this.after(ANSWER_MS, () => this.drop());
    this.socket?.send(makeMessage(message));
  }

  /** Says that the connection has done useful work, so the next failure starts the back-off afresh. */
  markHealthy(): void {
    this.failures = 0;
  }

  /** Gives up this connection, and dials again after a pause that doubles with each failure. */
  drop(): void {
    this.close();
    const pause = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // The spread keeps all the players of a restarted server from coming back at the same instant.
    this.after(pause * (0.5 + Math.random() / 2), () => this.dial());
    this.listener.dropped(this.failures);
  }

  close(): void {
    const { socket } = this;
    this.socket = undefined;
    this.isOpen = false;
    clearTimeout(this.timer);
    if (socket?.terminate) socket.terminate();
    else socket?.close();
  }

  private dial(): void {
    this.after(ANSWER_MS, () => this.drop());
    try {
      this.socket = new this.WebSocket(this.address);
    } catch {
      this.drop();
      return;
    }
    const { socket } = this;
    const ifCurrent = (action: () => void): void => {
      if (this.socket === socket) action();
    };
    socket.addEventListener("open", () => ifCurrent(() => this.open()));
    socket.addEventListener("message", ({ data }) => ifCurrent(() => this.receive(String(data))));
    socket.addEventListener("close", () => ifCurrent(() => this.drop()));
    socket.addEventListener("error", () => ifCurrent(() => this.drop()));
  }

  private open(): void {
    this.isOpen = true;
    this.listener.opened();
  }

  private receive(text: string): void {
    this.after(QUIET_MS, () => this.send({ type: "ping" }));
    this.listener.received(parseServerMessage(text));
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}
