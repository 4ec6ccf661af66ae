import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { itemAt } from "./result.ts";

/** Seeded randomness: the same seed gives the same draws on every platform. */
export class Random {
  private readonly generator: RandomGenerator;

  /** Any text is a seed. */
  constructor(seed: string) {
    this.generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(seed, lane)));
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    return uniformFloat64(this.generator);
  }

  /** A whole number from 0 up to, but never, `limit`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** One of the items, each as likely as the next. There must be at least one. */
  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.below(items.length));
  }

  /** A copy of the items in a random order. */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    for (let last = left.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [left[last], left[other]] = [itemAt(left, other), itemAt(left, last)];
    }
    return left;
  }
}

/** A short text that two different texts all but never share. It keeps no secret. @internal */
export function fingerprintOf(text: string): string {
  return (hash(text, 1) * 2 ** 20 + (hash(text, 2) >>> 12)).toString(36);
}

/** Stirs the text into 32 bits, because the generator gives nearby first draws for nearby seeds. */
function hash(text: string, lane: number): number {
  let bits = stir(lane);
  for (let index = 0; index < text.length; index++) bits = stir(bits + text.charCodeAt(index) + lane);
  return bits;
}

/** The 32-bit finaliser of MurmurHash3: each input bit changes about half of the output bits. */
function stir(input: number): number {
  const once = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
