import { type Signal, signal } from "@preact/signals";
import type { Format } from "../../core/format.ts";
import { SafeStorage, type Storage } from "../../play/storage.ts";
import { notify } from "../ui/notices.tsx";

/** Other pages on the same host share its storage. */
const PREFIX = "flotilla/";

function explained<Value>(use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Error(`this browser's storage is ${isFull ? "full" : "blocked"}.`);
  }
}

/** What is stored under a name, as it stands. Blocked storage reads as empty, and is reported on the first write. */
export function storedText(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

const browserStorage: Storage = {
  read: storedText,
  write: (name, text) => explained(() => localStorage.setItem(PREFIX + name, text)),
  copy: (name, newName) => browserStorage.write(newName, storedText(name) ?? ""),
  remove: (name) => localStorage.removeItem(PREFIX + name),
};

export const storage = new SafeStorage(browserStorage, notify);

/** Calls back when another tab changes what is stored under a name. Returns a way to stop. */
export function watchStored(name: string, onChange: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === PREFIX + name) onChange();
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** A stored value that the page can follow, kept in step with other tabs. */
export class Stored<Value extends object> {
  private readonly current: Signal<Value>;

  constructor(
    private readonly name: string,
    private readonly format: Format<Value>,
    initial: Value,
  ) {
    const load = (): Value => storage.load(name, format) ?? initial;
    this.current = signal(load());
    watchStored(name, () => {
      this.current.value = load();
    });
  }

  get value(): Value {
    return this.current.value;
  }

  set(value: Value): void {
    this.current.value = value;
    storage.save(this.name, this.format, value);
  }

  /** Changes some fields of a value that is plain data. */
  update(changes: Partial<Value>): void {
    this.set({ ...this.current.peek(), ...changes });
  }
}
