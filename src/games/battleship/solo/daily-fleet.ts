/**
 * The fleet of each calendar date. People compare results across devices and releases, so nothing here may
 * ever change. That is why it has its own generator, board and ships, and imports only a type.
 */
import type { Placement } from "../rules/ship.ts";

const SIZE = 10;
const LENGTHS = [5, 4, 3, 3, 2];

/** @param date As `2026-12-26`. */
export function dailyLayout(date: string): Placement[] {
  const below = splitMix64(BigInt(date.replaceAll("-", "")));
  // A clash redraws the whole fleet, so that every layout is equally likely, as the odds assume.
  for (;;) {
    const ships = LENGTHS.map((length) => drawShip(length, below));
    const squares = ships.flatMap((ship) => ship.squares);
    if (new Set(squares).size === squares.length) return ships.map((ship) => ship.placement);
  }
}

function drawShip(
  length: number,
  below: (limit: number) => number,
): { placement: Placement; squares: number[] } {
  const [isAcross, along, beside] = [below(2) === 0, below(SIZE - length + 1), below(SIZE)];
  const [row, column] = isAcross ? [beside, along] : [along, beside];
  return {
    placement: { row, column, direction: isAcross ? "horizontal" : "vertical" },
    squares: Array.from({ length }, (_, step) => row * SIZE + column + step * (isAcross ? 1 : SIZE)),
  };
}

/** The SplitMix64 generator. Each call gives a whole number from 0 up to, but never, `limit`. */
function splitMix64(seed: bigint): (limit: number) => number {
  let state = seed;
  const mix = (bits: bigint, shift: bigint, factor: bigint): bigint =>
    BigInt.asUintN(64, (bits ^ (bits >> shift)) * factor);
  return (limit) => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    const mixed = mix(mix(mix(state, 30n, 0xbf58476d1ce4e5b9n), 27n, 0x94d049bb133111ebn), 31n, 1n);
    return Number(mixed % BigInt(limit));
  };
}
