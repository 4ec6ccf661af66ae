import { mayMove } from "../../../core/game.ts";
import { Random } from "../../../core/random.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import { Fleet } from "../../../games/battleship/rules/fleet.ts";
import { type Battleship, battleship } from "../../../games/battleship/rules/game.ts";
import type { Rules } from "../../../games/battleship/rules/rules.ts";
import type { BattleshipMove } from "../../../games/battleship/rules/state.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import { FriendClient, type FriendSnapshot } from "../../../online/client.ts";
import type { Clock } from "../../../online/clock.ts";
import { makeLink } from "../../../online/link.ts";
import { type MatchReport, ownRecord } from "../../../online/match-report.ts";
import type { SocketConstructor } from "../../../online/reconnecting-socket.ts";
import { makeSeatToken } from "../../../online/tokens.ts";
import { LiveGame, type Snapshot } from "../../live-game.ts";
import type { History } from "../../storage/history.ts";
import { outcomeOf } from "../../storage/saved-game.ts";
import { type HeldSeat, heldSeats, holdSeat } from "./seats.ts";

/** A match to take a seat in, or the rules of a new one, at the address of a page. */
export type MatchChoice = {
  readonly page: string;
  /** Goes on dialling a server that has never answered. */
  readonly isPatient?: boolean;
  /** For a room's game: the token that holds the player's place there, the room's link and the opponent's name. */
  readonly room?: { readonly seatToken: string; readonly link: string; readonly enemyName: string };
} & ({ readonly matchToken: string } | { readonly rules: Rules; readonly clock?: Clock });

/** After these, the match will never go on. */
const FINAL_REFUSALS = ["unknown-match", "seats-taken", "stopped"];

/** The seat that this device holds in a match, if any. */
export function seatIn({ storage }: History, choice: MatchChoice): HeldSeat | undefined {
  const matchToken = "matchToken" in choice ? choice.matchToken : undefined;
  const { origin } = new URL(choice.page);
  return heldSeats(storage).find(
    (seat) =>
      seat.matchToken === matchToken &&
      new URL(seat.page).origin === origin &&
      (!choice.room || seat.seatToken === choice.room.seatToken),
  );
}

/** A match with a friend, which is a game and its rematches. It keeps the seat, and each game in the history. */
export class FriendMatch {
  readonly client: FriendClient;
  /** The game in hand, once the seat is taken. A rematch brings a new one, as does a change of rules. */
  game?: RemoteGame;
  seat: HeldSeat;
  readonly enemyName?: string;

  /** @param onChange Called after every change, and never from the constructor. */
  constructor(
    private readonly history: History,
    choice: MatchChoice,
    WebSocket: SocketConstructor,
    onChange: (snapshot: FriendSnapshot) => void,
  ) {
    const matchToken = "matchToken" in choice ? choice.matchToken : undefined;
    const { page, room } = choice;
    this.enemyName = room?.enemyName;
    const seatToken = room?.seatToken ?? makeSeatToken();
    this.seat = seatIn(history, choice) ?? { seatToken, page, matchToken, room: room?.link };
    // It is stored before it is used, so that a lost reply cannot lose the seat.
    holdSeat(history.storage, this.seat);
    this.client = new FriendClient({
      ...choice,
      enemyName: this.enemyName,
      WebSocket,
      seatToken: this.seat.seatToken,
      request: this.seat.request,
      onLastMoment: () => this.sendDraft(),
      onChange: (snapshot) => {
        this.follow(snapshot);
        onChange(snapshot);
      },
    });
  }

  /** Leaves, and lets whoever follows the game know. */
  close(): void {
    this.client.close();
    const { match } = this.client.snapshot;
    if (match) this.game?.follow(match);
  }

  keep(changes: Partial<HeldSeat>): void {
    const seat = { ...this.seat, ...changes };
    const { match } = this.client.snapshot;
    this.seat = match ? { ...seat, id: this.keepInHistory(seat, match) } : seat;
    holdSeat(this.history.storage, this.seat);
  }

  /** A whole fleet that only lacks Ready is better than a random one. Any other is refused, as it always is. */
  private sendDraft(): void {
    if (this.seat.draft) this.game?.play({ type: "place", layout: this.seat.draft, ready: true });
  }

  private follow({ match, refusal }: FriendSnapshot): void {
    if (refusal && FINAL_REFUSALS.includes(refusal.code)) this.keep({ waitingFor: undefined });
    // A stopped game has no result and no record, so the history could only offer to continue it for ever.
    if (refusal?.code === "stopped" && this.seat.id) void this.history.remove(this.seat.id);
    if (!match) return;
    const { game, revision, matchToken, view } = match;
    const isNewGame = game !== (this.seat.game ?? game);
    if (isNewGame) this.seat = { ...this.seat, id: undefined, draft: undefined, notes: undefined };
    const hasNewRules = revision !== this.seat.revision;
    if (hasNewRules) this.seat = { ...this.seat, draft: undefined, notes: undefined };
    const { request } = this.client;
    if (!refusal)
      this.keep({
        game,
        revision,
        matchToken,
        request,
        waitingFor: waitingFor(match),
        shots: view.shots.length,
      });
    const before = this.game;
    if (!before || isNewGame || hasNewRules) this.game = new RemoteGame(this, match);
    before?.follow(match);
  }

  /** @returns The game's id, once it has had a move. */
  private keepInHistory(seat: HeldSeat, match: MatchReport): string | undefined {
    if (!seat.id && !seat.draft && match.played === 0 && !match.record) return undefined;
    const begun = this.history.begin(battleship.id);
    const before = seat.id ? this.history.readAtHand(seat.id) : undefined;
    // A finished game changes no more, and must not come back once it has been deleted.
    if (seat.id && match.record && (before?.record || !this.seat.waitingFor)) return seat.id;
    const saved = before ?? { ...begun, id: seat.id ?? begun.id };
    const link = seat.room ?? makeLink({ page: seat.page, matchToken: match.matchToken });
    const outcome = outcomeOf(match.view.status, match.view.seat);
    return this.history.save({ ...saved, link, outcome, record: ownRecord(match) }, saved).id;
  }
}

function waitingFor({ view, friend, rematch }: MatchReport): HeldSeat["waitingFor"] {
  if (view.status.over) return rematch.you || rematch.friend ? "rematch" : undefined;
  if (friend === "awaited") return "friend";
  return view.own.ready && view.enemy.ready ? "shots" : "fleets";
}

/** One game of a friend match. The server holds its secrets, and only the ships being placed are kept here. */
export class RemoteGame extends LiveGame<Battleship> {
  snapshot: Snapshot<Battleship>;

  constructor(
    private readonly match: FriendMatch,
    private report: MatchReport,
  ) {
    super();
    this.snapshot = this.describe();
  }

  play(move: BattleshipMove): Result<unknown> {
    const { rules, status, seat, own } = this.report.view;
    if (move.type === "fire" && !mayMove(status, seat))
      return refuse("fired-out-of-turn", "It is not your turn, so nothing was fired.");
    if (move.type !== "place") return this.match.client.play(move);
    // A fleet on its way to the server is as good as fixed.
    if (own.ready || this.snapshot.pending.length > 0) return refuse("fleet-sent", "Your fleet is fixed.");
    const fleet = Fleet.of(rules, move.layout);
    const checked = fleet.ok && move.ready ? fleet.value.whole() : fleet;
    if (!checked.ok) return checked;
    this.match.keep({ draft: [...move.layout] });
    this.publish(this.describe());
    return move.ready ? this.match.client.play(move) : accept(undefined);
  }

  setNotes(notes: unknown): void {
    this.match.keep({ notes });
    this.publish(this.describe());
  }

  /** It rests on the seat's secret, so the friend cannot work it out. */
  random(occasion: string): Random {
    return new Random(
      `${this.match.seat.seatToken}/${this.report.matchToken}/${this.report.game}/${occasion}`,
    );
  }

  takeHint(): Result<unknown> {
    return refuse("coach-off", "The coach is off until the game ends.");
  }

  /** Takes in the server's latest report, or a change of the connection. */
  follow(report: MatchReport): void {
    // Every report brings its own copy of a finished game, and a review should be worked out once.
    const isSameGame = report.game === this.report.game && report.revision === this.report.revision;
    if (isSameGame && !this.report.record) this.report = report;
    this.publish(this.describe());
  }

  private describe(): Snapshot<Battleship> {
    const { view, record } = this.report;
    const { seat } = this.match;
    const { pending, connection, refusal } = this.match.client.snapshot;
    return {
      seat: view.seat,
      view: withDraft(view, seat),
      status: view.status,
      pending: pending && pending.type !== "rematch" && pending.type !== "rules" ? [pending] : [],
      isBusy: pending !== undefined && connection === "connected",
      notes: seat.notes,
      failure: refusal?.reason,
      record,
    };
  }
}

function withDraft(view: BattleshipView, { draft }: HeldSeat): BattleshipView {
  if (view.own.ready || !draft || !Fleet.of(view.rules, draft).ok) return view;
  const ships = view.own.ships.map((ship, index) => ({ ...ship, placement: draft[index] ?? null }));
  return { ...view, own: { ...view.own, ships } };
}
