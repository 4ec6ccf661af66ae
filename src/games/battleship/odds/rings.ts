/**
 * A ring is four ships of which each clashes with two neighbours and not with the third, as in a #. The
 * cluster expansion counts each ring as −1 where it should count 0, so the rings are added back.
 *
 * Every ring frames one rectangle, with a ship along each side, and the four sides can be chosen
 * independently. So the rings of a frame are a product of four sums, and none has to be listed.
 */
import { LARGEST_SIZE } from "../rules/rules.ts";
import type { Candidate, Candidates, PerCandidate } from "./candidates.ts";

const SHIPS = 4;
const [TOP, BOTTOM, LEFT, RIGHT] = [0, 1, 2, 3];

/** The ways to part four ships into a pair for the top and bottom, and a pair for the left and right. */
const PAIRINGS = [
  [0, 1, 2, 3],
  [0, 2, 1, 3],
  [0, 3, 1, 2],
  [1, 2, 0, 3],
  [1, 3, 0, 2],
  [2, 3, 0, 1],
] as const;

/** Adds each candidate's rings, so many times over, to `layouts`, and returns their total. */
export function countRings(
  size: number,
  ships: readonly Candidates[],
  weights: PerCandidate,
  times: number,
  layouts: PerCandidate,
): number {
  // Ships with one list of candidates share their tables.
  const lists = [...new Set(ships)];
  const sides = ships.map((list) => workingSpace[lists.indexOf(list)]!);
  const spans = ships.map(longestSpan);
  // Two opposite sides span the same steps, so the second longest box sets the limit.
  const widest = spans.toSorted((one, other) => other - one)[1]!;
  for (const [kind, list] of lists.entries())
    workingSpace[kind]!.load(size, Math.min(widest, spans[ships.indexOf(list)]!), list, weights);
  for (const [one, other, third, fourth] of PAIRINGS)
    closeFrames(size, sides[one]!, sides[other]!, sides[third]!, sides[fourth]!);

  let total = 0;
  for (const [kind, list] of lists.entries()) {
    const closed = workingSpace[kind]!;
    for (const candidate of list) {
      const rings = times * weights[candidate.id]! * closed.closingsOf(candidate);
      layouts[candidate.id]! += rings;
      total += rings;
    }
  }
  return total / SHIPS;
}

/** About how many steps `countRings` takes: a few for each place and shape of a frame. */
export function workOfRings(size: number, ships: readonly Candidates[]): number {
  const meanLength = ships.reduce((sum, [one]) => sum + (one?.length ?? 0), 0) / SHIPS;
  return 10 * (size * meanLength) ** 2;
}

function longestSpan(candidates: Candidates): number {
  let longest = 0;
  for (const { row, column, bottom, right } of candidates)
    longest = Math.max(longest, bottom - row, right - column);
  return longest;
}

/** The slot of a frame's side: by the steps that it spans, which of the four it is, and its first square. */
function slot(size: number, span: number, side: number, row: number, column: number): number {
  return (((span - 1) * 4 + side) * size + row) * size + column;
}

/** One ship's tables, with a slot for each side of a frame. A box's bottom edge can be a frame's top, and so on. */
class Sides {
  /** The most steps that a side with this ship along it can span. */
  reach = 0;
  /** The weight of the ship's candidates that lie along each side. */
  readonly along = new Float64Array(4 * LARGEST_SIZE ** 3);
  /** The ways in which the other three ships close a ring. */
  readonly closings = new Float64Array(4 * LARGEST_SIZE ** 3);
  private size = 0;

  load(size: number, reach: number, candidates: Candidates, weights: PerCandidate): void {
    this.size = size;
    this.reach = reach;
    const along = this.along.fill(0, 0, slot(size, reach + 1, 0, 0, 0));
    this.closings.fill(0, 0, slot(size, reach + 1, 0, 0, 0));
    for (const { id, row, column, bottom, right } of candidates) {
      const weight = weights[id]!;
      for (let span = Math.min(reach, right - column); span > 0; span--) {
        const asTop = slot(size, span, TOP, bottom, column);
        const asBottom = slot(size, span, BOTTOM, row, column);
        for (let shift = right - column - span; shift >= 0; shift--) {
          along[asTop + shift]! += weight;
          along[asBottom + shift]! += weight;
        }
      }
      for (let span = Math.min(reach, bottom - row); span > 0; span--) {
        const asLeft = slot(size, span, LEFT, row, right);
        const asRight = slot(size, span, RIGHT, row, column);
        for (let shift = (bottom - row - span) * size; shift >= 0; shift -= size) {
          along[asLeft + shift]! += weight;
          along[asRight + shift]! += weight;
        }
      }
    }
  }

  /** The closings of all the sides that a candidate lies along. */
  closingsOf({ row, column, bottom, right }: Candidate): number {
    const { size, reach, closings } = this;
    let sum = 0;
    for (let span = Math.min(reach, right - column); span > 0; span--) {
      const asTop = slot(size, span, TOP, bottom, column);
      const asBottom = slot(size, span, BOTTOM, row, column);
      for (let shift = right - column - span; shift >= 0; shift--)
        sum += closings[asTop + shift]! + closings[asBottom + shift]!;
    }
    for (let span = Math.min(reach, bottom - row); span > 0; span--) {
      const asLeft = slot(size, span, LEFT, row, right);
      const asRight = slot(size, span, RIGHT, row, column);
      for (let shift = (bottom - row - span) * size; shift >= 0; shift -= size)
        sum += closings[asLeft + shift]! + closings[asRight + shift]!;
    }
    return sum;
  }
}

const workingSpace = Array.from({ length: SHIPS }, () => new Sides());

/** Closes every frame that has the first two ships at its top and bottom, and the other two at its left and right. */
function closeFrames(size: number, one: Sides, other: Sides, third: Sides, fourth: Sides): void {
  const { along: along1, closings: closings1 } = one;
  const { along: along2, closings: closings2 } = other;
  const { along: along3, closings: closings3 } = third;
  const { along: along4, closings: closings4 } = fourth;
  for (let width = Math.min(one.reach, other.reach); width > 0; width--) {
    for (let height = Math.min(third.reach, fourth.reach); height > 0; height--) {
      for (let row = 0; row + height < size; row++) {
        let top = slot(size, width, TOP, row, 0);
        let bottom = slot(size, width, BOTTOM, row + height, 0);
        let left = slot(size, height, LEFT, row, 0);
        let right = slot(size, height, RIGHT, row, width);
        for (let column = 0; column + width < size; column++, top++, bottom++, left++, right++) {
          // Each pair of ships can take its two sides either way round.
          const across = along1[top]! * along2[bottom]! + along2[top]! * along1[bottom]!;
          if (across === 0) continue;
          const down = along3[left]! * along4[right]! + along4[left]! * along3[right]!;
          if (down === 0) continue;
          closings1[top]! += along2[bottom]! * down;
          closings2[top]! += along1[bottom]! * down;
          closings1[bottom]! += along2[top]! * down;
          closings2[bottom]! += along1[top]! * down;
          closings3[left]! += along4[right]! * across;
          closings4[left]! += along3[right]! * across;
          closings3[right]! += along4[left]! * across;
          closings4[right]! += along3[left]! * across;
        }
      }
    }
  }
}
