import type { Format } from "../core/format.ts";
import { messageOf } from "../core/result.ts";

/** Somewhere to keep named texts: the browser's storage, or a folder. Any method may throw. */
export interface Storage {
  read(name: string): string | undefined;
  write(name: string, text: string): void;
  /** Copies exactly, even what does not read as text. */
  copy(name: string, newName: string): void;
  remove(name: string): void;
}

/**
 * Keeps the player's data on a texts that may be full, blocked or damaged. Trouble gives one notice
 * and never stops a game, and text that could not be read is never overwritten.
 */
export class SafeStorage {
  /** The text last read or written under each name. It is known to be sound, so it may be replaced. */
  private readonly sound = new Map<string, string>();
  /** What the texts would not take, kept so that play goes on until the program ends. */
  private readonly unsaved = new Map<string, string>();
  private readonly notices = new Set<string>();

  constructor(
    private readonly texts: Storage,
    private readonly notify: (notice: string) => void,
  ) {}

  load<Value>(name: string, format: Format<Value>): Value | undefined {
    try {
      const text = this.unsaved.get(name) ?? this.texts.read(name);
      if (text === undefined) return undefined;
      const parsed = format.parse(text);
      if (parsed.ok) {
        if (!this.unsaved.has(name)) this.sound.set(name, text);
        return parsed.value;
      }
      this.tell(`Could not open ${format.label} (${name}). ${parsed.reason} It has been kept.`);
    } catch (error) {
      this.tell(`Could not open ${format.label} (${name}): ${messageOf(error)}`);
    }
    return undefined;
  }

  save<Value>(name: string, format: Format<Value>, value: Value): void {
    const text = format.make(value);
    try {
      this.setAsideUnreadable(name, format);
      this.texts.write(name, text);
      this.sound.set(name, text);
      this.unsaved.delete(name);
    } catch (error) {
      this.unsaved.set(name, text);
      this.tell(`You can play on, but nothing is being saved: ${messageOf(error)}`);
    }
  }

  /** Whether the latest value under this name reached the texts. */
  isSaved(name: string): boolean {
    return !this.unsaved.has(name);
  }

  /** Drops what this storage has loaded or saved under a name. Any other text there stays. */
  discard(name: string): void {
    this.unsaved.delete(name);
    try {
      if (this.sound.has(name) && this.sound.get(name) === this.texts.read(name)) this.texts.remove(name);
    } catch {
      // It then stays, which loses nothing.
    }
    this.sound.delete(name);
  }

  private setAsideUnreadable<Value>(name: string, format: Format<Value>): void {
    const text = this.texts.read(name);
    if (text === undefined || text === this.sound.get(name) || text.trim() === "") return;
    if (format.parse(text).ok) return;
    for (let copy = 1; ; copy++) {
      const aside = `${name}.unread-${copy}`;
      if ((this.texts.read(aside) ?? text) !== text) continue;
      this.texts.copy(name, aside);
      this.tell(`Could not open ${format.label} (${name}), so it has been kept as ${aside}.`);
      return;
    }
  }

  private tell(notice: string): void {
    if (!this.notices.has(notice)) this.notify(notice);
    this.notices.add(notice);
  }
}
