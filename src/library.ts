// Functions that the library offers in another form than Flotilla uses: with their input checked, or less to pass.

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
