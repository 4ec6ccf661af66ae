import { isDeepStrictEqual } from "node:util";
import { COMPUTER, otherSeat, playInTurn, SEATS, type Seat, type Status } from "../../core/game.ts";
import type { Cell } from "../../core/grid.ts";
import { parseOptionalName } from "../../core/name.ts";
import type { MatchRecord, PlayedMove } from "../../core/record.ts";
import { accept, type Result, refuse, unwrap } from "../../core/result.ts";
import { battleship, stateBeforePlacing } from "../../games/battleship/rules/game.ts";
import { type Rules, rulesSchema } from "../../games/battleship/rules/rules.ts";
import {
  type BattleshipMove,
  type BattleshipSetup,
  type BattleshipState,
  isSolo,
} from "../../games/battleship/rules/state.ts";
import { type Clock, MISSES_TO_LOSE } from "../../online/clock.ts";
import type { Phrase, Request } from "../../online/requests.ts";
import type { RoomGame } from "../../online/room.ts";
import type { Limits } from "../limits.ts";
import { type Decision, type LogRules, readJson } from "../logs/event-log.ts";
import {
  eventSchema,
  GUEST,
  HOST,
  type MatchEvent,
  type MatchTerms,
  type MoveEvent,
  stopEvent,
  termsSchema,
} from "./match-events.ts";

/** How a game ended, as its room keeps it. */
export interface GameResult extends Pick<RoomGame, "winner" | "shots" | "hits"> {
  readonly ending: NonNullable<RoomGame["ending"]>;
  readonly firstShot?: Cell;
}

/** What lasts from one game of a match to the next. */
interface Lasting {
  /** The hashes of the seat tokens: the host's, and then the guest's. */
  readonly seatHashes: readonly string[];
  readonly isRoomGame: boolean;
  readonly rules: Rules;
  readonly clock?: Clock;
  /** How often the host has changed the rules. */
  readonly revision: number;
  /** Every name that the two players have given, oldest first. */
  readonly names?: readonly { readonly seat: Seat; readonly name: string }[];
}

interface GameInHand {
  readonly number: number;
  /** A change of rules leaves it as it is. */
  readonly startedAt: number;
  /** A `Match` would also keep every earlier state, which is too much memory for thousands of games. */
  readonly state: BattleshipState;
  readonly moves: readonly MoveEvent[];
  /** When the seats that may move were given their turn. */
  readonly turnBegan: number;
  /** Since when it is paused, and for how long it was paused before that in this turn. */
  readonly pausedAt?: number;
  readonly pausedMs?: number;
  /** How many turns in a row each seat has missed. */
  readonly missed: readonly [number, number];
  readonly said: readonly { readonly seat: Seat; readonly phrase: Phrase }[];
  readonly rematchOfferedBy?: Seat;
  readonly isStopped?: boolean;
}

/** The games that two players play under one link. It knows no socket, store or timer, and an event gives a new one. */
export class MatchState {
  readonly status: Status;

  private constructor(
    readonly lasting: Lasting,
    readonly game: GameInHand,
  ) {
    this.status = battleship.status(game.state);
  }

  /** For rules whose fleet is known to fit, as finding that out can be slow. */
  static start(rules: Rules, host: string, { clock, guest, layout }: MatchTerms, at: number): MatchState {
    if (layout) {
      const lasting = { seatHashes: [host, ""], isRoomGame: true, rules, revision: 0 };
      const state = stateBeforePlacing({ rules, opponent: "nobody", first: HOST });
      const empty = new MatchState(lasting, { ...MatchState.atGame(1, lasting, at).game, state });
      return unwrap(
        empty.after({ type: "move", seat: COMPUTER, move: { type: "place", layout, ready: true } }, at),
      );
    }
    const seatHashes = guest ? [host, guest] : [host];
    return MatchState.atGame(
      1,
      { seatHashes, isRoomGame: guest !== undefined, rules, clock, revision: 0 },
      at,
    );
  }

  private static atGame(number: number, lasting: Lasting, at: number, startedAt = at): MatchState {
    const first = number % 2 === 1 ? HOST : GUEST;
    const state = stateBeforePlacing({ rules: lasting.rules, opponent: "friend", first });
    const nothingYet = { moves: [], missed: [0, 0], said: [] } as const;
    return new MatchState(lasting, { number, startedAt, state, turnBegan: at, ...nothingYet });
  }

  get hasGuest(): boolean {
    return this.lasting.seatHashes.length > GUEST;
  }

  /** How the game ended; undefined while it goes on. */
  get outcome(): GameResult | undefined {
    const { state, isStopped } = this.game;
    const { status } = this;
    if (!status.over) return isStopped ? { ending: "stopped" } : undefined;
    const { stopped, resigned, resignationCause = "resigned", shots, setup } = state;
    const played = resigned === undefined ? "sunk" : resignationCause;
    const ending = stopped === "bell" ? "hits" : (stopped ?? played);
    return {
      ending,
      winner: status.winner,
      ...this.shooting,
      firstShot: isSolo(setup) ? shots[0]?.cell : undefined,
    };
  }

  /** Each player's shots and hits so far. */
  get shooting(): { shots: number[]; hits: number[] } {
    const { shots, setup } = this.game.state;
    const fired = (isSolo(setup) ? [HOST] : SEATS).map((seat) => shots.filter(({ by }) => by === seat));
    return {
      shots: fired.map((own) => own.length),
      hits: fired.map((own) => own.filter(({ outcome }) => outcome !== "miss").length),
    };
  }

  get isPaused(): boolean {
    return this.game.pausedAt !== undefined && !this.status.over;
  }

  /** The seats whose clock is running, and how long their turn lasts. */
  get timedTurn(): { readonly seats: readonly Seat[]; readonly ms: number } | undefined {
    const { clock } = this.lasting;
    const { state, isStopped } = this.game;
    if (!clock || !this.hasGuest || isStopped || this.isPaused) return undefined;
    const { status } = this;
    const seconds = state.ready.includes(false) ? clock.placingSeconds : clock.turnSeconds;
    return status.over ? undefined : { seats: status.toMove, ms: seconds * 1000 };
  }

  seatOf(tokenHash: string): Seat | undefined {
    return [HOST, GUEST].find((seat) => this.lasting.seatHashes[seat] === tokenHash);
  }

  movesBy(seat: Seat): MoveEvent[] {
    return this.game.moves.filter((played) => played.seat === seat);
  }

  /** The whole game so far, secrets included. */
  recordWith(seed: string): MatchRecord<BattleshipSetup, BattleshipMove> {
    const { state, moves } = this.game;
    const played = moves.map(
      (event): PlayedMove<BattleshipMove> => ({ seat: event.seat, move: moveOf(event) }),
    );
    return { game: battleship.id, seed, setup: state.setup, moves: played };
  }

  decideSeating(tokenHash: string): Decision<MatchEvent> {
    return accept(this.seatOf(tokenHash) === undefined ? { type: "join", guest: tokenHash } : undefined);
  }

  decide(seat: Seat, request: Request, limits: Limits): Decision<MatchEvent> {
    const { game } = request;
    if (game > this.game.number) return refuse("game-not-begun", "Game {game} has not begun.", { game });
    if (game < this.game.number || this.game.isStopped) return accept(undefined);
    switch (request.type) {
      case "move":
        return this.decideMove(seat, request.played, request.move);
      case "rematch":
        return this.decideRematch(seat, limits.gamesPerMatch);
      case "rules":
        return this.decideRules(seat, request, limits.ruleChangesPerMatch);
    }
  }

  decideSaying(seat: Seat, phrase: Phrase, limits: Limits): Decision<MatchEvent> {
    return accept(this.phrasesLeft(seat, limits) > 0 ? { type: "say", seat, phrase } : undefined);
  }

  phrasesLeft(seat: Seat, { phrasesPerGame }: Limits): number {
    return Math.max(0, phrasesPerGame - this.game.said.filter((said) => said.seat === seat).length);
  }

  /** A room has its own names, which its host can change. */
  decideNaming(seat: Seat, text: string, limits: Limits): Decision<MatchEvent> {
    const name = parseOptionalName(text);
    const isNews = name.ok && name.value !== this.nameOf(seat) && !this.lasting.isRoomGame;
    return accept(
      isNews && this.namesLeft(seat, limits) > 0 ? { type: "name", seat, name: name.value } : undefined,
    );
  }

  nameOf(seat: Seat): string | undefined {
    return this.lasting.names?.findLast((given) => given.seat === seat)?.name;
  }

  namesLeft(seat: Seat, { namesPerSeat }: Limits): number {
    const { names = [] } = this.lasting;
    return Math.max(0, namesPerSeat - names.filter((given) => given.seat === seat).length);
  }

  /**
   * The event for a seat whose time has run out: the move that chance has chosen, or the loss of the game. In a room
   * the clock gives no win to one of two players who have both left, whether they went away or only stopped playing.
   */
  timeOut(seat: Seat, randomMove: BattleshipMove, isAway: (seat: Seat) => boolean): MatchEvent {
    const isOnLastChance = (side: Seat): boolean => this.game.missed[side] + 1 >= MISSES_TO_LOSE;
    const move = isOnLastChance(seat) ? ({ type: "resign" } as const) : randomMove;
    const event = { type: "move", seat, move, cause: "time" } as const;
    if (!this.lasting.isRoomGame || !SEATS.every((side) => isAway(side) || isOnLastChance(side)))
      return event;
    const next = this.after(event, 0);
    return next.ok && next.value.status.over ? stopEvent("left") : event;
  }

  /** The state after an event, or why the rules do not allow it. */
  after(event: MatchEvent, at: number): Result<MatchState> {
    const { lasting, game } = this;
    switch (event.type) {
      case "join": {
        if (this.hasGuest) return refuse("no-free-seat", "Both seats are taken.");
        const seatHashes = [...lasting.seatHashes, event.guest];
        return accept(new MatchState({ ...lasting, seatHashes }, { ...game, turnBegan: at }));
      }
      case "move":
        return this.afterMove(event, at);
      case "offer":
        return accept(new MatchState(lasting, { ...game, rematchOfferedBy: event.seat }));
      case "rematch":
        return accept(MatchState.atGame(event.game, lasting, at));
      case "rules": {
        const changed = {
          ...lasting,
          rules: event.rules,
          clock: event.clock,
          revision: lasting.revision + 1,
        };
        return accept(MatchState.atGame(1, changed, at, game.startedAt));
      }
      case "say":
        return accept(new MatchState(lasting, { ...game, said: [...game.said, event] }));
      case "name":
        return accept(new MatchState({ ...lasting, names: [...(lasting.names ?? []), event] }, game));
      case "pause": {
        const pausedMs = (game.pausedMs ?? 0) + at - (game.pausedAt ?? at);
        return accept(
          new MatchState(lasting, { ...game, pausedMs, pausedAt: event.isPaused ? at : undefined }),
        );
      }
      case "reseat":
        return accept(
          new MatchState(
            { ...lasting, seatHashes: lasting.seatHashes.with(event.seat, event.tokenHash) },
            game,
          ),
        );
      case "stop":
        return accept(new MatchState(lasting, { ...game, isStopped: true }));
    }
  }

  private decideMove(seat: Seat, played: number, move: BattleshipMove): Decision<MatchEvent> {
    if (move.type === "stop") return refuse("stop-not-yours", "Only a room can stop a game.");
    if (move.type === "resign") {
      // The end of a game shows the fleet, which the others are still looking for.
      if (isSolo(this.game.state.setup))
        return refuse("no-resigning", "A race cannot be resigned. The round ends by itself.");
      if (!this.hasGuest)
        return refuse("nobody-joined", "Nobody has joined yet, so there is no game to resign.");
      return accept(this.game.state.resigned === seat ? undefined : { type: "move", seat, move });
    }
    // Drafts stay with the player, so a game has a bounded number of moves.
    if (move.type === "place" && !move.ready)
      return refuse("fleet-not-ready", "Send the fleet when it is ready.");
    const made = this.movesBy(seat);
    if (played === made.length && this.isPaused) return refuse("paused", "The host has paused the room.");
    if (played === made.length) return accept({ type: "move", seat, move });
    if (played > made.length) return refuse("move-missing", "An earlier move of yours is missing.");
    if (isDeepStrictEqual(made[played]?.move, move)) return accept(undefined);
    if (made[played]?.cause === "time")
      return refuse("move-too-late", "Your time ran out before this move arrived.");
    return refuse("move-made", "You have already made this move, perhaps in another window.");
  }

  private decideRematch(seat: Seat, most: number): Decision<MatchEvent> {
    const { number, rematchOfferedBy } = this.game;
    if (this.lasting.isRoomGame) return refuse("no-rematch", "The room chooses your next opponent.");
    if (!this.outcome) return refuse("game-not-over", "The game is not over yet.");
    if (number >= most) {
      return refuse(
        "link-used-up",
        "One link serves {most, plural, one {# game} other {# games}}. Start a new match.",
        { most },
      );
    }
    if (rematchOfferedBy === seat) return accept(undefined);
    return accept(
      rematchOfferedBy === undefined ? { type: "offer", seat } : { type: "rematch", game: number + 1 },
    );
  }

  private decideRules(
    seat: Seat,
    { revision, rules, clock }: Extract<Request, { type: "rules" }>,
    most: number,
  ): Decision<MatchEvent> {
    const { lasting, game } = this;
    if (seat !== HOST || lasting.isRoomGame)
      return refuse("rules-not-yours", "Only the host can change the rules.");
    if (revision < lasting.revision) return accept(undefined);
    if (game.number > 1 || game.state.shots.length > 0 || this.outcome) {
      return refuse("rules-fixed", "The battle has begun, so the rules are fixed.");
    }
    if (lasting.revision >= most) {
      return refuse("rules-changed-often", "The rules have been changed too often. Start a new match.");
    }
    return accept({ type: "rules", rules, clock });
  }

  private afterMove(event: MoveEvent, at: number): Result<MatchState> {
    const { game } = this;
    const { seat, cause } = event;
    const next = playInTurn(battleship, game.state, seat, moveOf(event));
    if (!next.ok) return next;
    const misses = cause === "time" ? game.missed[seat] + 1 : 0;
    return accept(
      new MatchState(this.lasting, {
        ...game,
        state: next.value,
        moves: [...game.moves, event],
        // The two fleets are placed in one turn.
        ...(next.value.ready[otherSeat(seat)] && { turnBegan: at, pausedMs: 0 }),
        missed: seat === HOST ? [misses, game.missed[GUEST]] : [game.missed[HOST], misses],
      }),
    );
  }
}

/** A resignation has the cause that the server gave it, whatever a player claims. */
function moveOf({ move, cause }: MoveEvent): BattleshipMove {
  return move.type === "resign" ? { ...move, cause } : move;
}

export const MATCH_RULES: LogRules<MatchState, MatchEvent> = {
  eventSchema,
  start: ({ rules, host, terms, createdAt }) =>
    MatchState.start(readJson(rulesSchema, rules), host, readJson(termsSchema, terms ?? "{}"), createdAt),
  after: (state, event, at) => state.after(event, at),
  // Only the seats, the names and the rules carry over from earlier games.
  stillMatters(events) {
    const lastRematch = events.findLastIndex((event) => event.type === "rematch");
    return ({ type }, index) => index >= lastRematch || ["join", "name", "rules"].includes(type);
  },
};
