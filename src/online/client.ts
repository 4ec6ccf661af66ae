import { translatedReason } from "../core/messages.ts";
import { accept, type Result, refuse } from "../core/result.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";
import type { BattleshipMove } from "../games/battleship/rules/state.ts";
import { type Clock, deadlineIn } from "./clock.ts";
import { type MatchReport, withEnemyName } from "./match-report.ts";
import type { Greeting, ServerMessage } from "./messages.ts";
import type { Phrase } from "./phrases.ts";
import type { Request } from "./requests.ts";
import { type ClientOptions, type ConnectionSnapshot, ServerClient } from "./server-client.ts";

/** Long enough for a move to reach the server. */
const LAST_MOMENT_MS = 1500;

interface MatchNews {
  /** The latest news of the match. It is missing until the seat is taken, and stays while reconnecting. */
  readonly match?: MatchReport;
  /** When the clock runs out, by this device's `Date.now()`. Missing while no clock runs. */
  readonly deadline?: number;
  /** What has been asked for and not yet acknowledged. It is sent again after reconnecting. */
  readonly pending?: BattleshipMove | { readonly type: "rematch" } | { readonly type: "rules" };
}

/** Everything that a screen shows of a match. */
export type FriendSnapshot = ConnectionSnapshot & MatchNews;

export type FriendOptions = ClientOptions<FriendSnapshot> & {
  /** From `makeSeatToken`, and new for each match. Whoever has it has the seat, so store it first. */
  readonly seatToken: string;
  /** What an earlier visit asked for and never heard back about. */
  readonly request?: Request;
  /** In a room. */
  readonly enemyName?: string;
  /** Called just before the clock runs out. */
  onLastMoment?(): void;
} & (
    | {
        /** Creates a match, or returns to the one that this seat token created. */
        readonly rules: Rules;
        readonly clock?: Clock;
      }
    | {
        /** Takes the free seat of a match, or returns to this seat token's own. */
        readonly matchToken: string;
      }
  );

/** One seat in a match, for the page and the terminal alike. It connects and reconnects by itself. */
export class FriendClient extends ServerClient<MatchNews> {
  private unacknowledged?: Request;
  private lastMoment?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: FriendOptions) {
    super(options);
    this.unacknowledged = options.request;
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
    if (this.unacknowledged && move.type !== "resign")
      return refuse("move-pending", "Your last move is still on its way.");
    return this.ask(({ game, played }) => ({ type: "move", game, played, move }));
  }

  /** Offers a rematch, or accepts the friend's offer. */
  offerRematch(): Result<void> {
    if (this.snapshot.match?.view.status.over === false)
      return refuse("game-not-over", "The game is not over yet.");
    return this.ask(({ game }) => ({ type: "rematch", game }));
  }

  /** The host's, until the first shot. The link stays the same, and both fleets are placed afresh. */
  changeRules(rules: Rules, clock?: Clock): Result<void> {
    return this.ask(({ game, revision = 0 }) => ({ type: "rules", game, revision, rules, clock }));
  }

  /** A phrase is not worth sending late, so one that is lost on its way stays lost. */
  say(phrase: Phrase): Result<void> {
    const { match, connection } = this.snapshot;
    if (!match || connection !== "connected")
      return refuse("not-in-match", "You are not connected to a match.");
    if (!match.phrases?.left)
      return refuse("no-phrases-left", "You have said all that you can in this game.");
    this.socket.send({ type: "say", phrase });
    return accept(undefined);
  }

  override close(): void {
    this.unacknowledged = undefined;
    clearTimeout(this.lastMoment);
    super.close();
  }

  protected greeting(): Greeting {
    const { options } = this;
    const seat = { seatToken: options.seatToken, newShotsOnly: true };
    const { match } = this.snapshot;
    if (match) return { type: "join", ...seat, matchToken: match.matchToken };
    if ("rules" in options) return { type: "create", ...seat, rules: options.rules, clock: options.clock };
    return { type: "join", ...seat, matchToken: options.matchToken };
  }

  protected receive(message: ServerMessage): void {
    if (message.type === "report") this.takeReport(withEnemyName(message.match, this.options.enemyName));
    if (message.type !== "rejected") return;
    if (nameOf(message.request) === nameOf(this.unacknowledged)) this.unacknowledged = undefined;
    this.update({ problem: translatedReason(message) });
  }

  protected override update(state: Partial<ConnectionSnapshot>, news?: MatchNews): void {
    const request = this.unacknowledged;
    const pending = request?.type === "move" ? request.move : request && { type: request.type };
    super.update(state, { ...news, pending });
  }

  private ask(requestFor: (match: MatchReport) => Request): Result<void> {
    const { match, connection } = this.snapshot;
    if (!match || connection === "closed") return refuse("not-in-match", "You are not connected to a match.");
    this.unacknowledged = requestFor(match);
    if (connection === "connected") this.socket.send(this.unacknowledged);
    this.update({ problem: undefined });
    return accept(undefined);
  }

  private takeReport(match: MatchReport): void {
    const before = this.snapshot.match ?? match;
    if (this.unacknowledged && (match.revision !== before.revision || settles(match, this.unacknowledged)))
      this.unacknowledged = undefined;
    if (!this.unacknowledged) this.socket.markHealthy();
    else if (this.snapshot.connection !== "connected") this.socket.send(this.unacknowledged);
    const msLeft = match.clock?.msLeft;
    clearTimeout(this.lastMoment);
    if (msLeft) {
      const wait = Math.max(0, msLeft - LAST_MOMENT_MS);
      this.lastMoment = setTimeout(() => this.options.onLastMoment?.(), wait);
    }
    const deadline = deadlineIn(msLeft);
    this.update({ connection: "connected", problem: undefined }, { match, deadline });
  }
}

/** Whether a report shows that a request has been carried out, or that its moment has passed. */
function settles(match: MatchReport, request: Request): boolean {
  if (match.game !== request.game) return true;
  if (request.type === "rematch") return match.rematch.you;
  if (request.type === "rules") return (match.revision ?? 0) > request.revision;
  return match.view.status.over || (request.move.type !== "resign" && match.played > request.played);
}

/** Tells a request from an earlier one whose answer comes late. */
function nameOf(request: Request | undefined): string {
  return request?.type === "move" ? `${request.move.type} ${request.played}` : String(request?.type);
}
