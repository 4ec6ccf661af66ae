/** 21 Sticks. Two sides take turns to lay down one stick or two. Whoever brings the sum to 21 or past it loses. */

import * as v from "valibot";
import { type Game, otherSeat, PLAYER, type Seat, type Status } from "../../core/game.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { quoted } from "../../core/text.ts";
import { plainText } from "../../core/typed.ts";

export const LOSING_SUM = 21;
export const STICKS_MOVES = [1, 2] as const;
export const STICKS_LEVELS = ["random", "perfect"] as const;

/** How many sticks are laid down: 1 or 2. */
export type SticksMove = (typeof STICKS_MOVES)[number];
/** How the computer plays: `"random"` or `"perfect"`. */
export type SticksLevel = (typeof STICKS_LEVELS)[number];

/** What is settled before a game of 21 Sticks. */
export interface SticksSetup {
  readonly level: SticksLevel;
}

/** A turn that has been played. */
export interface SticksTurn {
  /** Counted from 1: the odd turns are the player's. */
  readonly turn: number;
  readonly by: Seat;
  readonly sticks: SticksMove;
  /** The sum that it left. */
  readonly sum: number;
}

export interface SticksState extends SticksSetup {
  readonly turns: readonly SticksTurn[];
}

/** Nothing in this game is secret. */
export interface SticksView extends SticksState {
  readonly status: Status;
  readonly sum: number;
  /** The turn counter, which stops on the turn that ends the game. */
  readonly turn: number;
}

/** The types of the setup, state, move and view of 21 Sticks. */
export interface Sticks {
  readonly setup: SticksSetup;
  readonly state: SticksState;
  readonly move: SticksMove;
  readonly view: SticksView;
}

/** The rules of 21 Sticks. */
export const sticks: Game<Sticks> = {
  id: "sticks",
  title: "21 Sticks",
  setupSchema: v.object({ level: v.picklist(STICKS_LEVELS) }),
  moveSchema: v.picklist(STICKS_MOVES),
  start: ({ level }) => accept({ level, turns: [] }),
  status: statusOf,

  play(state, seat, move) {
    const turn = { turn: state.turns.length + 1, by: seat, sticks: move, sum: sumSoFar(state) + move };
    return accept({ ...state, turns: [...state.turns, turn] });
  },

  view(state) {
    const status = statusOf(state);
    return { ...state, status, sum: sumSoFar(state), turn: state.turns.length + (status.over ? 0 : 1) };
  },
};

export function parseSticks(text: string): Result<SticksMove> {
  const tidy = plainText(text);
  const move = STICKS_MOVES.find((count) => String(count) === tidy);
  return move
    ? accept(move)
    : refuse("not-a-stick-count", "{text} is not a move. Place 1 or 2 sticks.", { text: quoted(text) });
}

function sumSoFar({ turns }: SticksState): number {
  return turns.at(-1)?.sum ?? 0;
}

function statusOf({ turns }: SticksState): Status {
  const last = turns.at(-1);
  if (!last) return { over: false, toMove: [PLAYER] };
  const next = otherSeat(last.by);
  return last.sum >= LOSING_SUM ? { over: true, winner: next } : { over: false, toMove: [next] };
}
