import { SEATS, type Seat } from "../../../core/game.ts";
import { type Cell, sameCell } from "../../../core/grid.ts";
import type { Match } from "../../../core/match.ts";
import { sumOf } from "../../../core/numbers.ts";
import type { Result } from "../../../core/result.ts";
import { FULL_BUDGET, type Odds, oddsOf } from "../odds/odds.ts";
import type { Budget } from "../odds/solve.ts";
import type { Battleship } from "../rules/game.ts";
import { cellsMarked, chanceAt, type Position } from "../rules/position.ts";
import { lengthsOf } from "../rules/rules.ts";
import type { Shot } from "../rules/state.ts";
import { positionOf } from "../rules/view.ts";
import { aimOf, aimPointsOf } from "./aim.ts";
import type { Review, ReviewedShot, SideReview } from "./types.ts";

const COSTLIEST_SHOWN = 3;
/** A shot that gave up less chance than this is no mistake worth showing. */
const LEAST_COST_SHOWN = 0.03;
/** Chances this close are equal, but for rounding. */
const ROUNDING = 1e-9;

/** A review needs the odds of every position in a game. The larger the board, the more and the slower they are. */
export function budgetFor(size: number): Budget {
  const count = size <= 10 ? FULL_BUDGET.count : 2_000_000;
  return size <= 12
    ? { count, sweep: 1_000_000, samples: 420, search: 2_000_000 }
    : { count, sweep: 100_000, samples: 90, search: 2_000_000 };
}

/** The odds by which a review judges a position. */
export function reviewOddsOf(position: Position): Result<Odds> {
  return oddsOf(position, budgetFor(position.marks.length));
}

type Judgement = Omit<ReviewedShot, "move" | "number">;

/**
 * Judges every shot of a match, finished or not, for one seat to read.
 * @param onProgress Hears the share that is done, from 0 to 1, after each move.
 */
export function reviewOf(match: Match<Battleship>, seat: Seat, onProgress?: (done: number) => void): Review {
  return finish(reviewInSteps(match, seat), onProgress);
}

/** `reviewOf`, a move at a time, for a caller that must stay responsive. It yields the share that is done. */
export function* reviewInSteps(match: Match<Battleship>, seat: Seat): Generator<number, Review> {
  const { rules, opponent, status, resigned, stopped, names, enemyName } = match.view(seat);
  const shots = yield* judgeShots(match, SEATS);
  const role = enemyName ? "named" : opponent === "friend" ? "friend" : "computer";
  const enemy = enemyName || (role === "friend" ? "your friend" : "the computer");
  return {
    seat,
    names: names ?? (seat === 0 ? ["you", enemy] : [enemy, "you"]),
    roles: names ? ["named", "named"] : seat === 0 ? ["reader", role] : [role, "reader"],
    winner: status.over ? status.winner : undefined,
    resigned,
    stopped,
    hitsToWin: sumOf(lengthsOf(rules.fleet)),
    exact: shots.every((shot) => shot.exact),
    shots,
    costliest: costliestOf(shots, seat),
    sides: [sideOf(shots, 0), sideOf(shots, 1)],
  };
}

/** One seat's part of a review, in half the time. */
export function ownShootingOf(
  match: Match<Battleship>,
  seat: Seat,
  oddsIn = reviewOddsOf,
): { shots: ReviewedShot[]; side: SideReview } {
  const shots = finish(judgeShots(match, [seat], oddsIn));
  return { shots, side: sideOf(shots, seat) };
}

function finish<Value>(steps: Generator<number, Value>, onProgress?: (done: number) => void): Value {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

function* judgeShots(
  match: Match<Battleship>,
  shooters: readonly Seat[],
  oddsIn = reviewOddsOf,
): Generator<number, ReviewedShot[]> {
  const fired = match.view(0).shots.filter((shot) => shooters.includes(shot.by));
  const shots: ReviewedShot[] = [];
  const firedBy: [number, number] = [0, 0];
  for (const [move, played] of match.record.moves.entries()) {
    if (played.move.type !== "fire" || !shooters.includes(played.seat)) continue;
    const volley = fired.slice(shots.length, shots.length + played.move.cells.length);
    const position = positionOf(match.rewind(move).view(played.seat));
    for (const shot of judge(volley, position, oddsIn(position)))
      shots.push({ ...shot, move, number: ++firedBy[shot.by] });
    yield shots.length / fired.length;
  }
  return shots;
}

/** A salvo is aimed before any of it lands, so its shots are set against that many of the likeliest squares. */
function judge(volley: readonly Shot[], position: Position, odds: Result<Odds>): Judgement[] {
  const untried = cellsMarked(position.marks, "untouched");
  const blindChance = (sumOf(position.afloat) - cellsMarked(position.marks, "hit").length) / untried.length;
  // An estimate may find no layout of a very tight fleet.
  const chanceOf = (cell: Cell): number => (odds.ok ? chanceAt(odds.value.chances, cell) : blindChance);
  const exact = odds.ok && odds.value.exact;

  const isFired = (cell: Cell): boolean => volley.some((shot) => sameCell(shot.cell, cell));
  const passedOver = untried
    .filter((cell) => !isFired(cell))
    .sort((one, other) => chanceOf(other) - chanceOf(one));
  const weakestFirst = volley.toSorted((one, other) => chanceOf(one.cell) - chanceOf(other.cell));
  return volley.map((shot) => {
    const chance = chanceOf(shot.cell);
    const rival = passedOver[weakestFirst.indexOf(shot)];
    const best = rival && chanceOf(rival) > chance + ROUNDING ? rival : shot.cell;
    const judged = { ...shot, chance, best, bestChance: chanceOf(best), blindChance, exact };
    return { ...judged, ...aimPointsOf(judged, position, chanceOf) };
  });
}

function costliestOf(shots: readonly ReviewedShot[], seat: Seat): number[] {
  const costly = shots
    .map((shot, index) => ({ shot, index, cost: shot.bestChance - shot.chance }))
    .filter(({ shot, cost }) => shot.by === seat && cost >= LEAST_COST_SHOWN)
    .sort((one, other) => other.cost - one.cost);
  // Passing over one square again and again is a single lesson.
  return costly
    .filter((entry) => entry === costly.find(({ shot }) => sameCell(shot.best, entry.shot.best)))
    .slice(0, COSTLIEST_SHOWN)
    .map(({ index }) => index);
}

function sideOf(everyShot: readonly ReviewedShot[], seat: Seat): SideReview {
  const shots = everyShot.filter((shot) => shot.by === seat);
  const total = (measure: (shot: ReviewedShot) => number): number => sumOf(shots.map(measure));
  let hits = 0;
  const race = [0, ...shots.map((shot) => (shot.outcome === "miss" ? hits : ++hits))];
  const blindHits = total((shot) => shot.blindChance);
  const expectedHits = total((shot) => shot.chance);
  const skill = expectedHits - blindHits;
  const bestSkill = total((shot) => shot.bestChance) - blindHits;
  const points = { aimEarned: total((shot) => shot.aimEarned), aimOnOffer: total((shot) => shot.aimOnOffer) };
  const aim = aimOf(points);
  const surprise = (shot: ReviewedShot): number => shot.aimEarned - aim * shot.aimOnOffer;
  return {
    shots: shots.length,
    hits,
    blindHits,
    skill,
    bestSkill,
    luck: hits - expectedHits,
    usualLuck: Math.sqrt(total(({ chance }) => Math.max(0, chance * (1 - chance)))),
    ...points,
    aim,
    aimError: Math.sqrt(total((shot) => surprise(shot) ** 2)) / Math.max(ROUNDING, points.aimOnOffer),
    race,
  };
}
