/**
 * Many people never let their ships touch, though the rules allow it. `expert` counts the layouts that keep apart
 * as well as all layouts, and weighs the two by Bayes' rule: within a game, and from one game to the next.
 */

import type { Random } from "../../../core/random.ts";
import { CandidateBoard, type PerCandidate } from "../odds/candidates.ts";
import { type Budget, solve } from "../odds/solve.ts";
import type { Position } from "../rules/position.ts";
import { lengthsOf } from "../rules/rules.ts";
import { type Hull, Ship } from "../rules/ship.ts";
import type { PastGame } from "./habits.ts";
import { densityOf } from "./hard.ts";
import { wrecksOf } from "./hypotheses.ts";

/** How far a stranger is believed to keep ships apart on purpose. */
const FIRST_BELIEF = 0.04;
/** The chance that a player is like a stranger again by the next game, whatever their habit was. */
const CHANGE_OF_HABIT = 0.04;
/** Nobody keeps ships apart that would fill more of the board than this, with their margins. */
const TOO_CROWDED = 0.6;

/** How far a player is believed to keep their next fleet apart on purpose. A game whose rules made them says nothing. */
export function spacingAfter(games: readonly PastGame[]): number {
  let belief = FIRST_BELIEF;
  for (const { ships, size } of games.filter(({ touching = true }) => touching)) {
    const seen = areApart(ships) ? revisedSpacing(belief, 1 / shareApart(lengthsOf(ships), size)) : 0;
    belief = seen + CHANGE_OF_HABIT * (FIRST_BELIEF - seen);
  }
  return belief;
}

export interface Forecast {
  /** For each candidate, the chance that a ship lies in it. */
  readonly chances: PerCandidate;
  /** The chance that no two ships touch because the rules forbid it, or the player avoids it. */
  readonly spacing: number;
}

/** Where the ships are, given a weight for each candidate and how far spacing was believed before the game. */
export function forecastOf(
  position: Position,
  board: CandidateBoard,
  weights: PerCandidate,
  belief: number,
  budget: Budget,
  random: Random,
): Forecast {
  const anyLayout = (): Counted =>
    chancesOn(board, weights, budget, random) ?? { chances: densityOf(board, weights) };
  const { size } = board;
  const wrecks = wrecksOf(board);
  const fleet = [...position.afloat, ...lengthsOf(wrecks)];
  if (!position.touching) return { chances: anyLayout().chances, spacing: 1 };
  if (!areApart(wrecks) || isCrowded(fleet, size)) return { chances: anyLayout().chances, spacing: 0 };
  // Until a ship is found the two counts differ little, and they are at their slowest.
  if (wrecks.length + board.hits.length === 0) return { chances: anyLayout().chances, spacing: belief };

  const any = anyLayout();
  const spacedBoard = new CandidateBoard({ ...position, touching: false });
  const ids = spacedBoard.candidates.map((candidate) => board.candidateAt(candidate)!.id);
  const spaced = chancesOn(
    spacedBoard,
    spacedBoard.weigh(({ id }) => weights[ids[id]!]!),
    budget,
    random,
  );
  if (!spaced) return { chances: any.chances, spacing: 0 };
  // Samples do not say how many layouts there are, which leaves only the wrecks as evidence.
  const spacing = revisedSpacing(
    belief,
    any.total && spaced.total
      ? spaced.total / any.total / shareApart(fleet, size)
      : 1 / shareApart(lengthsOf(wrecks), size),
  );
  const chances = any.chances.map((chance) => (1 - spacing) * chance);
  for (const [spacedId, id] of ids.entries()) chances[id]! += spacing * spaced.chances[spacedId]!;
  return { chances, spacing };
}

interface Counted {
  readonly chances: PerCandidate;
  /** The weight of all layouts, where they were counted. */
  readonly total?: number;
}

function chancesOn(
  board: CandidateBoard,
  weights: PerCandidate,
  budget: Budget,
  random: Random,
): Counted | undefined {
  const solved = solve(board, weights, budget, random);
  if (!solved.ok) return undefined;
  const { total, layouts, isCounted } = solved.value;
  return { chances: layouts.map((count) => count / total), total: isCounted ? total : undefined };
}

/** Bayes' rule, given how many times likelier the evidence is from a player who keeps ships apart. */
function revisedSpacing(belief: number, timesLikelier: number): number {
  return belief / (belief + (1 - belief) / timesLikelier);
}

function areApart(hulls: readonly Hull[]): boolean {
  const ships = hulls.map((hull) => new Ship({ name: "", length: hull.length }, hull));
  return ships.every((ship, at) => ships.slice(0, at).every((other) => ship.distanceTo(other) > 1));
}

function isCrowded(lengths: readonly number[], size: number): boolean {
  return lengths.reduce((area, length) => area + 2 * (length + 1), 0) > TOO_CROWDED * (size + 1) ** 2;
}

/** About what share of a fleet's layouts have no two ships touching. Each pair is taken by itself. */
function shareApart(lengths: readonly number[], size: number): number {
  let share = 1;
  for (const [at, one] of lengths.entries()) {
    for (const other of lengths.slice(0, at))
      share *= pairsApart(one, other, size, 1) / pairsApart(one, other, size, 0);
  }
  return share;
}

/** The ways to lay one ship across and another either way, with at least this gap between them. */
function pairsApart(one: number, other: number, size: number, gap: number): number {
  // Two ships are too near only if they are too near both along the rows and along the columns.
  const all = (a: number, b: number): number => (size - a + 1) * (size - b + 1);
  const near = (a: number, b: number): number => {
    const slack = Math.max(0, size - a - b - gap + 1);
    return all(a, b) - slack * (slack + 1);
  };
  const parallel = all(one, other) * all(1, 1) - near(one, other) * near(1, 1);
  const crossed = all(one, 1) * all(1, other) - near(one, 1) * near(1, other);
  return parallel + crossed;
}
