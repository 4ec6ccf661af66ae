import { type Signal, signal, untracked } from "@preact/signals";
import type { Format } from "../../core/format.ts";
import { t } from "../../core/messages.ts";
import { type Archive, History } from "../../play/history.ts";
import { namesIn, SafeStorage, type Storage } from "../../play/storage.ts";
import { notify } from "../ui/notices.tsx";

/** Other pages on the same host share its storage. */
const PREFIX = "flotilla/";

function explain(error: unknown): never {
  if (!(error instanceof DOMException)) throw error;
  const isFull = error.name === "QuotaExceededError";
  throw new Error(isFull ? t("This browser's storage is full.") : t("This browser's storage is blocked."));
}

function inBrowser<Value>(use: (local: typeof localStorage) => Value): Value {
  try {
    return use(localStorage);
  } catch (error) {
    return explain(error);
  }
}

const browserStorage: Storage = {
  read: (name) => inBrowser((local) => local.getItem(PREFIX + name) ?? undefined),
  write: (name, text) => inBrowser((local) => local.setItem(PREFIX + name, text)),
  copy: (name, newName) => browserStorage.write(newName, browserStorage.read(name) ?? ""),
  remove: (name) => inBrowser((local) => local.removeItem(PREFIX + name)),
  list: (folder) => namesIn(PREFIX + folder, inBrowser(Object.keys)),
};

/** IndexedDB's code loads when the archive is first needed, which a first game never does. */
const inArchive = <Value>(use: (archive: Archive) => Promise<Value>): Promise<Value> =>
  import("./archive.ts").then(({ archive }) => use(archive)).catch(explain);

export const storage = new SafeStorage(browserStorage, notify);

export const gameHistory = new History(storage, () => new Date(), {
  ids: () => inArchive((archive) => archive.ids()),
  read: (id) => inArchive((archive) => archive.read(id)),
  write: (texts) => inArchive((archive) => archive.write(texts)),
  remove: (id) => inArchive((archive) => archive.remove(id)),
});

let hasAskedToPersist = false;

/** Asks the browser not to clear the games when it is short of room, once there is a game to keep. */
export function askToPersist(): void {
  if (!hasAskedToPersist) void navigator.storage?.persist?.();
  hasAskedToPersist = true;
}

/** Calls back with the name of whatever another tab stores, and with none after an import. Returns a way to stop. */
export function watchStorage(onChange: (name: string | undefined) => void): () => void {
  const listener = ({ key }: StorageEvent): void => onChange(key?.replace(PREFIX, ""));
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** A stored value that the page can follow, kept in step with other tabs. */
export class Stored<Value extends object> {
  private loaded?: Signal<Value>;

  constructor(
    private readonly name: string,
    private readonly format: Format<Value>,
    private readonly initial: Value,
  ) {}

  /** It is read when first used, by which time a notice of damage can be told in the player's language. */
  private get current(): Signal<Value> {
    if (this.loaded) return this.loaded;
    const load = (): Value => untracked(() => storage.load(this.name, this.format)) ?? this.initial;
    watchStorage((changed = this.name) => {
      if (changed === this.name) this.current.value = load();
    });
    this.loaded = signal(load());
    return this.loaded;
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
