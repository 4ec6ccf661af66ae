import type { WebSocket } from "ws";
import {
  CarriedShots,
  type ClientMessage,
  type Greeting,
  isGreeting,
  makeMessage,
  parseClientMessage,
  type ServerMessage,
} from "../online/messages.ts";
import { type Limits, RateLimit } from "./limits.ts";
import type { Client, Destination } from "./logs/active-log.ts";
import { final, REFUSED, type Refused } from "./refusals.ts";

/** A player who has this much unread is not reading. It is sent the whole view when it comes back. */
const MOST_UNREAD_BYTES = 1_000_000;
const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;

export type Admit = (client: Client, greeting: Greeting) => Promise<Destination | undefined>;

/** One socket. It checks each message's size, rate and form, and passes the good ones to its match or room. */
export class Connection implements Client {
  private readonly rate: RateLimit;
  private readonly silenceTimer: NodeJS.Timeout;
  /** Set by the greeting. Later messages wait on it, and so keep their order. */
  private destination?: Promise<Destination | undefined>;
  /** Missing for a client that takes every report whole. */
  private shots?: CarriedShots;
  private hasAnswered = true;
  private isListening = true;

  constructor(
    private readonly socket: WebSocket,
    limits: Limits,
    private readonly admit: Admit,
  ) {
    this.rate = new RateLimit(limits.messageBurst, limits.messagesPerSecond);
    this.silenceTimer = setInterval(() => this.checkAlive(), limits.silenceSeconds * 1000);
    socket.on("message", (data, isBinary) => this.receive(isBinary ? undefined : String(data)));
    socket.on("ping", () => this.isWithinRate());
    socket.on("pong", () => {
      this.hasAnswered = true;
    });
    // After a broken or oversized frame, `ws` itself closes the socket with the code that says so.
    socket.on("error", () => this.leave());
    socket.on("close", () => {
      clearInterval(this.silenceTimer);
      this.leave();
    });
  }

  send(message: ServerMessage): void {
    if (this.socket.bufferedAmount > MOST_UNREAD_BYTES) this.socket.terminate();
    else if (this.socket.readyState === this.socket.OPEN)
      this.socket.send(makeMessage(this.shots?.leaveOut(message) ?? message));
  }

  refuse(refusal: Refused): void {
    this.send(refusal);
    this.socket.close(refusal.retry ? TRY_AGAIN_LATER : POLICY_VIOLATION, refusal.code);
    this.leave();
  }

  /** Takes no more messages, and gives up the seat once those already taken are answered. */
  leave(): void {
    if (this.isListening) void this.destination?.then((destination) => destination?.leave(this));
    this.isListening = false;
  }

  private receive(text: string | undefined): void {
    if (!this.isListening || !this.isWithinRate()) return;
    const message = text === undefined ? undefined : parseClientMessage(text);
    if (message?.ok) this.handle(message.value);
    else this.refuse(message ? final(message, "malformed") : REFUSED.notText);
  }

  private handle(message: ClientMessage): void {
    if (message.type === "ping") {
      this.send({ type: "pong" });
    } else if (isGreeting(message)) {
      if (this.destination) this.refuse(REFUSED.secondGreeting);
      else this.greet(message);
    } else if (this.destination) {
      void this.destination.then((destination) => destination?.receive(this, message));
    } else {
      this.refuse(REFUSED.noGreeting);
    }
  }

  private greet(greeting: Greeting): void {
    if ("newShotsOnly" in greeting && greeting.newShotsOnly) this.shots = new CarriedShots();
    this.destination = this.admit(this, greeting);
  }

  private isWithinRate(): boolean {
    const isAllowed = this.rate.spend();
    if (!isAllowed) this.refuse(REFUSED.tooFast);
    return isAllowed;
  }

  private checkAlive(): void {
    if (!this.hasAnswered || !this.isListening) this.socket.terminate();
    else if (!this.destination) this.refuse(REFUSED.silent);
    else this.socket.ping();
    this.hasAnswered = false;
  }
}
