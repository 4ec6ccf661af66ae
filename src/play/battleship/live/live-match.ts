import * as v from "valibot";
import { mayMove, otherSeat, PLAYER } from "../../../core/game.ts";
import { parseOptionalName } from "../../../core/name.ts";
import { Random } from "../../../core/random.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import { Fleet } from "../../../games/battleship/rules/fleet.ts";
import { type Battleship, battleship } from "../../../games/battleship/rules/game.ts";
import type { Rules } from "../../../games/battleship/rules/rules.ts";
import type { BattleshipMove } from "../../../games/battleship/rules/state.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import { type Clock, deadlineIn } from "../../../online/clock.ts";
import { type Invitation, makeLink } from "../../../online/link.ts";
import type { MatchReport } from "../../../online/match-report.ts";
import type { Greeting, ServerMessage } from "../../../online/messages.ts";
import { draftSchema, type Phrase, type Request } from "../../../online/requests.ts";
import {
  type ConnectionState,
  type ServerAccess,
  ServerConnection,
} from "../../../online/server-connection.ts";
import { makeSeatToken } from "../../../online/tokens.ts";
import { LiveGame, type Snapshot } from "../../live-game.ts";
import type { History } from "../../storage/history.ts";
import { makeId, outcomeOf } from "../../storage/saved-game.ts";
import { type HeldSeat, holdSeat, isAhead, seatIn, storedSeat } from "./seats.ts";

/** After these, the match will never go on. */
const FINAL_REFUSALS = ["unknown-match", "seats-taken", "seat-moved", "stopped"];

/** The tokens of a link, the rules of a new match, or a seat in a room's game. */
export type MatchChoice =
  | { readonly matchToken: string; readonly seatToken?: string }
  | { readonly rules: Rules; readonly clock?: Clock }
  | { readonly seat: HeldSeat };

type JoinOptions = ServerAccess &
  MatchChoice & {
    /** Leaves the match, also before the seat is taken. */
    readonly signal?: AbortSignal;
    /** Hears why the server is keeping the player waiting for the seat. */
    onProblem?(problem: string | undefined): void;
  };

/** A match at one moment: the server's latest report, with what this device adds to it. */
export interface MatchSnapshot extends Snapshot<Battleship>, MatchReport, ConnectionState {
  /** When the clock runs out, by `performance.now()`. Missing while no clock runs. */
  readonly deadline?: number;
  /** What has been asked for and not yet acknowledged. It is sent again after reconnecting. */
  readonly request?: Request;
}

/**
 * One seat in a match on a server, through all its games. The server holds the secrets; this keeps the seat, the
 * ships being placed, and each game in the history.
 */
export class LiveMatch extends LiveGame<Battleship> {
  /** There is one from the first report on, and nobody is handed the match before that. */
  declare snapshot: MatchSnapshot;
  private readonly connection: ServerConnection;
  private seat: HeldSeat;
  private report?: MatchReport;
  private request?: Request;
  private deadline?: number;
  /** The draft that this connection has sent, as text. */
  private draftSent?: string;

  /** Takes a seat, or returns to the one that this device holds. It settles when the server has answered. */
  static join(history: History, options: JoinOptions): Promise<Result<LiveMatch>> {
    if ("seatToken" in options && options.seatToken) {
      const held = seatIn(history.storage, options);
      if (held?.game && held.seatToken !== options.seatToken)
        return Promise.resolve(
          refuse(
            "other-seat-held",
            "This device holds the other seat in this match. Open the private link on another.",
          ),
        );
    }
    return new Promise((settle) => new LiveMatch(history, options, settle));
  }

  private constructor(
    private readonly history: History,
    private readonly options: JoinOptions,
    private readonly settleJoining: (joined: Result<LiveMatch>) => void,
  ) {
    super();
    this.seat = "seat" in options ? options.seat : seatFor(history, options);
    // It is stored before it is used, so that a lost reply cannot lose the seat.
    this.keep(() => ("seat" in options ? { enemyName: options.seat.enemyName } : {}));
    this.request = this.seat.request;
    this.connection = new ServerConnection(options, {
      greeting: () => this.greeting(),
      receive: (message, isFirst) => this.receive(message, isFirst),
      unanswered: () => (this.request && !this.report?.isPaused ? [this.request] : []),
      changed: () => this.changed(),
    });
    options.signal?.addEventListener("abort", () => this.close());
  }

  /** The address of the server's page. */
  get page(): string {
    return this.seat.page;
  }

  /** Whoever opens it plays in this seat, and sees its fleet. @param page The address that others can reach. */
  privateLink(page = this.page): string {
    return makeLink({ page, matchToken: this.snapshot.matchToken, seatToken: this.seat.seatToken });
  }

  /** One move is on its way at a time, though resigning takes the place of any other. */
  play(move: BattleshipMove): Result<unknown> {
    const { view, status, seat, game, played } = this.snapshot;
    if (move.type === "fire" && !mayMove(status, seat))
      return refuse("fired-out-of-turn", "It is not your turn, so nothing was fired.");
    if (move.type === "place") {
      // A fleet on its way to the server is as good as fixed.
      if (view.own.ready || this.request?.type === "move")
        return refuse("fleet-sent", "Your fleet is fixed.");
      const fleet = Fleet.of(view.rules, move.layout);
      const checked = fleet.ok && move.ready ? fleet.value.whole() : fleet;
      if (!checked.ok) return checked;
      this.change({ draft: [...move.layout] });
      if (!move.ready) return accept(undefined);
    }
    if (this.request && move.type !== "resign")
      return refuse("move-pending", "Your last move is still on its way.");
    return this.ask({ type: "move", game, played, move });
  }

  /** Offers a rematch, or accepts the friend's offer. */
  offerRematch(): Result<unknown> {
    const { status, game } = this.snapshot;
    return status.over
      ? this.ask({ type: "rematch", game })
      : refuse("game-not-over", "The game is not over yet.");
  }

  /** The host's, until the first shot. The link stays the same, and both fleets are placed afresh. */
  changeRules(rules: Rules, clock?: Clock): Result<unknown> {
    const { game, revision = 0 } = this.snapshot;
    return this.ask({ type: "rules", game, revision, rules, clock });
  }

  /** A phrase is not worth sending late, so one that is lost on its way stays lost. */
  say(phrase: Phrase): Result<unknown> {
    const { connection, phrases } = this.snapshot;
    if (connection !== "connected") return notInMatch();
    if (phrases.left === 0) return refuse("no-phrases-left", "You have said all that you can in this game.");
    return accept(this.connection.send({ type: "say", phrase }));
  }

  /** Tells the friend what to call this player. An empty name takes it back. */
  giveName(text: string): Result<string> {
    const { connection, names } = this.snapshot;
    const name = parseOptionalName(text);
    if (!name.ok || name.value === (names?.you ?? "")) return name;
    if (connection !== "connected") return notInMatch();
    if (!names?.changesLeft) return refuse("name-fixed", "Your name in this match cannot be changed.");
    this.connection.send({ type: "name", name: name.value });
    return name;
  }

  setNotes(notes: unknown): void {
    this.change({ notes });
  }

  /** It rests on the seat's secret, so the opponent cannot work it out. */
  random(occasion: string): Random {
    const { matchToken, game } = this.snapshot;
    return new Random(`${this.seat.seatToken}/${matchToken}/${game}/${occasion}`);
  }

  takeHint(): Result<unknown> {
    return refuse("coach-off", "The coach is off until the game ends.");
  }

  /** For a room whose host has renamed or removed the opponent. */
  renameEnemy(enemyName: string): void {
    if (enemyName === this.seat.enemyName) return;
    this.report &&= withEnemyName(this.report, enemyName);
    this.change({ enemyName });
  }

  /** Leaves. The seat is kept, and a clock goes on running. */
  close(): void {
    this.connection.close();
  }

  private greeting(): Greeting {
    const { options } = this;
    const { seatToken, matchToken = "" } = this.seat;
    if (matchToken || !("rules" in options))
      return { type: "join", seatToken, matchToken, newShotsOnly: true };
    return { type: "create", seatToken, rules: options.rules, clock: options.clock, newShotsOnly: true };
  }

  private ask(request: Request): Result<unknown> {
    if (this.snapshot.connection === "closed") return notInMatch();
    this.request = request;
    // A move that is made in a pause waits for its end.
    if (!this.snapshot.isPaused) this.connection.send(request);
    return accept(this.change({ request }));
  }

  private receive(message: ServerMessage, isFirst: boolean): void {
    if (message.type === "report") {
      const isResumed = this.report?.isPaused && !message.match.isPaused;
      const { names } = message.match;
      this.takeReport(withEnemyName(message.match, names ? names.friend || undefined : this.seat.enemyName));
      if (isFirst) this.draftSent = undefined;
      else if (isResumed && this.request) this.connection.send(this.request);
      this.sendDraft();
    }
    if (message.type !== "rejected" || message.code === "paused") return;
    const unlessRejected = (request?: Request): Request | undefined =>
      keyOf(request) === keyOf(message.request) ? undefined : request;
    this.request = unlessRejected(this.request);
    this.keep(({ request }) => ({ request: unlessRejected(request) }));
  }

  private takeReport(report: MatchReport): void {
    const before = this.report;
    const { matchToken, game, revision, view, clock } = report;
    // Every report brings its own copy of a finished game, and a review should be worked out once.
    this.report =
      before?.record && isSameGame(before, report) && before.view.enemyName === view.enemyName
        ? { ...report, view: before.view, record: before.record }
        : report;
    this.deadline = deadlineIn(clock?.msLeft);

    if (revision !== (before ?? this.seat).revision || settles(report, this.request))
      this.request = undefined;
    this.keep((held) => {
      const isNewGame = game !== (held.game ?? game);
      const isAfresh = isNewGame || revision !== held.revision;
      const seat = {
        ...held,
        ...(isNewGame && { id: undefined }),
        ...(isAfresh && { draft: undefined, notes: undefined }),
        ...((isAfresh || settles(report, held.request)) && { request: undefined }),
      };
      const news = { matchToken, game, revision, shots: view.shots.length, waitingFor: waitingFor(report) };
      const name = report.names && { enemyName: view.enemyName };
      return { ...seat, ...news, ...name, id: this.keepInHistory(seat) };
    });
  }

  /** Under a clock, the server is kept told of the ships placed and the squares marked so far. */
  private sendDraft(): void {
    const { clock, view, game = 1 } = this.report ?? {};
    const { draft: layout, notes } = this.seat;
    const done = view?.own.ready ? { marked: Object(notes).marked } : { layout };
    const draft = v.safeParse(draftSchema, { type: "draft", game, ...done });
    if (!clock || !draft.success || this.request || view?.status.over) return;
    const text = JSON.stringify(draft.output);
    const isEmpty = !draft.output.layout && !draft.output.marked;
    if (!isEmpty && text !== this.draftSent) this.connection.send(draft.output);
    this.draftSent = text;
  }

  private change(changes: Partial<HeldSeat>): void {
    if (this.snapshot.connection === "closed") return;
    this.keep((held) => ({ ...changes, id: this.keepInHistory({ ...held, ...changes }) }));
    if (this.seat.id && !this.snapshot.status.over) this.history.restore(this.seat.id);
    this.sendDraft();
    this.changed();
  }

  /** Changes the seat as it is stored now. A window that is behind another changes only its own copy. */
  private keep(changesTo: (held: HeldSeat) => Partial<HeldSeat>): void {
    const {
      report,
      history: { storage },
    } = this;
    storage.exclusively(() => {
      const stored = storedSeat(storage, this.seat) ?? this.seat;
      const isBehind = report && isAhead(stored, { ...report, shots: report.view.shots.length });
      const held = isBehind ? this.seat : stored;
      this.seat = { ...held, ...changesTo(held) };
      if (!isBehind) holdSeat(storage, this.seat);
    });
  }

  /** @returns The game's id, once it has had a move. It is the same in every window and on every device. */
  private keepInHistory(seat: HeldSeat): string | undefined {
    const { report, history } = this;
    if (!report || !(seat.id || seat.draft || report.played > 0 || report.record)) return seat.id;
    const { matchToken, game, view } = report;
    const started = new Date(report.startedAt).toISOString();
    const id = seat.id ?? makeId(started, `${matchToken}/${game}/${view.seat}`);
    const stored = history.files.readAtHand(id);
    const record = ownRecord(report);
    // It is written as it begins and as it ends. One whose end has been seen may have been erased since.
    if (stored ? stored.record || !record : seat.id && record && !seat.waitingFor) return id;
    const link = seat.room ?? makeLink({ page: seat.page, matchToken });
    const outcome = outcomeOf(view.status, view.seat);
    history.files.write({ ...history.begin(battleship.id), id, started, link, outcome, record });
    return id;
  }

  private changed(): void {
    const { report, request, deadline } = this;
    const { state } = this.connection;
    const { connection, refusal, problem } = state;
    if (refusal && FINAL_REFUSALS.includes(refusal.code)) this.keep(() => ({ waitingFor: undefined }));
    // A stopped game has no result and no record, so the history could only offer to continue it for ever.
    if (refusal?.code === "stopped" && this.seat.id) this.history.delete(this.seat.id);
    if (!report) {
      if (connection === "closed") this.settleJoining(refusal ? { ok: false, ...refusal } : notInMatch());
      else this.options.onProblem?.(problem);
      return;
    }
    const { view } = report;
    const snapshot: MatchSnapshot = {
      ...report,
      ...state,
      deadline,
      request,
      seat: view.seat,
      view: withDraft(view, this.seat),
      status: view.status,
      pending: request?.type === "move" ? [request.move] : [],
      isBusy: request !== undefined && connection === "connected" && !report.isPaused,
      notes: this.seat.notes,
      failure: refusal?.reason,
    };
    this.publish(snapshot);
    this.settleJoining(accept(this));
  }
}

/** The seat that this device holds in the match, the one that a private link gives it, or a new one. */
function seatFor({ storage }: History, link: Pick<HeldSeat, "page"> & Partial<Invitation>): HeldSeat {
  const { page, matchToken } = link;
  const held = seatIn(storage, { page, matchToken });
  const seatToken = link.seatToken ?? held?.seatToken ?? makeSeatToken();
  return held?.seatToken === seatToken ? held : { page, matchToken, seatToken };
}

/** A rematch brings another game, and so does a change of rules. */
export function isSameGame(one: MatchReport, other: MatchReport): boolean {
  return one.game === other.game && one.revision === other.revision;
}

/** The finished game's record as a file should hold it: with this player in the first seat. */
export function ownRecord({ record, view }: MatchReport): MatchReport["record"] {
  if (!record || view.seat === PLAYER) return record;
  const moves = record.moves.map(({ seat, move }) => ({ seat: otherSeat(seat), move }));
  return { ...record, setup: { ...record.setup, first: otherSeat(record.setup.first) }, moves };
}

/** The server's views and records have no names, so the opponent's is added to them. */
function withEnemyName(report: MatchReport, enemyName: string | undefined): MatchReport {
  if (enemyName === undefined) return report;
  const record = report.record && { ...report.record, setup: { ...report.record.setup, enemyName } };
  return { ...report, view: { ...report.view, enemyName }, record };
}

function withDraft(view: BattleshipView, { draft }: HeldSeat): BattleshipView {
  if (view.own.ready || !draft || !Fleet.of(view.rules, draft).ok) return view;
  const ships = view.own.ships.map((ship, index) => ({ ...ship, placement: draft[index] ?? null }));
  return { ...view, own: { ...view.own, ships } };
}

function waitingFor({ view, friend, rematch }: MatchReport): HeldSeat["waitingFor"] {
  if (view.status.over) return rematch.you || rematch.friend ? "rematch" : undefined;
  if (friend === "awaited") return "friend";
  return view.own.ready && view.enemy.ready ? "shots" : "fleets";
}

/** Whether a report shows that a request has been carried out, or that its moment has passed. */
function settles(report: MatchReport, request: Request | undefined): boolean {
  if (report.game !== request?.game) return true;
  if (request.type === "rematch") return report.rematch.you;
  if (request.type === "rules") return (report.revision ?? 0) > request.revision;
  return report.view.status.over || (request.move.type !== "resign" && report.played > request.played);
}

/** Tells a request from an earlier one whose answer comes late. */
function keyOf(request: Request | undefined): string {
  return request?.type === "move" ? `${request.move.type} ${request.played}` : String(request?.type);
}

function notInMatch(): Result<never> {
  return refuse("not-in-match", "You are not connected to a match.");
}
