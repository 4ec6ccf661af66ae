import { accept, type Result, refuseWith } from "../../core/result.ts";
import { listed, quoted } from "../../core/text.ts";
import { STYLES } from "./paint.ts";
import type { Canvas, Key } from "./terminal.ts";

/** Reads one of a few words, or the start of one. */
export function parseWord<Word extends string>(text: string, words: readonly Word[]): Result<Word> {
  const tidy = text.toLowerCase();
  const word = tidy === "" ? undefined : words.find((candidate) => candidate.startsWith(tidy));
  return word
    ? accept(word)
    : refuseWith(`${quoted(text)} is not one of the choices. Give ${listed(words, "or")}.`);
}

/** A numbered list with a cursor on the up and down keys. */
export class Chooser {
  constructor(
    private readonly length: number,
    public index = 0,
  ) {}

  press(key: Key): void {
    const steps = key === "up" ? -1 : key === "down" ? 1 : 0;
    this.index = (this.index + steps + this.length) % this.length;
  }

  /** The start of a row: its number and name, marked if the cursor is on it. */
  label(index: number, name: string, { isFullScreen, paint }: Canvas): string {
    const text = ` ${index + 1} ${name} `;
    if (!isFullScreen) return text.trimEnd();
    return index === this.index ? paint(STYLES.cursor, `›${text}`) : ` ${text}`;
  }
}
