import type { Seat } from "../../../../core/game.ts";
import { Match } from "../../../../core/match.ts";
import type { MatchRecord } from "../../../../core/record.ts";
import { unwrap } from "../../../../core/result.ts";
import { oddsOf } from "../../../../games/battleship/odds/odds.ts";
import { habitsFormat } from "../../../../games/battleship/opponents/habits.ts";
import { opponentFor } from "../../../../games/battleship/opponents/levels.ts";
import { reviewOf } from "../../../../games/battleship/review/review.ts";
import type { Review } from "../../../../games/battleship/review/types.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import type { BattleshipMove, Level } from "../../../../games/battleship/rules/state.ts";
import { chooseMove } from "../../../../games/battleship/rules/turns.ts";
import type { BattleshipView } from "../../../../games/battleship/rules/view.ts";

/** The heavy work, which runs in the worker. What goes in and comes out is plain data. */
export const TASKS = {
  odds: oddsOf,

  move({
    level,
    habits,
    view,
    seed,
  }: {
    level: Level;
    habits: string;
    view: BattleshipView;
    seed: string;
  }): BattleshipMove {
    return chooseMove(opponentFor(level, unwrap(habitsFormat.parse(habits))), view, seed);
  },

  review({ record, seat }: { record: MatchRecord; seat: Seat }, onProgress: (done: number) => void): Review {
    return reviewOf(unwrap(Match.replay(battleship, record)), seat, onProgress);
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

/** What the worker says about the oldest question that it has not answered. */
export type Reply = { readonly done: number } | { readonly output: unknown } | { readonly failure: string };
