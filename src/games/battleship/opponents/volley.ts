import { type Cell, Grid } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import type { CandidateBoard, PerCandidate } from "../odds/candidates.ts";

/** What is left of a candidate's weight once a shot of the volley is sure to find any ship in it. */
const ONCE_COVERED = 1e-6;
/** Scores this near to the best are ties: they differ by rounding, or too little to matter. */
const TIE = 1e-9;

/**
 * Chooses so many untouched squares by their scores, with ties broken at random. Each shot
 * of a salvo looks for the ships that the shots before it would not find.
 */
export function chooseVolley(
  board: CandidateBoard,
  weights: PerCandidate,
  scoresOf: (weights: PerCandidate) => Float64Array,
  shots: number,
  random: Random,
): Cell[] {
  const grid = new Grid(board.size);
  const volley: Cell[] = [];
  let open = board.squaresMarked("untouched");
  let left = weights;
  while (volley.length < shots && open.length > 0) {
    const square = random.pick(bestOf(open, scoresOf(left)));
    volley.push(grid.cellAt(square));
    if (volley.length === shots) break;
    open = open.filter((other) => other !== square);
    const before = left;
    left = board.weigh(
      (candidate) =>
        before[candidate.id]! * (candidate.hits.length === 0 && candidate.covers(square) ? ONCE_COVERED : 1),
    );
  }
  return volley;
}

export function bestOf(squares: readonly number[], scores: Float64Array): number[] {
  const best = squares.reduce((most, square) => Math.max(most, scores[square]!), 0);
  return squares.filter((square) => scores[square]! >= best * (1 - TIE));
}
