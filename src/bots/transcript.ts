import { stripVTControlCharacters } from "node:util";
import { printable } from "../core/text.ts";

/** The characters of standard error that are kept for one game. Past that the earliest go, since a crash is at the end. */
const MOST_NOTES = 64_000;
const LONGEST_MESSAGE = 1000;
const SIGNS = { sent: ">", answer: "<", note: "!" };

export const TRANSCRIPT_KEY = "> to the bot   < from the bot   ! its standard error";

interface Entry {
  readonly kind: keyof typeof SIGNS;
  text: string;
}

/** All that passes between a bot and the game, in order. */
export class Transcript {
  private entries: Entry[] = [];
  /** The notes that still have their text, oldest first. */
  private notes: Entry[] = [];
  private noted = 0;
  private dropped = 0;

  addMessage(kind: "sent" | "answer", line: string): void {
    this.entries.push({
      kind,
      text: line.length > LONGEST_MESSAGE ? `${line.slice(0, LONGEST_MESSAGE)}…` : line,
    });
  }

  /** Standard error comes in pieces that need not be whole lines. */
  addNote(text: string): void {
    if (this.entries.at(-1)?.kind !== "note") {
      const entry: Entry = { kind: "note", text: "" };
      this.entries.push(entry);
      this.notes.push(entry);
    }
    const latest = this.notes.at(-1);
    if (latest) latest.text += text;
    this.noted += text.length;
    for (let oldest = this.notes[0]; oldest && this.noted > MOST_NOTES; oldest = this.notes[0]) {
      const cut = Math.min(oldest.text.length, this.noted - MOST_NOTES);
      oldest.text = oldest.text.slice(cut);
      this.noted -= cut;
      this.dropped += cut;
      if (oldest.text === "") this.notes.shift();
    }
  }

  /** Each is safe to print. */
  lines(): string[] {
    const lines = this.entries.flatMap(({ kind, text }) =>
      (text.match(/[^\r\n]+/g) ?? []).map(
        (line) => `${SIGNS[kind]} ${printable(stripVTControlCharacters(line)).trimEnd()}`,
      ),
    );
    if (this.dropped > 0)
      lines.unshift(`(The first ${this.dropped} characters of standard error are left out.)`);
    return lines;
  }

  clear(): void {
    [this.entries, this.notes, this.noted, this.dropped] = [[], [], 0, 0];
  }
}
