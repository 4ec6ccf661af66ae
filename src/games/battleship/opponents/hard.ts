import type { Cell } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import type { PerCandidate } from "../odds/candidates.ts";
import { CandidateBoard } from "../odds/candidates.ts";
import type { Position } from "../rules/position.ts";
import { Opponent } from "./opponent.ts";
import { type PlacementWeight, uniformWeight } from "./placement-weights.ts";
import { chooseVolley } from "./volley.ts";

/** A candidate's weight is multiplied by this for each hit that it explains. */
const VALUE_OF_A_HIT = 50;

/** Level `hard`: takes each ship alone, and fires at the square where the most of their candidates cross. */
export class HardOpponent extends Opponent {
  /** The level expects nothing of the other side, but a measure of hiding does. */
  constructor(private readonly expected: PlacementWeight = uniformWeight) {
    super();
  }

  aim(position: Position, shots: number, random: Random): Cell[] {
    const board = new CandidateBoard(position);
    const weights = densityOf(
      board,
      board.weigh((candidate) => this.expected(candidate, board.size)),
    );
    return chooseVolley(board, weights, (left) => board.perSquare(left), shots, random);
  }
}

/** Each candidate's weight, once for every ship that could take it, and far more if it explains hits. */
export function densityOf(board: CandidateBoard, weights: PerCandidate): PerCandidate {
  const density = board.perCandidate(0);
  for (const candidates of board.ships) {
    for (const { id, hits } of candidates)
      density[id]! += hits.length === 0 ? weights[id]! : weights[id]! * VALUE_OF_A_HIT ** hits.length;
  }
  return density;
}
