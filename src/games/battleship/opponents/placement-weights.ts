import type { Hull } from "../rules/ship.ts";

/** How much a player favours each place for a ship. A layout is as likely as the product of its ships' weights. */
export type PlacementWeight = (hull: Hull, size: number) => number;

export const uniformWeight: PlacementWeight = () => 1;

/** A place with a square on the border has one weight, and any other has another. */
export function borderWeight(onBorder: number, inside = 1): PlacementWeight {
  return ({ row, column, direction, length }, size) => {
    const back = (direction === "horizontal" ? column : row) + length - 1;
    return Math.min(row, column) === 0 || Math.max(row, column, back) === size - 1 ? onBorder : inside;
  };
}

/** A place weighs the product of its squares' weights, which are given in reading order. */
export function weightBySquares(weightOf: (square: number, size: number) => number): PlacementWeight {
  return ({ row, column, direction, length }, size) => {
    const stride = direction === "horizontal" ? 1 : size;
    let product = 1;
    for (let part = 0; part < length; part++) product *= weightOf(row * size + column + part * stride, size);
    return product;
  };
}

/** The table of people's squares is stretched to the size of the board. */
export const humanWeight: PlacementWeight = weightBySquares((square, size) => {
  const stretched = (at: number): number => Math.round((at * (HUMAN_WEIGHTS.length - 1)) / (size - 1));
  return HUMAN_WEIGHTS[stretched(Math.floor(square / size))]![stretched(square % size)]!;
});

/** The squares of a hull, as places in reading order. */
export function squaresOf({ row, column, direction, length }: Hull, size: number): number[] {
  const stride = direction === "horizontal" ? 1 : size;
  const squares: number[] = [];
  for (let part = 0; part < length; part++) squares.push(row * size + column + part * stride);
  return squares;
}

/**
 * Weights of the squares of a 10×10 board under which classic fleets fill each square as often as people's do.
 * bench/fit-human-like.ts fitted them to 56,837 games in github.com/cliambrown/battleship-data
 * (copyright 2021 cliambrown, MIT licence).
 */
const HUMAN_WEIGHTS: readonly (readonly number[])[] = [
  [2.139, 1.096, 1.045, 0.991, 1.1, 1.03, 0.966, 1.04, 1.247, 1.756],
  [1.081, 1.146, 1.018, 1.005, 0.923, 0.961, 0.977, 1.007, 1.08, 1.272],
  [1.1, 1, 0.935, 0.904, 0.863, 0.826, 0.903, 0.971, 0.988, 1.119],
  [1.002, 1.004, 0.916, 0.855, 0.831, 0.86, 0.919, 0.857, 1.069, 0.974],
  [1.093, 0.955, 0.869, 0.846, 0.895, 0.904, 0.827, 0.908, 0.896, 1.07],
  [1.028, 0.981, 0.862, 0.871, 0.854, 0.903, 0.855, 0.875, 0.907, 1.062],
  [0.97, 1.023, 0.913, 0.873, 0.863, 0.843, 0.882, 0.882, 0.992, 0.955],
  [1.106, 0.951, 0.946, 0.888, 0.893, 0.865, 0.874, 0.963, 0.994, 0.963],
  [1.135, 1.092, 1.007, 1.041, 0.872, 0.957, 0.958, 1.038, 0.998, 1.24],
  [1.79, 1.227, 1.095, 0.953, 1.115, 0.978, 0.986, 0.905, 1.33, 2.121],
];
