/** Why one square is likelier than another, told by the ways in which the ships afloat could lie over each. */

import { type Cell, isAmong } from "../../../core/grid.ts";
import { accept, type Result } from "../../../core/result.ts";
import { type Odds, oddsOf } from "../odds/odds.ts";
import { reviewOddsOf } from "../review/review.ts";
import { chanceAt, hasRoomFor, likeliestFirst, type Mark, markAt, type Position } from "../rules/position.ts";
import { cellsOf, type Hull, hullsOver } from "../rules/ship.ts";
import { AS_GOOD } from "./puzzle.ts";

/** With more ships afloat, counting the rest of the fleet around every place would take seconds. */
const MOST_SHIPS_FITTED = 5;

/** A square, with the places over it that bear on the comparison. */
export interface Ways {
  readonly cell: Cell;
  readonly places: readonly Hull[];
  /** A place counts once for each ship afloat of its length. */
  readonly count: number;
}

export type Reason =
  /** No ship can lie on the other square. */
  | "no-room"
  /** No ship that lies on a hit reaches it. */
  | "far-from-hit"
  /** No ship that lies along the line of hits reaches it. */
  | "off-the-line"
  | "fewer-ways"
  /** It has as many ways, but they leave the other ships less room. */
  | "crowded";

export interface Why {
  readonly best: Ways;
  readonly other: Ways;
  /** A place is listed only if it covers this many hits, the most of any over the best square. Others are far less likely. */
  readonly hits: number;
  readonly reason: Reason;
}

export interface ExplainedShot {
  readonly odds: Odds;
  readonly cell: Cell;
  /** Whether it is as good as the best. If so, it is explained beside the likeliest square that is not. */
  readonly isRight: boolean;
  /** Missing where no square is worse than a right shot. */
  readonly why?: Why;
}

/** @param rival The square to set the shot against, if not the likeliest: each shot of a salvo has its own. */
export function explainShot(position: Position, cell: Cell, rival?: Cell): Result<ExplainedShot> {
  // The same odds as in the sentence that a review shows beside this.
  const counted = reviewOddsOf(position);
  if (!counted.ok) return counted;
  const odds = counted.value;
  const isClearlyLikelier = (one: Cell, other: Cell): boolean =>
    chanceAt(odds.chances, one) - chanceAt(odds.chances, other) >= AS_GOOD;
  const best = rival ?? odds.best ?? cell;
  if (isClearlyLikelier(best, cell))
    return accept({ odds, cell, isRight: false, why: compare(position, best, cell) });
  const worse = likeliestFirst(position.marks, odds.chances).find((other) => isClearlyLikelier(cell, other));
  return accept({ odds, cell, isRight: true, why: worse && compare(position, cell, worse) });
}

function compare(position: Position, bestCell: Cell, otherCell: Cell): Why {
  const [overBest, overOther] = [placesOver(position, bestCell), placesOver(position, otherCell)];
  const hitsUnder = (place: Hull): number =>
    marksUnder(position, place).filter((mark) => mark === "hit").length;
  const hits = Math.max(0, ...overBest.map(hitsUnder));
  const waysOf = (cell: Cell, over: readonly Hull[]): Ways => {
    const places = over.filter((place) => hitsUnder(place) >= hits);
    const count = position.afloat.flatMap((ship) => places.filter(({ length }) => length === ship)).length;
    return { cell, places, count };
  };
  const [best, other] = [waysOf(bestCell, overBest), waysOf(otherCell, overOther)];
  const reasonOf = (): Reason => {
    if (overOther.length === 0) return "no-room";
    if (other.count === 0) return overOther.some(hitsUnder) ? "off-the-line" : "far-from-hit";
    return other.count < best.count ? "fewer-ways" : "crowded";
  };
  return { best, other, hits, reason: reasonOf() };
}

/** Every place over an untried square where a ship afloat could lie. */
export function placesOver(position: Position, cell: Cell): Hull[] {
  return [...new Set(position.afloat)]
    .flatMap((length) => hullsOver(cell, length))
    .filter((place) => hasRoomFor(position, cellsOf(place)) && leavesRoom(position, place));
}

/** Whether the other ships afloat still fit, and explain the other hits, with one ship in this place. */
function leavesRoom(position: Position, place: Hull): boolean {
  const { marks, afloat, touching } = position;
  if (afloat.length > MOST_SHIPS_FITTED) return true;
  return oddsOf({
    marks: marks.map((squares, row) =>
      squares.map((mark, column) => (isAmong({ row, column }, cellsOf(place)) ? "sunk" : mark)),
    ),
    afloat: afloat.toSpliced(afloat.indexOf(place.length), 1),
    touching,
  }).ok;
}

function marksUnder({ marks }: Position, place: Hull): (Mark | undefined)[] {
  return cellsOf(place).map((cell) => markAt(marks, cell));
}
