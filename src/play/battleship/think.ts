import { Habits } from "../../games/battleship/opponents/habits.ts";
import { opponentFor } from "../../games/battleship/opponents/levels.ts";
import type { BattleshipMove } from "../../games/battleship/rules/state.ts";
import { chooseMove } from "../../games/battleship/rules/turns.ts";
import type { MoveQuestion } from "./computer.ts";

/** A level's move. This brings in every opponent and the odds, so a front end loads it on demand. */
export function think({ level, view, seed, habits }: MoveQuestion): BattleshipMove {
  return chooseMove(opponentFor(level, new Habits(habits.games, habits.recent)), view, seed);
}
