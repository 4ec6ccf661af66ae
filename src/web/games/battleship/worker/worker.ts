import { expose } from "comlink";
import type { Seat } from "../../../../core/game.ts";
import { Match } from "../../../../core/match.ts";
import type { MatchRecord } from "../../../../core/record.ts";
import { unwrap } from "../../../../core/result.ts";
import { oddsOf } from "../../../../games/battleship/odds/odds.ts";
import { reviewOf } from "../../../../games/battleship/review/review.ts";
import type { Review } from "../../../../games/battleship/review/types.ts";
import { battleship } from "../../../../games/battleship/rules/game.ts";
import { think } from "../../../../play/think.ts";

/** The heavy work. What goes in and comes out is plain data. */
const TASKS = {
  oddsOf,
  think,
  review: (record: MatchRecord, seat: Seat, onProgress: (done: number) => void): Review =>
    reviewOf(unwrap(Match.replay(battleship, record)), seat, onProgress),
};

export type Tasks = typeof TASKS;

expose(TASKS);
