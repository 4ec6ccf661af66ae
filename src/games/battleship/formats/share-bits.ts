import { accept, type Result, refuseWith } from "../../../core/result.ts";

/** The 64 characters that need no escaping in a link. Each holds six bits. */
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_A_CHARACTER = 6;
/** The largest prime that two digits of base 36 can hold, so any one wrong character changes the sum. */
const CHECKSUM_MODULUS = 1291;
const CHECKSUM_LENGTH = 2;

/** Packs choices into text for a link, each in the fewest whole bits, and ends it with a checksum. */
export class BitWriter {
  private bits = "";

  /** Adds a whole number from 0 up to, but never, `limit`. */
  write(value: number, limit: number): void {
    this.bits += value.toString(2).padStart(widthOf(limit), "0");
  }

  choose<Item>(item: Item, items: readonly Item[]): void {
    this.write(items.indexOf(item), items.length);
  }

  text(): string {
    const groups = this.bits.match(/.{1,6}/g) ?? [];
    const body = groups
      .map((group) => ALPHABET[Number.parseInt(group.padEnd(BITS_A_CHARACTER, "0"), 2)])
      .join("");
    return body + checksumOf(body);
  }
}

/** Reads back what a BitWriter wrote, given the same limits in the same order. */
export class BitReader {
  private used = 0;
  private isValid = true;

  private constructor(private readonly bits: string) {}

  static of(text: string): Result<BitReader> {
    const body = text.slice(0, -CHECKSUM_LENGTH);
    if (!/^[\w-]+$/.test(body) || body + checksumOf(body) !== text)
      return refuseWith("Its checksum is wrong.");
    const groups = [...body].map((character) => ALPHABET.indexOf(character).toString(2));
    return accept(new BitReader(groups.map((group) => group.padStart(BITS_A_CHARACTER, "0")).join("")));
  }

  /** Whether every read was within its limit and the text, and only padding is left. */
  get isReadExactly(): boolean {
    return this.isValid && this.bits.length - this.used < BITS_A_CHARACTER;
  }

  /** The next number, or 0 where the text holds none below the limit. */
  read(limit: number): number {
    const start = this.used;
    this.used += widthOf(limit);
    const value = Number.parseInt(this.bits.slice(start, this.used), 2);
    this.isValid &&= this.used <= this.bits.length && value < limit;
    return this.isValid ? value : 0;
  }

  choose<Item>(items: readonly Item[]): Item {
    return items[this.read(items.length)] as Item;
  }
}

function widthOf(limit: number): number {
  return (limit - 1).toString(2).length;
}

/** Letters and digits only, because chat programs leave a final dash out of a link. */
function checksumOf(body: string): string {
  const sum = [...body].reduce(
    (so, next) => (so * ALPHABET.length + ALPHABET.indexOf(next)) % CHECKSUM_MODULUS,
    1,
  );
  return sum.toString(36).padStart(CHECKSUM_LENGTH, "0");
}
