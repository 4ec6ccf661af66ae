/**
 * A search pattern is a set of squares that is sure to find a ship: every candidate holds one. On an empty board
 * the smallest pattern for a ship of two is one colour of a chessboard, but misses and wrecks break the pattern up.
 *
 * Belief propagation finds small patterns for any length. A square is left out unless it is needed. Each
 * candidate sends each of its squares a message: the chance that another of its squares is in the pattern.
 */
import type { Candidates } from "../odds/candidates.ts";

/** The odds that a square stays out when no candidate needs it. Higher odds look harder for the very smallest pattern. */
const ODDS_OF_STAYING_OUT = 150;
const ROUNDS = 12;
/** A message moves only part of the way each round, or neighbours would swing in and out together for ever. */
const STEP = 0.65;
const LEAST_MESSAGE = 1e-4;

/** For each square, the chance that it belongs to a small pattern for these candidates, which are all of one length. */
export function searchPatternFor(candidates: Candidates, area: number): Float64Array {
  const length = candidates[0]?.length ?? 0;
  /** The squares of one candidate after another, and for each the candidate's message to it. */
  const squares = new Int32Array(candidates.length * length);
  for (let at = 0, index = 0; index < candidates.length; index++) {
    const { front, stride } = candidates[index]!;
    for (let part = 0; part < length; part++) squares[at++] = front + part * stride;
  }
  const messages = new Float64Array(squares.length).fill(1);
  const oddsOut = new Float64Array(area).fill(ODDS_OF_STAYING_OUT);
  for (let round = 0; round < ROUNDS; round++) {
    sendMessages(squares, length, oddsOut, messages);
    oddsOut.fill(ODDS_OF_STAYING_OUT);
    for (let at = 0; at < squares.length; at++) oddsOut[squares[at]!]! *= messages[at]!;
  }
  for (let square = 0; square < area; square++) oddsOut[square] = 1 / (1 + oddsOut[square]!);
  return oddsOut;
}

function sendMessages(
  squares: Int32Array,
  length: number,
  oddsOut: Float64Array,
  messages: Float64Array,
): void {
  // The chance that a square is out, leaving aside what this candidate told it.
  const out = new Float64Array(length);
  for (let first = 0; first < squares.length; first += length) {
    let allOut = 1;
    for (let part = 0; part < length; part++) {
      const odds = oddsOut[squares[first + part]!]!;
      out[part] = odds / (odds + messages[first + part]!);
      allOut *= out[part]!;
    }
    for (let part = 0; part < length; part++) {
      const anotherIsIn = Math.max(LEAST_MESSAGE, 1 - allOut / out[part]!);
      messages[first + part]! += STEP * (anotherIsIn - messages[first + part]!);
    }
  }
}
