/**
 * Flotilla's rules as a library: four games, matches that keep their own record, Battleship's opponents,
 * odds, review and share codes. It uses neither the DOM nor Node's API, so it runs wherever JavaScript does.
 *
 * Start at {@link Match}, which plays any of {@link battleship}, {@link find}, {@link sticks} and {@link dice}.
 * A bot extends {@link Opponent}, and {@link oddsOf} tells where the ships may be. {@link reviewOf} judges
 * a game's shots, and {@link makeShareCode} packs a game into a link.
 *
 * @packageDocumentation
 */
import { PLAYER, type Seat } from "./core/game.ts";
import type { Match } from "./core/match.ts";
import type { Result } from "./core/result.ts";
import { conform } from "./core/schema.ts";
import { listed, quoted } from "./core/text.ts";
import * as engine from "./games/battleship/odds/odds.ts";
import * as levels from "./games/battleship/opponents/levels.ts";
import type { Opponent } from "./games/battleship/opponents/opponent.ts";
import * as review from "./games/battleship/review/review.ts";
import type { Review } from "./games/battleship/review/types.ts";
import type { Battleship } from "./games/battleship/rules/game.ts";
import type { Position } from "./games/battleship/rules/position.ts";
import { positionSchema } from "./games/battleship/rules/position.ts";
import { LEVELS, type Level } from "./games/battleship/rules/state.ts";

export { makeCoordinate } from "./core/coordinates.ts";
export type { Format } from "./core/format.ts";
export { COMPUTER, type Game, type GameTypes, PLAYER, type Seat, type Status } from "./core/game.ts";
export type { Cell, Direction } from "./core/grid.ts";
export { Match } from "./core/match.ts";
export { Random } from "./core/random.ts";
export type { MatchDetails, MatchRecord, PlayedMove } from "./core/record.ts";
export { type Refusal, type Result, unwrap } from "./core/result.ts";
export { parsePosition } from "./games/battleship/formats/notation.ts";
export { makeShareCode, parseShareCode } from "./games/battleship/formats/share.ts";
export type { EstimatedOdds, ExactOdds, Odds } from "./games/battleship/odds/odds.ts";
export { Opponent } from "./games/battleship/opponents/opponent.ts";
export type { AimPoints, Review, ReviewedShot, SideReview } from "./games/battleship/review/types.ts";
export { Fleet, type Layout } from "./games/battleship/rules/fleet.ts";
export { type Battleship, battleship } from "./games/battleship/rules/game.ts";
export { cellsMarked, type Mark, type Marks, type Position } from "./games/battleship/rules/position.ts";
export { CLASSIC_RULES } from "./games/battleship/rules/presets.ts";
export type { Rules, ShipSpec } from "./games/battleship/rules/rules.ts";
export type { Placement } from "./games/battleship/rules/ship.ts";
export type {
  BattleshipMove,
  BattleshipSetup,
  Level,
  ResignationCause,
  Shot,
  StopCause,
} from "./games/battleship/rules/state.ts";
export { chooseMove } from "./games/battleship/rules/turns.ts";
export {
  type BattleshipView,
  positionOf,
  type ShipView,
  type WatersView,
} from "./games/battleship/rules/view.ts";

export type { Chance } from "./games/dice/game.ts";
export { type Dice, type DiceSetup, type DiceView, dice, diceSetup } from "./games/dice/game.ts";

export type { Counts, Difficulty } from "./games/find/difficulty.ts";
export type { FindView, ItemView, StepView } from "./games/find/game.ts";
export { type Find, find } from "./games/find/game.ts";
export { type FindChoices, type FindSetup, findSetup } from "./games/find/setup.ts";

export {
  type Sticks,
  type SticksLevel,
  type SticksMove,
  type SticksSetup,
  type SticksTurn,
  type SticksView,
  sticks,
} from "./games/sticks/game.ts";
export { chooseSticks } from "./games/sticks/strategy.ts";

// These are offered in another form than Flotilla uses: with their input checked, or less to pass.

/**
 * The odds of a position on a square board of up to 20×20 with up to 15 ships, or a refusal if it is malformed
 * or no layout fits it. They are exact wherever a count is affordable, as it always is for a classic fleet.
 * Beyond that they are an estimate, which is the same every time for one position.
 */
export function oddsOf(position: Position): Result<engine.Odds> {
  const checked = conform(positionSchema, position);
  return checked.ok
    ? engine.oddsOf(checked.value)
    : { ...checked, reason: `That is not a position. ${checked.reason}` };
}

/** Battleship's computer player at one of the five levels. It learns nothing between games. */
export function opponentFor(level: Level): Opponent {
  if (LEVELS.includes(level)) return levels.opponentFor(level);
  throw new RangeError(`${quoted(String(level))} is not a level. Give ${listed(LEVELS, "or")}.`);
}

/** Judges every shot of a match, finished or not, by the odds that its shooter faced. It is written for one seat. */
export function reviewOf(match: Match<Battleship>, seat: Seat = PLAYER): Review {
  return review.reviewOf(match, seat);
}
