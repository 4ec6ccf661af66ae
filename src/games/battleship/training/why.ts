/** Why one square is likelier than another. */

import type { Cell } from "../../../core/grid.ts";
import { accept, type Result } from "../../../core/result.ts";
import type { Odds } from "../odds/odds.ts";
import { reviewOddsOf } from "../review/review.ts";
import { chanceAt, likeliestFirst, type Position } from "../rules/position.ts";
import { AS_GOOD } from "./puzzle.ts";
import { allWaysOver, shareOf, type Ways, waysOver } from "./ways.ts";

export type Reason =
  /** Each square has its own account, and together they show which is likelier. */
  | "accounts"
  /** Of all the ways over each, the other square has fewer. */
  | "fewer-ways"
  /** It has as many ways, but they leave the other ships less room. */
  | "crowded";

export interface Why {
  readonly best: Ways;
  readonly other: Ways;
  readonly reason: Reason;
}

export interface ExplainedShot {
  readonly odds: Odds;
  readonly cell: Cell;
  /** Whether it is as good as the best. If so, it is explained beside a square that is not. */
  readonly isRight: boolean;
  /** Missing where no square is worse than a right shot. */
  readonly why?: Why;
}

interface Rivals {
  /** To set a wrong shot against, if not the likeliest square: each shot of a salvo has its own. */
  readonly better?: Cell;
  /** To set a right shot against, if not the likeliest wrong one. */
  readonly worse?: Cell;
}

export function explainShot(position: Position, cell: Cell, rivals: Rivals = {}): Result<ExplainedShot> {
  // The same odds as in the sentence that a review shows beside this.
  const counted = reviewOddsOf(position);
  if (!counted.ok) return counted;
  const odds = counted.value;
  const isClearlyLikelier = (one: Cell, other: Cell): boolean =>
    chanceAt(odds.chances, one) - chanceAt(odds.chances, other) >= AS_GOOD;
  const best = rivals.better ?? odds.best ?? cell;
  if (isClearlyLikelier(best, cell))
    return accept({ odds, cell, isRight: false, why: compare(position, odds, best, cell) });
  const worse = [rivals.worse, ...likeliestFirst(position.marks, odds.chances)].find(
    (other) => other && isClearlyLikelier(cell, other),
  );
  return accept({ odds, cell, isRight: true, why: worse && compare(position, odds, cell, worse) });
}

function compare(position: Position, odds: Odds, bestCell: Cell, otherCell: Cell): Why {
  const accounts = { best: waysOver(position, odds, bestCell), other: waysOver(position, odds, otherCell) };
  if (showsLead(accounts.best, accounts.other)) return { ...accounts, reason: "accounts" };
  const whole = (ways: Ways): Ways =>
    ways.wounded ? allWaysOver(position, ways.cell) : { ...ways, account: "all-ways" };
  const [best, other] = [whole(accounts.best), whole(accounts.other)];
  return { best, other, reason: other.count < best.count ? "fewer-ways" : "crowded" };
}

/** Whether a reader of the two accounts would pick the likelier square. */
function showsLead(best: Ways, other: Ways): boolean {
  if (best.account === "only-way" || best.account === "certain") return true;
  if (best.account === "all-ways") return other.account === "no-room";
  return other.account !== "all-ways" && shareOf(best) > shareOf(other);
}
