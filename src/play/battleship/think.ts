import { CaptainOpponent } from "../../games/battleship/captains/opponent.ts";
import { ROSTER } from "../../games/battleship/captains/roster.ts";
import { Habits } from "../../games/battleship/opponents/habits.ts";
import { opponentFor } from "../../games/battleship/opponents/levels.ts";
import { type BattleshipMove, isCaptain } from "../../games/battleship/rules/state.ts";
import { chooseMove } from "../../games/battleship/rules/turns.ts";
import type { MoveQuestion } from "./computer.ts";

/** A level's or a captain's move. This brings in every opponent and the odds, so a front end loads it on demand. */
export function think({ level, view, seed, habits }: MoveQuestion): BattleshipMove {
  const learnt = new Habits(habits.games, habits.recent);
  const opponent = isCaptain(level) ? new CaptainOpponent(ROSTER[level], learnt) : opponentFor(level, learnt);
  return chooseMove(opponent, view, seed);
}
