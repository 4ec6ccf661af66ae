import type { Hull } from "../rules/ship.ts";
import { HUMAN_WEIGHTS } from "./human-weights.ts";

/** A taste in placing ships: a weight for each place. A layout is as likely as the product of its ships' weights. */
export type Leaning = (hull: Hull, size: number) => number;

export const noLeaning: Leaning = () => 1;

/** A place with a square on the border has one weight, and any other has another. */
export function borderLeaning(onBorder: number, inside = 1): Leaning {
  return ({ row, column, direction, length }, size) => {
    const back = (direction === "horizontal" ? column : row) + length - 1;
    return Math.min(row, column) === 0 || Math.max(row, column, back) === size - 1 ? onBorder : inside;
  };
}

/** A place weighs the product of its squares' weights, which are given in reading order. */
export function squareLeaning(weightOf: (square: number, size: number) => number): Leaning {
  return ({ row, column, direction, length }, size) => {
    const stride = direction === "horizontal" ? 1 : size;
    let product = 1;
    for (let part = 0; part < length; part++) product *= weightOf(row * size + column + part * stride, size);
    return product;
  };
}

/** The table of people's squares is stretched to the size of the field. */
export const humanLeaning: Leaning = squareLeaning((square, size) => {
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
