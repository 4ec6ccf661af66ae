import type { Seat } from "../../../core/game.ts";
import type { Cell } from "../../../core/grid.ts";
import type { Shot, StopCause } from "../rules/state.ts";

/** What counts towards aim. Points add up over shots and games. */
export interface AimPoints {
  /** The chance of a hit above a guess's, with credit for a search that keeps to one colour of a chessboard. */
  readonly aimEarned: number;
  /** What the likeliest square would have earned. */
  readonly aimOnOffer: number;
}

/** A shot, judged by what its shooter knew. Chances take every layout that fitted as equally likely. */
export interface ReviewedShot extends Shot, AimPoints {
  /** `match.rewind(move)` is the game just before this shot, and `match.rewind(move + 1)` just after. */
  readonly move: number;
  /** Which of its side's shots it was, counted from 1. */
  readonly number: number;
  /** Its chance of a hit. */
  readonly chance: number;
  /** The likeliest square, which is `cell` itself when none was likelier. A salvo's shots each get their own. */
  readonly best: Cell;
  readonly bestChance: number;
  /** The chance of a hit on an untried square chosen at random. */
  readonly blindChance: number;
  /** Whether the chances are counted, and not estimated. */
  readonly exact: boolean;
}

/** One side's shooting. Its hits split exactly three ways: `hits = blindHits + skill + luck`. */
export interface SideReview extends AimPoints {
  readonly shots: number;
  readonly hits: number;
  /** The hits to expect from a random shot in each position that this side faced. */
  readonly blindHits: number;
  /** The further hits to expect from the squares that it chose. */
  readonly skill: number;
  /** The `skill` that the likeliest square every time would have shown. */
  readonly bestSkill: number;
  /** Its hits, less the hits to expect from the squares that it chose. */
  readonly luck: number;
  /** The standard deviation of `luck`: how far chance usually takes such shots either way. */
  readonly usualLuck: number;
  /** `aimEarned` as a share of `aimOnOffer`: 0 for guessing or worse, and 1 for the likeliest square every time. */
  readonly aim: number;
  /** The standard error of `aim`. One player's aim differs from game to game with the positions that it meets. */
  readonly aimError: number;
  /** Its hits so far: 0 at the start, then after each of its shots. */
  readonly race: readonly number[];
}

/** How a game was played, as plain data. It uses only what both sides saw, so it gives no secret away. */
export interface Review {
  /** The seat that it is written for. */
  readonly seat: Seat;
  /** What to call each seat in English, as in the middle of a sentence: "you", "the computer". */
  readonly names: readonly [string, string];
  /** Who sat in each seat. An opponent in a room is `"named"`, and so are both sides where the reader did not play. */
  readonly roles: readonly ("reader" | "computer" | "friend" | "named")[];
  /** Undefined while the game is unfinished, and where a room stopped it with no winner. */
  readonly winner?: Seat;
  readonly resigned?: Seat;
  readonly stopped?: StopCause;
  /** The hits that sink a whole fleet: the finishing line of the race. */
  readonly hitsToWin: number;
  /** Whether every chance is counted, and none estimated. */
  readonly exact: boolean;
  /** Both sides' shots, oldest first. */
  readonly shots: readonly ReviewedShot[];
  /** Up to three shots of `seat` that gave up the most chance, the worst first, as indexes into `shots`. */
  readonly costliest: readonly number[];
  /** By seat. */
  readonly sides: readonly [SideReview, SideReview];
}
