import type { Format } from "../../core/format.ts";
import { t } from "../../core/messages.ts";
import { fingerprintOf } from "../../core/random.ts";
import { messageOf } from "../../core/result.ts";
import type { Document } from "./document.ts";

/** The largest text in a storage, which is the index of about 200,000 games. */
export const LARGEST_STORED_BYTES = 10_000_000;

/** Somewhere to keep named texts: the browser's storage, or a folder. Any method may throw. */
export interface Storage {
  read(name: string): string | undefined;
  write(name: string, text: string): void;
  /** Copies exactly, even what does not read as text. */
  copy(name: string, newName: string): void;
  remove(name: string): void;
  /** What is directly inside a folder, such as `history/`, or `""` for the top, named as from there. */
  list(folder: string): string[];
  /** Changes whenever the text does, and is quicker to get. */
  stamp?(name: string): string | undefined;
  /** Keeps other processes out until the function that it returns is called. */
  lock?(): () => void;
}

/**
 * Keeps the player's data in a storage that may be full, blocked or damaged. Trouble gives one notice
 * and never stops a game, and text that could not be read is never overwritten.
 */
export class SafeStorage {
  /** The text last written under each name, which is known to be readable. */
  private readonly written = new Map<string, string>();
  /** What the storage would not take, kept so that play goes on until the program ends. */
  private readonly unsaved = new Map<string, string>();
  private readonly told = new Set<string>();
  private isLocked = false;

  constructor(
    private readonly storage: Storage,
    private readonly notify: (notice: string) => void,
  ) {}

  read(name: string): string | undefined {
    return this.unsaved.get(name) ?? this.attempt("reading", () => this.storage.read(name));
  }

  get<Value>({ name, format, initial }: Document<Value>): Value {
    return this.load(name, format) ?? initial;
  }

  /** Changes a document as it is stored now, so that another window's change is not overwritten. */
  update<Value>(document: Document<Value>, change: (stored: Value) => Value): Value {
    return this.exclusively(() => {
      const changed = change(this.get(document));
      this.save(document.name, document.format, changed);
      return changed;
    });
  }

  load<Value>(name: string, format: Format<Value>): Value | undefined {
    return this.parse(name, this.read(name), format);
  }

  /** The value in a text that is kept under this name, here or elsewhere. */
  parse<Value>(name: string, text: string | undefined, format: Format<Value>): Value | undefined {
    const parsed = text === undefined ? undefined : format.parse(text);
    if (parsed?.ok !== false) return parsed?.value;
    this.announce(
      t("Could not open {englishLabel} ({name}). {reason} It has been kept.", {
        englishLabel: format.label,
        name,
        reason: parsed.reason,
      }),
    );
    return undefined;
  }

  save<Value>(name: string, format: Format<Value>, value: Value): void {
    this.write(name, format.make(value), () => this.keepUnreadable(name, format));
  }

  write(name: string, text: string, prepare?: () => void): void {
    this.unsaved.set(name, text);
    this.attempt("writing", () => {
      prepare?.();
      this.storage.write(name, text);
      this.written.set(name, text);
      this.unsaved.delete(name);
    });
  }

  /** Whether the latest value under this name reached the storage. */
  isSaved(name: string): boolean {
    return !this.unsaved.has(name);
  }

  /** Changes whenever the text does. Undefined if there is none. */
  stamp(name: string): string | undefined {
    if (this.storage.stamp && this.isSaved(name))
      return this.attempt("reading", () => this.storage.stamp?.(name));
    const text = this.read(name);
    return text && fingerprintOf(text);
  }

  remove(name: string): void {
    this.unsaved.delete(name);
    this.attempt("writing", () => this.storage.remove(name));
  }

  list(folder: string): string[] {
    const stored = this.attempt("reading", () => this.storage.list(folder)) ?? [];
    return stored.concat(namesIn(folder, this.unsaved.keys()).filter((name) => !stored.includes(name)));
  }

  /** Reads and writes while no other process does. Where no lock can be had, it says why and goes ahead. */
  exclusively<Value>(action: () => Value): Value {
    if (this.isLocked) return action();
    const unlock = this.attempt("writing", () => this.storage.lock?.());
    this.isLocked = true;
    try {
      return action();
    } finally {
      this.isLocked = false;
      unlock?.();
    }
  }

  /** Gives a notice, unless one on the same subject has been given. */
  announce(notice: string, subject = notice): void {
    if (!this.told.has(subject)) this.notify(notice);
    this.told.add(subject);
  }

  private attempt<Value>(kind: "reading" | "writing", action: () => Value): Value | undefined {
    try {
      return action();
    } catch (error) {
      const cause = messageOf(error);
      if (kind === "reading")
        this.announce(t("Some of your data could not be read. {cause}", { cause }), kind);
      else this.announce(t("You can play on, but nothing is being saved. {cause}", { cause }), kind);
      return undefined;
    }
  }

  private keepUnreadable<Value>(name: string, format: Format<Value>): void {
    const text = this.storage.read(name);
    if (text === undefined || text === this.written.get(name) || text.trim() === "") return;
    if (format.parse(text).ok) return;
    for (let copy = 1; ; copy++) {
      const copyName = `${name}.unread-${copy}`;
      if ((this.storage.read(copyName) ?? text) !== text) continue;
      this.storage.copy(name, copyName);
      this.announce(
        t("Could not open {englishLabel} ({name}), so it has been kept as {copyName}.", {
          englishLabel: format.label,
          name,
          copyName,
        }),
      );
      return;
    }
  }
}

/** Those of some whole names that are directly inside a folder, named as from there. */
export function namesIn(folder: string, names: Iterable<string>): string[] {
  return [...names]
    .filter((name) => name.startsWith(folder) && !name.includes("/", folder.length))
    .map((name) => name.slice(folder.length));
}
