import { t, translatedReason } from "../core/messages.ts";
import { ABOUT_PATH, socketAddress } from "./link.ts";
import {
  CarriedShots,
  type ClientMessage,
  type Greeting,
  makeMessage,
  parseServerMessage,
  type ServerMessage,
} from "./messages.ts";

/** After this much silence the server is pinged. */
const QUIET_MS = 10_000;
/** A connection that leaves a message unanswered for this long is dead. */
const ANSWER_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** An address that has never answered is probably wrong, so it is not tried for ever. */
const MOST_FIRST_ATTEMPTS = 4;

/** What a browser's WebSocket and the one in `ws` have in common. */
interface Socket {
  addEventListener(type: "message", listener: (event: { readonly data: unknown }) => void): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  send(text: string): void;
  close(): void;
  /** Only in `ws`, whose `close` would keep the process waiting for a dead server. */
  terminate?(): void;
}

/** A server, and how to reach it. */
export interface ServerAccess {
  /** The address of the page. */
  readonly page: string;
  readonly WebSocket: new (address: string) => Socket;
  /** Goes on dialling a server that has never answered, and says so as a `problem`. */
  readonly isPatient?: boolean;
}

export interface ConnectionState {
  /** `closed` is final, and follows a refusal or `close()`. */
  readonly connection: "connecting" | "connected" | "reconnecting" | "closed";
  /** Why the last move was rejected, or why the server is turning the player away for now. */
  readonly problem?: string;
  /** Why it has given up. */
  readonly refusal?: { readonly code: string; readonly reason: string };
}

/** A match, a room or a spectator, as its connection sees it. */
interface Owner {
  greeting(): Greeting;
  /** @param isFirst Whether it is the first answer since dialling. */
  receive(message: ServerMessage, isFirst: boolean): void;
  /** What must be sent again after reconnecting. */
  unanswered?(): ClientMessage[];
  /** Follows every message and every change of the state. */
  changed(): void;
}

/** A connection to the server that greets it, notices when it has died, and dials again. */
export class ServerConnection {
  state: ConnectionState = { connection: "connecting" };
  private socket?: Socket;
  private readonly shots = new CarriedShots();
  private failures = 0;
  private hasHeardServer = false;
  /** Whatever is due next: a ping, giving up on an answer, or dialling again. */
  private timer?: ReturnType<typeof setTimeout>;
  private knocking?: AbortController;

  constructor(
    private readonly server: ServerAccess,
    private readonly owner: Owner,
  ) {
    this.after(0, () => this.dial());
  }

  /** Sends nothing unless it is connected. */
  send(message: ClientMessage): void {
    if (this.state.connection !== "connected") return;
    this.state = { connection: "connected" };
    this.transmit(message);
  }

  close(refusal = this.state.refusal): void {
    if (this.state.connection === "closed") return;
    this.hangUp();
    this.state = { connection: "closed", refusal };
    this.owner.changed();
  }

  private dial(): void {
    this.after(ANSWER_MS, () => this.drop());
    try {
      this.socket = new this.server.WebSocket(socketAddress(this.server.page));
    } catch {
      this.drop();
      return;
    }
    const { socket } = this;
    const ifCurrent = (action: () => void): void => {
      if (this.socket === socket) action();
    };
    socket.addEventListener("open", () => ifCurrent(() => this.transmit(this.owner.greeting())));
    socket.addEventListener("message", ({ data }) => ifCurrent(() => this.receive(String(data))));
    socket.addEventListener("close", () => ifCurrent(() => this.drop()));
    socket.addEventListener("error", () => ifCurrent(() => this.drop()));
  }

  /** After failed sockets Firefox holds the next back for up to a minute, so only a server that answers is dialled. */
  private async redial(): Promise<void> {
    this.after(ANSWER_MS, () => this.drop());
    this.knocking = new AbortController();
    const { signal } = this.knocking;
    const address = new URL(ABOUT_PATH, this.server.page);
    const [knock] = await Promise.allSettled([
      fetch(address, { method: "HEAD", redirect: "manual", signal }),
    ]);
    if (signal.aborted) return;
    // From 500 up is how a proxy says that the server behind it is down.
    if (knock.status === "fulfilled" && knock.value.status < 500) this.dial();
    else this.drop();
  }

  private receive(text: string): void {
    this.after(QUIET_MS, () => this.transmit({ type: "ping" }));
    this.hasHeardServer = true;
    const parsed = parseServerMessage(text);
    if (!parsed.ok) this.close({ code: "malformed", reason: parsed.reason });
    else if (parsed.value.type === "refused") this.takeRefusal(parsed.value);
    else if (parsed.value.type !== "pong") this.takeAnswer(this.shots.putBack(parsed.value));
  }

  private takeAnswer(message: ServerMessage): void {
    const isFirst = this.state.connection !== "connected";
    const problem = message.type === "rejected" ? translatedReason(message) : undefined;
    this.state = { connection: "connected", problem };
    this.owner.receive(message, isFirst);
    const unanswered = this.owner.unanswered?.() ?? [];
    if (isFirst) for (const request of unanswered) this.transmit(request);
    // A request that breaks every connection must not be repeated at full speed.
    if (unanswered.length === 0) this.failures = 0;
    this.owner.changed();
  }

  private takeRefusal(refused: Extract<ServerMessage, { type: "refused" }>): void {
    const { code, detail = code, retry } = refused;
    const reason = translatedReason({ ...refused, code: detail });
    if (!retry) this.close({ code, reason });
    // Moving to the next public room is nothing that a player need hear of.
    else this.drop(code === "renewed" ? undefined : reason);
  }

  /** Gives up this socket, and dials again after a pause that doubles with each failure. */
  private drop(problem = this.state.problem): void {
    this.hangUp();
    const pause = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    const isUnreachable = !this.hasHeardServer && this.failures >= MOST_FIRST_ATTEMPTS;
    const reason = t("No Flotilla server answers at {host}.", { host: new URL(this.server.page).host });
    if (isUnreachable && !this.server.isPatient) {
      this.close({ code: "unreachable", reason });
      return;
    }
    // The spread keeps all the players of a restarted server from coming back at the same instant.
    this.after(pause * (0.5 + Math.random() / 2), () => this.redial());
    const connection = this.state.connection === "connecting" ? "connecting" : "reconnecting";
    this.state = { connection, problem: isUnreachable ? reason : problem };
    this.owner.changed();
  }

  private hangUp(): void {
    const { socket } = this;
    this.socket = undefined;
    clearTimeout(this.timer);
    this.knocking?.abort();
    if (socket?.terminate) socket.terminate();
    else socket?.close();
  }

  private transmit(message: ClientMessage): void {
    this.after(ANSWER_MS, () => this.drop());
    this.socket?.send(makeMessage(message));
  }

  private after(milliseconds: number, action: () => unknown): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}
