import { PLAYER } from "../../../core/game.ts";
import { Match } from "../../../core/match.ts";
import type { MatchRecord } from "../../../core/record.ts";
import type { Result } from "../../../core/result.ts";
import { CandidateBoard } from "../odds/candidates.ts";
import { type Odds, weightedOddsOf } from "../odds/odds.ts";
import { budgetFor, ownShootingOf, reviewOddsOf } from "../review/review.ts";
import { aimScoreOf } from "../review/words.ts";
import { battleship } from "../rules/game.ts";
import type { Position } from "../rules/position.ts";
import { isCaptain } from "../rules/state.ts";
import { type Habit, narrowsHiding } from "./habits.ts";
import { ROSTER } from "./roster.ts";

/**
 * The aim that earns stars, out of 100. The review's odds know no habit, and so mark down the player who uses one. This is
 * the better of that aim and the aim by odds that know it. Undefined where there is too little to judge.
 */
export function aimAgainstCaptain(record: MatchRecord): number | undefined {
  const match = Match.replay(battleship, record);
  const captain = match.ok ? match.value.record.setup.opponent : "";
  if (!match.ok || !isCaptain(captain)) return undefined;
  const { habit } = ROSTER[captain];
  const scores = [reviewOddsOf, ...(narrowsHiding(habit) ? [oddsKnowing(habit)] : [])].flatMap(
    (oddsIn) => aimScoreOf(ownShootingOf(match.value, PLAYER, oddsIn).side) ?? [],
  );
  return scores.length > 0 ? Math.max(...scores) : undefined;
}

function oddsKnowing({ allows = () => true, keepsApart }: Habit): (position: Position) => Result<Odds> {
  return (position) => {
    const board = new CandidateBoard({ ...position, touching: position.touching && !keepsApart });
    const weights = board.weigh((hull) => Number(allows(hull, board.size)));
    return weightedOddsOf(board, weights, budgetFor(board.size));
  };
}
