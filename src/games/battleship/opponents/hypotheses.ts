/** `expert` does not know how a fleet was placed. It holds several hypotheses, and revises them by what it sees. */

import { DIRECTIONS, type Direction, Grid } from "../../../core/grid.ts";
import { sumOf } from "../../../core/numbers.ts";
import type { CandidateBoard, PerCandidate } from "../odds/candidates.ts";
import type { Hull } from "../rules/ship.ts";
import { PlacementModel } from "./placement-model.ts";
import { borderWeight, humanWeight, squaresOf, uniformWeight } from "./placement-weights.ts";

export interface Hypothesis {
  readonly model: PlacementModel;
  /** How far it is believed. The beliefs of a list of hypotheses add up to 1. */
  readonly belief: number;
}

/** What to expect of a stranger. No model rules a place out, so no fleet can leave `expert` without a layout. */
export const FIRST_HYPOTHESES: readonly Hypothesis[] = [
  { model: new PlacementModel(uniformWeight), belief: 0.86 },
  { model: new PlacementModel(humanWeight), belief: 0.13 },
  { model: new PlacementModel(borderWeight(50)), belief: 0.01 },
];

/** Bayes' rule: the hypotheses after seeing something, given its chance under each model. */
export function revised(
  hypotheses: readonly Hypothesis[],
  chanceUnder: (model: PlacementModel) => number,
): readonly Hypothesis[] {
  const beliefs = hypotheses.map(({ model, belief }) => belief * chanceUnder(model));
  const total = sumOf(beliefs);
  // Only a position with no layout has no chance in any model.
  if (total === 0) return hypotheses;
  return hypotheses.map(({ model }, at) => ({ model, belief: beliefs[at]! / total }));
}

/**
 * A weight for each candidate: its chance in a blend of the models. A model counts for more the better it
 * explains where the wrecks lie, and why the ships afloat have escaped every miss.
 */
export function expectedWeights(hypotheses: readonly Hypothesis[], board: CandidateBoard): PerCandidate {
  const wrecks = wrecksOf(board);
  const now = revised(hypotheses, (model) =>
    board.ships.reduce(
      (chance, candidates) => chance * model.chanceOfAny(candidates, board.size),
      model.chanceOfAll(wrecks, board.size),
    ),
  );
  const weights = board.perCandidate(0);
  for (const { model, belief } of now) {
    for (const candidates of new Set(board.ships)) model.shareOut(belief, candidates, board.size, weights);
  }
  return weights;
}

/** The sunk squares as ships. Marks do not show where touching wrecks part, so the longest line is taken first. */
export function wrecksOf(board: CandidateBoard): Hull[] {
  const grid = new Grid(board.size);
  const left = new Set(board.squaresMarked("sunk"));

  function lineFrom(front: number, direction: Direction): Hull {
    const { row, column } = grid.cellAt(front);
    const [stride, start] = direction === "horizontal" ? [1, column] : [board.size, row];
    let length = 1;
    while (start + length < board.size && left.has(front + length * stride)) length++;
    return { row, column, direction, length };
  }

  const wrecks: Hull[] = [];
  while (left.size > 0) {
    let longest: Hull | undefined;
    for (const front of left) {
      for (const direction of DIRECTIONS) {
        const line = lineFrom(front, direction);
        if (line.length > (longest?.length ?? 0)) longest = line;
      }
    }
    wrecks.push(longest!);
    for (const square of squaresOf(longest!, board.size)) left.delete(square);
  }
  return wrecks;
}
