import { InvalidArgumentError, Option } from "commander";
import { COORDINATES } from "../core/naming.ts";
import { LONGEST_SEED } from "../core/record.ts";
import { accept, type Result, refuseWith } from "../core/result.ts";
import { plainText } from "../core/typed.ts";

/** Reads an option that is a whole number within limits. */
export function wholeNumberOption(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(plainText(text)) ? Number(plainText(text)) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Turns a parser's refusal into wrong usage. */
export function readOption<Value>(parse: (text: string) => Result<Value>): (text: string) => Value {
  return (text) => {
    const value = parse(text);
    if (!value.ok) throw new InvalidArgumentError(value.reason);
    return value.value;
  };
}

export function coordinatesOption(): Option {
  const meaning = "name squares as B7, as (x, y) from the bottom left, or as (x, y) from the middle";
  return new Option("--coordinates <C>", meaning).choices(COORDINATES);
}

export const seedOption = readOption(parseSeed);

function parseSeed(text: string): Result<string> {
  return text.length <= LONGEST_SEED
    ? accept(text)
    : refuseWith(`A seed has at most ${LONGEST_SEED} characters.`);
}
