import { Random } from "../../core/random.ts";
import type { MatchDetails } from "../../core/record.ts";
import { LOSING_SUM, STICKS_MOVES, type SticksMove, type SticksView } from "./game.ts";

/** Whoever leaves 2, 5, 8 … 20 can answer 1 with 2 and 2 with 1, until the other side must take the 21st. */
export function isWinningSum(sum: number): boolean {
  return sum < LOSING_SUM && (LOSING_SUM - 1 - sum) % 3 === 0;
}

/** The move that forces a win from this sum, if there is one. */
export function winningMove(sum: number): SticksMove | undefined {
  return STICKS_MOVES.find((move) => isWinningSum(sum + move));
}

/** The computer's move, at the level that the view names. */
export function chooseSticks({ level, sum }: SticksView, random: Random): SticksMove {
  return (level === "perfect" ? winningMove(sum) : undefined) ?? random.pick(STICKS_MOVES);
}

/** The computer as a player. Its chance rests on the seed and the turn, so a reload cannot roll it again. */
export const sticksComputer = {
  chooseMove: (view: SticksView, { seed }: MatchDetails): SticksMove =>
    chooseSticks(view, new Random(`${seed}/sticks/${view.turn}`)),
};
