/**
 * A ring is four ships of which each clashes with two neighbours and not with the third, as in a #. The
 * cluster expansion counts each ring as −1 where it should count 0, so the rings are added back.
 *
 * Every ring frames one rectangle, with a ship along each side, and the four sides can be chosen
 * independently. So the rings of a frame are a product of four sums, and none has to be listed.
 */
import type { Candidates, PerCandidate } from "./candidates.ts";
import { LARGEST_COUNTED_SIZE as SIZE } from "./points.ts";

const SHIPS = 4;
const [TOP, BOTTOM, LEFT, RIGHT] = [0, 1, 2, 3];
/** The slots of all the sides that span one number of steps. */
const SLOTS_PER_SPAN = 4 * SIZE * SIZE * SHIPS;

/** The ways to part four ships into a pair for two opposite sides, and a pair for the other two. */
const PAIRINGS = [
  { one: 0, other: 1, third: 2, fourth: 3 },
  { one: 0, other: 2, third: 1, fourth: 3 },
  { one: 0, other: 3, third: 1, fourth: 2 },
  { one: 1, other: 2, third: 0, fourth: 3 },
  { one: 1, other: 3, third: 0, fourth: 2 },
  { one: 2, other: 3, third: 0, fourth: 1 },
];

/** For each side of a frame and each ship, the weight of the candidates that lie along it. */
const along = new Float64Array(SIZE * SLOTS_PER_SPAN);
/** For each side of a frame and each ship, the ways in which the other three close a ring. */
const closings = new Float64Array(SIZE * SLOTS_PER_SPAN);

/** Adds each candidate's rings, so many times over, to `layouts`, and returns their total. */
export function countRings(
  ships: readonly Candidates[],
  weights: PerCandidate,
  times: number,
  layouts: PerCandidate,
): number {
  // Two opposite sides span the same steps, so the second longest box sets the limit.
  const widest = ships.map(longestSpan).sort((one, other) => other - one)[1]!;
  along.fill(0, 0, widest * SLOTS_PER_SPAN);
  closings.fill(0, 0, widest * SLOTS_PER_SPAN);
  for (let ship = 0; ship < SHIPS; ship++) {
    for (const { id, row, column, bottom, right } of ships[ship]!) {
      layAlong(slot(TOP, bottom) + ship, slot(BOTTOM, row) + ship, column, right, widest, weights[id]!);
      layAlong(slot(LEFT, right) + ship, slot(RIGHT, column) + ship, row, bottom, widest, weights[id]!);
    }
  }
  closeFrames(widest);
  let total = 0;
  for (let ship = 0; ship < SHIPS; ship++) {
    for (const { id, row, column, bottom, right } of ships[ship]!) {
      const closed =
        sumClosings(slot(TOP, bottom) + ship, slot(BOTTOM, row) + ship, column, right, widest) +
        sumClosings(slot(LEFT, right) + ship, slot(RIGHT, column) + ship, row, bottom, widest);
      const rings = times * weights[id]! * closed;
      layouts[id]! += rings;
      if (ship === 0) total += rings;
    }
  }
  return total;
}

function longestSpan(candidates: Candidates): number {
  let longest = 0;
  for (const { row, column, bottom, right } of candidates)
    longest = Math.max(longest, bottom - row, right - column);
  return longest;
}

/** Where the sides of one kind begin that lie on this row or column. */
function slot(side: number, line: number): number {
  return (side * SIZE + line) * SIZE * SHIPS;
}

/** How far on from there a side is that starts at this square of the line and spans so many steps. */
function stretch(start: number, span: number): number {
  return (span - 1) * SLOTS_PER_SPAN + start * SHIPS;
}

/** Adds a weight to every side that two opposite edges of a box could form. */
function layAlong(
  edge: number,
  opposite: number,
  first: number,
  last: number,
  widest: number,
  weight: number,
): void {
  for (let span = 1; span <= widest; span++) {
    for (let start = first; start + span <= last; start++) {
      along[edge + stretch(start, span)]! += weight;
      along[opposite + stretch(start, span)]! += weight;
    }
  }
}

function sumClosings(edge: number, opposite: number, first: number, last: number, widest: number): number {
  let sum = 0;
  for (let span = 1; span <= widest; span++) {
    for (let start = first; start + span <= last; start++) {
      sum += closings[edge + stretch(start, span)]! + closings[opposite + stretch(start, span)]!;
    }
  }
  return sum;
}

function closeFrames(widest: number): void {
  for (let height = 1; height <= widest; height++) {
    for (let width = 1; width <= widest; width++) {
      for (let row = 0; row + height < SIZE; row++) {
        for (let column = 0; column + width < SIZE; column++) {
          closeFrame(
            slot(TOP, row) + stretch(column, width),
            slot(BOTTOM, row + height) + stretch(column, width),
            slot(LEFT, column) + stretch(row, height),
            slot(RIGHT, column + width) + stretch(row, height),
          );
        }
      }
    }
  }
}

function closeFrame(top: number, bottom: number, left: number, right: number): void {
  for (let pairing = 0; pairing < PAIRINGS.length; pairing++) {
    const { one, other, third, fourth } = PAIRINGS[pairing]!;
    const across = waysToFace(top, bottom, one, other);
    if (across === 0) continue;
    const down = waysToFace(left, right, third, fourth);
    if (down === 0) continue;
    addClosings(top, bottom, one, other, down);
    addClosings(left, right, third, fourth, across);
  }
}

/** The ways for two ships to take two opposite sides. */
function waysToFace(side: number, opposite: number, one: number, other: number): number {
  return along[side + one]! * along[opposite + other]! + along[side + other]! * along[opposite + one]!;
}

function addClosings(side: number, opposite: number, one: number, other: number, crossings: number): void {
  closings[side + one]! += along[opposite + other]! * crossings;
  closings[side + other]! += along[opposite + one]! * crossings;
  closings[opposite + one]! += along[side + other]! * crossings;
  closings[opposite + other]! += along[side + one]! * crossings;
}
