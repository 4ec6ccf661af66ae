import type { Result } from "./result.ts";
import { refuse } from "./result.ts";
import type { Schema } from "./schema.ts";

/** A side in a game. In a game for one, seat 1 is the house: it never moves, and wins when the player loses. */
export type Seat = 0 | 1;

export const SEATS: readonly Seat[] = [0, 1];
/** The seat of a person who plays against the computer or alone. */
export const PLAYER: Seat = 0;
/** The seat of the computer, or of the house in a game for one. */
export const COMPUTER: Seat = 1;

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Who may move, which can be both seats at once, or who has won. Only a game that a room stops can have no winner. */
export type Status =
  | { readonly over: false; readonly toMove: readonly Seat[] }
  | { readonly over: true; readonly winner?: Seat };

export function mayMove(status: Status, seat: Seat): boolean {
  return !status.over && status.toMove.includes(seat);
}

/** How a game ended, in words. */
export interface Outcome {
  readonly headline: string;
  readonly detail: string;
}

/** The four types of one game. All but the state are plain data, fit for a file, a socket or a worker. */
export interface GameTypes {
  /** Everything that is settled before the first move, with all that chance decided. */
  readonly setup: unknown;
  /** The whole truth, secrets included. It never changes: a move makes a new one. */
  readonly state: unknown;
  readonly move: unknown;
  /** What one seat may know. */
  readonly view: unknown;
}

/** The rules of a game. They are pure: no screen, clock or chance. */
export interface Game<Types extends GameTypes = GameTypes> {
  /** Its name in commands, routes and records. */
  readonly id: string;
  readonly title: string;
  /** The shape of a setup that is read from a record. @internal */
  readonly setupSchema: Schema<Types["setup"]>;
  /** The shape of a move that is read from a record or a socket. @internal */
  readonly moveSchema: Schema<Types["move"]>;
  /** The state before the first move, or why there can be no such game. */
  start(setup: Types["setup"]): Result<Types["state"]>;
  /** Who may move, or who has won. */
  status(state: Types["state"]): Status;
  /** The state after a move, whose turn the match has checked, or why the move is refused. */
  play(state: Types["state"], seat: Seat, move: Types["move"]): Result<Types["state"]>;
  /** What one seat may know of a state. */
  view(state: Types["state"], seat: Seat): Types["view"];
  /** Whether a seat may make this move when it is not its turn, as with resigning. Without this, never. @internal */
  isAllowedOutOfTurn?(move: Types["move"]): boolean;
  /** Whether a game with this setup enters the player's tally. Without this, every game does. @internal */
  isTallied?(setup: Types["setup"]): boolean;
  /** Whether two people play with this setup, and no computer. @internal */
  isShared?(setup: Types["setup"]): boolean;
  /** Whether a seat must see its secrets to move, so that a shared device changes hands for it. @internal */
  needsSecrets?(view: Types["view"]): boolean;
  /** A view that anyone may see, for a device that two people share. @internal */
  withoutSecrets?(view: Types["view"]): Types["view"];
  /** Whether a move only sets things out, so that the same seat's next move replaces it. @internal */
  isDraft?(move: Types["move"]): boolean;
  /** One move that does the work of all so far, for a game for one that could outgrow a record. @internal */
  joinMoves?(moves: readonly Types["move"][], view: Types["view"]): Types["move"];
  /** Whether the coach may help in a game with this setup. Without this, it may. @internal */
  hasCoach?(setup: Types["setup"]): boolean;
}

/** The state after a move by a seat that may make it, or why the move is refused. */
export function playInTurn<Types extends GameTypes>(
  game: Game<Types>,
  state: Types["state"],
  seat: Seat,
  move: Types["move"],
): Result<Types["state"]> {
  const status = game.status(state);
  if (status.over) return refuse("game-over", "The game is over.");
  if (!mayMove(status, seat) && !game.isAllowedOutOfTurn?.(move))
    return refuse("not-your-turn", "It is not your turn.");
  return game.play(state, seat, move);
}
