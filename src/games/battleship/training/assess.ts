import { PLAYER } from "../../../core/game.ts";
import { Match } from "../../../core/match.ts";
import type { MatchRecord } from "../../../core/record.ts";
import { ownShootingOf } from "../review/review.ts";
import { aimScoreOf } from "../review/words.ts";
import { battleship } from "../rules/game.ts";
import { movesToRetry } from "./supply.ts";

/** What is worth keeping of a game's review, for the player in seat 0. */
export interface Assessment {
  /** Out of 100. Missing if the game was too short to judge. */
  readonly aim?: number;
  /** The costliest moves that make puzzles, as indexes into the record. */
  readonly movesToRetry: number[];
}

/** A record that breaks the rules has nothing to teach. Opening it from the history says what is wrong with it. */
export function assess(record: MatchRecord): Assessment {
  const match = Match.replay(battleship, record);
  if (!match.ok) return { movesToRetry: [] };
  const { shots, side } = ownShootingOf(match.value, PLAYER);
  return { aim: aimScoreOf(side), movesToRetry: movesToRetry(match.value, shots) };
}
