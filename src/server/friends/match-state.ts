import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { otherSeat, playInTurn, type Seat } from "../../core/game.ts";
import { type PlayedMove, seatSchema } from "../../core/record.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { wholeNumber } from "../../core/schema.ts";
import { battleship } from "../../games/battleship/rules/game.ts";
import type { Rules } from "../../games/battleship/rules/rules.ts";
import { type BattleshipMove, type BattleshipState, moveSchema } from "../../games/battleship/rules/state.ts";
import type { MatchReport } from "../../online/match-report.ts";
import type { Request } from "../../online/messages.ts";
import { seedOf } from "./tokens.ts";

const HOST: Seat = 0;
const GUEST: Seat = 1;

/** What can happen in a match. Events are stored, so their form never changes without a migration. */
export const eventSchema = v.variant("type", [
  v.object({ type: v.literal("join"), guest: v.string() }),
  v.object({ type: v.literal("move"), seat: seatSchema, move: moveSchema }),
  v.object({ type: v.literal("offer"), seat: seatSchema }),
  v.object({ type: v.literal("rematch"), game: wholeNumber(2) }),
]);

export type MatchEvent = v.InferOutput<typeof eventSchema>;

/** The event that would carry out a request; undefined when it has been carried out already. */
export type Decision = Result<MatchEvent | undefined>;

interface CurrentGame {
  readonly number: number;
  /** A `Match` would also keep every earlier state, which is too much memory for thousands of games. */
  readonly state: BattleshipState;
  readonly moves: readonly PlayedMove<BattleshipMove>[];
  readonly rematchOfferedBy?: Seat;
}

/** The games that two players play under one link. It knows no socket or store, and an event gives a new one. */
export class MatchState {
  private constructor(
    /** The hashes of the seat tokens: the host's, and then the guest's. */
    private readonly seatHashes: readonly string[],
    private readonly game: CurrentGame,
  ) {}

  static start(rules: Rules, host: string): Result<MatchState> {
    return MatchState.atGame(1, rules, [host]);
  }

  private static atGame(number: number, rules: Rules, seatHashes: readonly string[]): Result<MatchState> {
    const state = battleship.start({ rules, opponent: "friend", first: number % 2 === 1 ? HOST : GUEST });
    return state.ok ? accept(new MatchState(seatHashes, { number, state: state.value, moves: [] })) : state;
  }

  seatOf(tokenHash: string): Seat | undefined {
    return [HOST, GUEST].find((seat) => this.seatHashes[seat] === tokenHash);
  }

  decideSeating(tokenHash: string): Decision {
    return accept(this.seatOf(tokenHash) === undefined ? { type: "join", guest: tokenHash } : undefined);
  }

  decide(seat: Seat, request: Request, mostGames: number): Decision {
    if (request.game > this.game.number) return refuse(`Game ${request.game} has not begun.`);
    if (request.game < this.game.number) return accept(undefined);
    return request.type === "move"
      ? this.decideMove(seat, request.played, request.move)
      : this.decideRematch(seat, mostGames);
  }

  /** The state after an event, or why the rules do not allow it. */
  after(event: MatchEvent): Result<MatchState> {
    const { seatHashes, game } = this;
    switch (event.type) {
      case "join":
        return this.hasGuest
          ? refuse("Both seats are taken.")
          : accept(new MatchState([...seatHashes, event.guest], game));
      case "move":
        return this.afterMove(event.seat, event.move);
      case "offer":
        return accept(new MatchState(seatHashes, { ...game, rematchOfferedBy: event.seat }));
      case "rematch":
        return MatchState.atGame(event.game, game.state.setup.rules, seatHashes);
    }
  }

  /** All that leaves the server about a match comes from here. */
  report(seat: Seat, matchToken: string, isFriendConnected: boolean): MatchReport {
    const { number, state, moves, rematchOfferedBy } = this.game;
    const view = battleship.view(state, seat);
    const presence = isFriendConnected ? "connected" : "away";
    return {
      matchToken,
      game: number,
      played: this.movesBy(seat).length,
      view,
      friend: this.hasGuest ? presence : "awaited",
      rematch: { you: rematchOfferedBy === seat, friend: rematchOfferedBy === otherSeat(seat) },
      record: view.status.over
        ? { game: battleship.id, seed: seedOf(matchToken, number), setup: state.setup, moves }
        : undefined,
    };
  }

  private get hasGuest(): boolean {
    return this.seatHashes.length > GUEST;
  }

  private movesBy(seat: Seat): PlayedMove<BattleshipMove>[] {
    return this.game.moves.filter((played) => played.seat === seat);
  }

  private decideMove(seat: Seat, played: number, move: BattleshipMove): Decision {
    if (move.type === "resign") {
      if (!this.hasGuest) return refuse("Nobody has joined yet, so there is no game to resign.");
      return accept(this.game.state.resigned === seat ? undefined : { type: "move", seat, move });
    }
    // Drafts stay with the player, so a game has a bounded number of moves.
    if (move.type === "place" && !move.ready) return refuse("Send the fleet when it is ready.");
    const made = this.movesBy(seat);
    if (played === made.length) return accept({ type: "move", seat, move });
    if (played > made.length) return refuse("An earlier move of yours is missing.");
    if (isDeepStrictEqual(made[played]?.move, move)) return accept(undefined);
    return refuse("You have already made this move, perhaps in another window.");
  }

  private decideRematch(seat: Seat, mostGames: number): Decision {
    const { number, state, rematchOfferedBy } = this.game;
    if (!battleship.status(state).over) return refuse("The game is not over yet.");
    if (number >= mostGames) return refuse(`One link serves ${mostGames} games. Start a new match.`);
    if (rematchOfferedBy === seat) return accept(undefined);
    return accept(
      rematchOfferedBy === undefined ? { type: "offer", seat } : { type: "rematch", game: number + 1 },
    );
  }

  private afterMove(seat: Seat, move: BattleshipMove): Result<MatchState> {
    const { number, state, moves } = this.game;
    const next = playInTurn(battleship, state, seat, move);
    if (!next.ok) return next;
    return accept(
      new MatchState(this.seatHashes, { number, state: next.value, moves: [...moves, { seat, move }] }),
    );
  }
}
