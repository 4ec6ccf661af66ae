import { expose } from "comlink";
import type { Seat } from "../../../../core/game.ts";
import { Match } from "../../../../core/match.ts";
import type { MatchRecord } from "../../../../core/record.ts";
import { unwrap } from "../../../../core/result.ts";
import { aimAgainstCaptain } from "../../../../games/battleship/captains/aim.ts";
import { oddsOf } from "../../../../games/battleship/odds/odds.ts";
import { hidingOf } from "../../../../games/battleship/review/hiding.ts";
import { reviewOddsOf, reviewOf } from "../../../../games/battleship/review/review.ts";
import type { Review } from "../../../../games/battleship/review/types.ts";
import { Fleet, type Layout } from "../../../../games/battleship/rules/fleet.ts";
import { type Battleship, battleship } from "../../../../games/battleship/rules/game.ts";
import type { Rules } from "../../../../games/battleship/rules/rules.ts";
import { expertShotsAt, resultOf } from "../../../../games/battleship/solo/result.ts";
import { yardsticksFor } from "../../../../games/battleship/solo/yardsticks.ts";
import { assess } from "../../../../games/battleship/training/assess.ts";
import { makePuzzle, makeSolvedPuzzle, puzzleToRetry } from "../../../../games/battleship/training/supply.ts";
import { explainShot } from "../../../../games/battleship/training/why.ts";
import { think } from "../../../../play/battleship/think.ts";

const replayed = (record: MatchRecord): Match<Battleship> => unwrap(Match.replay(battleship, record));

/** The heavy work. What goes in and comes out is plain data. */
const TASKS = {
  oddsOf,
  reviewOddsOf,
  think,
  resultOf,
  expertShotsAt,
  yardsticksFor,
  review: (record: MatchRecord, seat: Seat, onProgress: (done: number) => void): Review =>
    reviewOf(replayed(record), seat, onProgress),
  hidingOf: (rules: Rules, layout: Layout) => hidingOf(unwrap(Fleet.of(rules, layout))),
  assess,
  aimAgainstCaptain,
  explainShot,
  makePuzzle,
  makeSolvedPuzzle,
  puzzleToRetry: (record: MatchRecord, move: number) => puzzleToRetry(replayed(record), move),
};

export type Tasks = typeof TASKS;

expose(TASKS);
