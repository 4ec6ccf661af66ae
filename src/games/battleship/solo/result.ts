// What a solo game is measured by. This brings in the odds and `expert`, so a front end loads it on demand.
import { PLAYER } from "../../../core/game.ts";
import { unwrap } from "../../../core/result.ts";
import { ExpertOpponent } from "../opponents/expert.ts";
import { reviewOf } from "../review/review.ts";
import type { SideReview } from "../review/types.ts";
import type { Shot } from "../rules/state.ts";
import { chooseMove } from "../rules/turns.ts";
import { playRound, type Round } from "./round.ts";

export interface RoundResult {
  readonly shots: readonly Shot[];
  readonly side: SideReview;
}

export function resultOf(round: Round): RoundResult {
  const match = unwrap(playRound(round));
  return { shots: match.view(PLAYER).shots, side: reviewOf(match, PLAYER).sides[PLAYER] };
}

/** How `expert` sinks the round's fleet. It sees only what a player sees, and knows nobody's habits. */
export function expertShotsAt({ layout }: Round): readonly Shot[] {
  const expert = new ExpertOpponent();
  let match = unwrap(playRound({ layout, shots: [] }));
  while (!match.status.over)
    match = unwrap(match.play(PLAYER, chooseMove(expert, match.view(PLAYER), match.record.seed)));
  return match.view(PLAYER).shots;
}
