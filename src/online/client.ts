import { accept, type Result, refuse } from "../core/result.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";
import type { BattleshipMove } from "../games/battleship/rules/state.ts";
import { socketAddress } from "./link.ts";
import type { MatchReport } from "./match-report.ts";
import type { Greeting, Request, ServerMessage } from "./messages.ts";
import { ReconnectingSocket, type SocketConstructor } from "./reconnecting-socket.ts";

/** An address that has never answered is probably wrong, so it is not tried for ever. */
const MOST_FIRST_ATTEMPTS = 4;

/** Everything that a screen shows of a friend match. */
export interface FriendSnapshot {
  /** `closed` is final, and follows a refusal or `close()`. */
  readonly connection: "connecting" | "connected" | "reconnecting" | "closed";
  /** The latest news of the match. It is missing until the seat is taken, and stays while reconnecting. */
  readonly match?: MatchReport;
  /** What has been asked for and not yet acknowledged. It is sent again after reconnecting. */
  readonly pending?: BattleshipMove | { readonly type: "rematch" };
  /** Why the last move was rejected, or why the server is turning the player away for now. */
  readonly problem?: string;
  /** Why there will be no match. Only after `unknown-match` and `seats-taken` is the seat token of no use. */
  readonly refusal?: { readonly code: string; readonly reason: string };
}

export type FriendOptions = {
  readonly WebSocket: SocketConstructor;
  /** The address of the page. */
  readonly page: string;
  /** From `makeSeatToken`, and new for each match. Whoever has it has the seat, so store it first. */
  readonly seatToken: string;
  /** What an earlier visit asked for and never heard back about. */
  readonly request?: Request;
  /** Called after every change, and never from the constructor. */
  onChange(snapshot: FriendSnapshot): void;
} & (
  | {
      /** Creates a match, or returns to the one that this seat token created. */
      readonly rules: Rules;
    }
  | {
      /** Takes the free seat of a match, or returns to this seat token's own. */
      readonly matchToken: string;
    }
);

/** One seat in a friend match, for the page and the terminal alike. It connects and reconnects by itself. */
export class FriendClient {
  private current: FriendSnapshot = { connection: "connecting" };
  private readonly socket: ReconnectingSocket;
  private unacknowledged?: Request;
  private hasHeardServer = false;

  constructor(private readonly options: FriendOptions) {
    this.unacknowledged = options.request;
    this.socket = new ReconnectingSocket(options.WebSocket, socketAddress(options.page), {
      opened: () => this.socket.send(this.greeting()),
      received: (message) =>
        message.ok ? this.receive(message.value) : this.end("malformed", message.reason),
      dropped: (failures) => this.noteDrop(failures),
    });
  }

  get snapshot(): FriendSnapshot {
    return this.current;
  }

  /** What has been asked for and not yet acknowledged, as it is sent. */
  get request(): Request | undefined {
    return this.unacknowledged;
  }

  /**
   * Places the whole fleet (with `ready: true`), fires or resigns. The server's answer comes as a snapshot.
   * One move is pending at a time, though resigning takes the place of any other.
   */
  play(move: BattleshipMove): Result<void> {
    if (this.unacknowledged && move.type !== "resign") return refuse("Your last move is still on its way.");
    return this.ask(({ game, played }) => ({ type: "move", game, played, move }));
  }

  /** Offers a rematch, or accepts the friend's offer. */
  offerRematch(): Result<void> {
    if (this.current.match?.view.status.over === false) return refuse("The game is not over yet.");
    return this.ask(({ game }) => ({ type: "rematch", game }));
  }

  /** Leaves, without resigning: the seat token opens the same seat again. No more changes are reported. */
  close(): void {
    this.socket.close();
    this.unacknowledged = undefined;
    this.current = { ...this.current, connection: "closed", pending: undefined, problem: undefined };
  }

  private ask(requestFor: (match: MatchReport) => Request): Result<void> {
    const { match, connection } = this.current;
    if (!match || connection === "closed") return refuse("You are not connected to a match.");
    this.unacknowledged = requestFor(match);
    if (connection === "connected") this.socket.send(this.unacknowledged);
    this.update({ problem: undefined });
    return accept(undefined);
  }

  private greeting(): Greeting {
    const { options } = this;
    const { seatToken } = options;
    if (this.current.match) return { type: "join", seatToken, matchToken: this.current.match.matchToken };
    if ("rules" in options) return { type: "create", seatToken, rules: options.rules };
    return { type: "join", seatToken, matchToken: options.matchToken };
  }

  private receive(message: ServerMessage): void {
    this.hasHeardServer = true;
    switch (message.type) {
      case "report":
        this.takeReport(message.match);
        break;
      case "rejected":
        if (nameOf(message.request) === nameOf(this.unacknowledged)) this.unacknowledged = undefined;
        this.update({ problem: message.reason });
        break;
      case "refused":
        if (!message.retry) this.end(message.code, message.reason);
        else {
          this.current = { ...this.current, problem: message.reason };
          this.socket.drop();
        }
        break;
      case "pong":
        break;
    }
  }

  private takeReport(match: MatchReport): void {
    if (this.unacknowledged && settles(match, this.unacknowledged)) this.unacknowledged = undefined;
    if (!this.unacknowledged) this.socket.markHealthy();
    else if (this.current.connection !== "connected") this.socket.send(this.unacknowledged);
    this.update({ connection: "connected", match, problem: undefined });
  }

  private noteDrop(failures: number): void {
    if (!this.hasHeardServer && failures >= MOST_FIRST_ATTEMPTS) {
      this.end("unreachable", `No Flotilla server answers at ${new URL(this.options.page).host}.`);
    } else {
      this.update({ connection: this.current.match ? "reconnecting" : "connecting" });
    }
  }

  private end(code: string, reason: string): void {
    this.close();
    this.update({ refusal: { code, reason } });
  }

  private update(change: Partial<FriendSnapshot>): void {
    const request = this.unacknowledged;
    const pending = request?.type === "move" ? request.move : request && { type: request.type };
    this.current = { ...this.current, ...change, pending };
    this.options.onChange(this.current);
  }
}

/** Whether a report shows that a request has been carried out, or that its moment has passed. */
function settles(match: MatchReport, request: Request): boolean {
  if (match.game !== request.game) return true;
  if (request.type === "rematch") return match.rematch.you;
  return match.view.status.over || (request.move.type !== "resign" && match.played > request.played);
}

/** Tells a request from an earlier one whose answer comes late. */
function nameOf(request: Request | undefined): string {
  return request?.type === "move" ? `${request.move.type} ${request.played}` : String(request?.type);
}
