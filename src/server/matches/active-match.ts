import { randomUUID } from "node:crypto";
import { otherSeat, type Seat } from "../../core/game.ts";
import { isAmong } from "../../core/grid.ts";
import { Random } from "../../core/random.ts";
import { accept, type Result } from "../../core/result.ts";
import { battleship } from "../../games/battleship/rules/game.ts";
import { cellsMarked } from "../../games/battleship/rules/position.ts";
import type { BattleshipMove } from "../../games/battleship/rules/state.ts";
import type { Draft, Request } from "../../online/requests.ts";
import { ActiveLog, type Client, type LaterMessage, type ServerParts } from "../logs/active-log.ts";
import { DamagedLog, EventLog, UnknownLog } from "../logs/event-log.ts";
import type { Whereabouts } from "../logs/presence.ts";
import { REFUSED } from "../refusals.ts";
import { hashOf } from "../tokens.ts";
import { steadyNow } from "../uptime.ts";
import type { MatchEvent } from "./match-events.ts";
import { type GameResult, MATCH_RULES, type MatchState } from "./match-state.ts";
import { reportForSeat, reportForSpectators } from "./reports.ts";

/** After a break, players have this long to reconnect before their turn starts afresh. A client tries more often. */
const RECONNECTING_MS = 6000;
/** How long the clock waits for a player whose own server has died, while this one has gone on. */
const STRANDED_MS = 120_000;

/** The room that a game belongs to, as the game sees it. */
export interface Follower {
  /** Where a seat's player is connected to the room. */
  whereaboutsOf(seat: Seat): Whereabouts | undefined;
  moved(state: MatchState): void;
  ended(result: GameResult): void;
}

interface Visitor {
  /** The seat. A spectator has none. */
  readonly member?: Seat;
  readonly tokenHash?: string;
  /** What the last report showed, so that only news is sent. */
  reported?: { readonly state: MatchState; readonly rest: string };
}

/** A match with the players and spectators that it has on this server. It also keeps the clock. */
export class ActiveMatch extends ActiveLog<MatchState, MatchEvent, Visitor> {
  protected readonly unknown = REFUSED.unknownMatch;
  private follower?: Follower;
  private turn?: { readonly began: number; readonly heardAt: number };
  private readonly movedHereAt = new Map<Seat, number>();
  /** Each seat's latest. They are not stored, as a client sends its own again when it reconnects. */
  private readonly drafts = new Map<Seat, Draft>();
  /** The seats for which a move is being made. */
  private readonly timingOut = new Set<Seat>();

  constructor(
    private readonly matchToken: string,
    server: ServerParts,
    onClose: () => void,
  ) {
    super(new EventLog(server.store.matches, hashOf(matchToken), MATCH_RULES), server, onClose);
  }

  enter(client: Client, tokenHash: string): void {
    this.workFor(client, async () => {
      await this.log.catchUp();
      const joined = await this.log.commit((state) => state.decideSeating(tokenHash));
      const seat = joined.ok ? joined.value.seatOf(tokenHash) : undefined;
      if (!joined.ok || seat === undefined) return client.refuse(REFUSED.seatsTaken);
      this.noteArrival(joined.value, seat);
      this.visitors.set(client, { member: seat, tokenHash });
      this.presence.count(seat, 1);
    });
  }

  watch(client: Client): void {
    this.workFor(client, async () => {
      await this.log.catchUp();
      this.visitors.set(client, {});
    });
  }

  /** Keeps the match open, and its clock running, for its room. Undefined lets it go. */
  setFollower(follower: Follower | undefined): void {
    this.follower = follower;
    this.enqueue(() => follower && this.log.catchUp());
  }

  /** Ends the game for its room, unless it has ended already. */
  endWith(event: MatchEvent): void {
    this.enqueue(() => this.log.commit((state) => accept(state.outcome ? undefined : event)));
  }

  setPaused(isPaused: boolean): void {
    this.enqueue(() =>
      this.log.commit((state) =>
        accept(state.outcome || state.isPaused === isPaused ? undefined : { type: "pause", isPaused }),
      ),
    );
  }

  /** Gives a seat to another token, and sends away whoever holds it now. It settles once that is done, or has failed. */
  reseat(seat: Seat, tokenHash: string): Promise<void> {
    this.enqueue(() =>
      this.log.commit((state) =>
        accept(state.seatOf(tokenHash) === seat ? undefined : { type: "reseat", seat, tokenHash }),
      ),
    );
    return this.idle;
  }

  /** Has the clock looked at again, as when a player's whereabouts in the room have changed. */
  reconsider(): void {
    this.enqueue(() => {});
  }

  receive(client: Client, message: LaterMessage): void {
    this.workFor(client, async () => {
      const visitor = this.visitors.get(client);
      if (!visitor) return;
      const seat = visitor.member;
      if (seat === undefined || message.type === "act") return client.refuse(REFUSED.outOfPlace);
      if (message.type === "draft") {
        this.drafts.set(seat, message);
        // A client takes silence for a dead connection.
        return client.send({ type: "pong" });
      }
      if (message.type === "say" || message.type === "name") {
        const { limits } = this.server;
        await this.log.commit((state) =>
          message.type === "say"
            ? state.decideSaying(seat, message.phrase, limits)
            : state.decideNaming(seat, message.name, limits),
        );
        visitor.reported = undefined;
        return;
      }
      const outcome = await this.carryOut(seat, message);
      // A report is the acknowledgement, so even a repeated request gets one.
      if (outcome.ok) visitor.reported = undefined;
      else {
        const { code, reason, values } = outcome;
        // What made the request too late comes first, or its report would wipe the reason from the screen.
        if (this.log.state) this.settle(this.log.state);
        client.send({ type: "rejected", request: message, code, reason, values });
      }
    });
  }

  protected override get isInUse(): boolean {
    return super.isInUse || this.follower !== undefined;
  }

  protected settle(state: MatchState): void {
    const deadline = this.keepClock(state);
    for (const [client, { member, tokenHash = "" }] of this.visitors)
      if (member !== undefined && state.seatOf(tokenHash) !== member) client.refuse(REFUSED.seatMoved);
    if (state.game.isStopped) for (const client of this.visitors.keys()) client.refuse(REFUSED.stopped);
    else this.sendReports(state, deadline);
    const { outcome } = state;
    if (outcome) this.follower?.ended(outcome);
    else this.follower?.moved(state);
  }

  protected override fail(error: unknown): void {
    super.fail(error);
    // Otherwise its room could never end.
    if (error instanceof DamagedLog || error instanceof UnknownLog)
      this.follower?.ended({ ending: "stopped" });
  }

  private async carryOut(seat: Seat, request: Request): Promise<Result<unknown>> {
    const { limits, placer } = this.server;
    const decide = (state: MatchState) => state.decide(seat, request, limits);
    const decision = request.type === "rules" ? decide(await this.log.catchUp()) : undefined;
    if (decision?.ok && decision.value?.type === "rules") {
      const fits = await placer.check(decision.value.rules, this.log.id);
      if (!fits.ok) return fits;
    }
    return this.log.commit(decide);
  }

  /** A player who comes from another server may have lost it. That earns one fresh start a turn, and no more. */
  private noteArrival(state: MatchState, seat: Seat): void {
    const whereabouts = this.presence.whereaboutsOf(seat);
    const isFirstInTurn = (this.movedHereAt.get(seat) ?? 0) < state.game.turnBegan;
    if (whereabouts && whereabouts !== "here" && isFirstInTurn) this.movedHereAt.set(seat, steadyNow());
  }

  /**
   * A turn counts from when this server heard of it, which is late if another died with the news. And while no
   * server had the match open, there is no telling whether its players were away or shut out.
   */
  private startOfTurn({ game: { turnBegan, pausedMs = 0 } }: MatchState): number {
    if (this.turn?.began !== turnBegan)
      this.turn = { began: turnBegan, heardAt: this.turn ? steadyNow() : Math.min(turnBegan, steadyNow()) };
    return Math.max(this.turn.heardAt + pausedMs, this.openSince);
  }

  /**
   * Moves for the seats whose time is up. A turn that a server's fault cut into starts afresh, so that it counts
   * against nobody. @returns The next deadline, or Infinity.
   */
  private keepClock(state: MatchState): number {
    const { seats = [], ms = 0 } = state.timedTurn ?? {};
    const [began, upSince] = [this.startOfTurn(state), this.server.uptime.since];
    const start = upSince > began ? upSince + RECONNECTING_MS : began;
    let [next, nextHere] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (const seat of seats) {
      const whereabouts = this.whereaboutsOf(seat);
      const afterStranding = typeof whereabouts === "object" ? whereabouts.strandedAt + STRANDED_MS : 0;
      const deadline = Math.max(start, this.movedHereAt.get(seat) ?? 0, afterStranding) + ms;
      next = Math.min(next, deadline);
      // Only the player's own server knows whether it has been able to take their move.
      if (whereabouts === "elsewhere" || this.timingOut.has(seat)) continue;
      if (deadline <= steadyNow()) this.timeOut(state, seat);
      else nextHere = Math.min(nextHere, deadline);
    }
    this.wakeAt(nextHere);
    return next;
  }

  private whereaboutsOf(seat: Seat): Whereabouts | undefined {
    return this.presence.whereaboutsOf(seat) ?? this.follower?.whereaboutsOf(seat);
  }

  /** Chance is consulted outside the queue, so that a slow fleet holds up no move that a player makes meanwhile. */
  private timeOut(due: MatchState, seat: Seat): void {
    this.timingOut.add(seat);
    const isStillDue = (state: MatchState): boolean =>
      state.timedTurn !== undefined &&
      state.game.turnBegan === due.game.turnBegan &&
      state.movesBy(seat).length === due.movesBy(seat).length &&
      !this.server.uptime.isDown;
    const choosing = this.randomMove(due, seat);
    void Promise.allSettled([choosing]).then(() =>
      this.enqueue(async () => {
        this.timingOut.delete(seat);
        const move = await choosing;
        const isAway = (side: Seat): boolean => !this.whereaboutsOf(side);
        await this.log.commit((state) =>
          accept(isStillDue(state) ? state.timeOut(seat, move, isAway) : undefined),
        );
      }),
    );
  }

  /** Finishes the seat's draft at random. */
  private async randomMove({ game }: MatchState, seat: Seat): Promise<BattleshipMove> {
    const { own, enemy, rules, shotsDue } = battleship.view(game.state, seat);
    const draft = this.drafts.get(seat);
    const { layout, marked = [] } = draft?.game === game.number ? draft : {};
    if (!own.ready)
      return { type: "place", layout: await this.server.placer.placeAtRandom(rules, layout), ready: true };
    const untried = cellsMarked(enemy.marks, "untouched");
    const kept = marked.filter(
      (cell, index) => isAmong(cell, untried) && !isAmong(cell, marked.slice(0, index)),
    );
    const rest = new Random(randomUUID()).shuffled(untried.filter((cell) => !isAmong(cell, kept)));
    return { type: "fire", cells: [...kept, ...rest].slice(0, shotsDue) };
  }

  private sendReports(state: MatchState, deadline: number): void {
    const { connected } = this.presence;
    const msLeft = Number.isFinite(deadline) ? Math.max(0, deadline - steadyNow()) : undefined;
    const circumstances = { matchToken: this.matchToken, limits: this.server.limits, connected, msLeft };
    for (const [client, visitor] of this.visitors) {
      const { member: seat, reported } = visitor;
      const rest = `${deadline} ${seat !== undefined && connected.has(otherSeat(seat))}`;
      if (reported?.state === state && reported.rest === rest) continue;
      visitor.reported = { state, rest };
      if (seat === undefined)
        client.send({ type: "watched", game: reportForSpectators(state, circumstances) });
      else client.send({ type: "report", match: reportForSeat(state, seat, circumstances) });
    }
  }
}
