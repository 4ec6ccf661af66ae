import { type Signal, signal, untracked } from "@preact/signals";
import { CATALOGUE } from "../../catalogue/catalogue.ts";
import { t } from "../../core/messages.ts";
import type { Document } from "../../play/storage/document.ts";
import type { Archive } from "../../play/storage/game-files.ts";
import { History } from "../../play/storage/history.ts";
import { namesIn, SafeStorage, type Storage } from "../../play/storage/storage.ts";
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

export const gameHistory = new History(storage, CATALOGUE, () => new Date(), {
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

/** Calls back with the name of whatever another tab stores, and with none after `noteOwnChange`. Returns a way to stop. */
export function watchStorage(onChange: (name: string | undefined) => void): () => void {
  const listener = ({ key }: StorageEvent): void => onChange(key?.replace(PREFIX, ""));
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** A tab hears nothing of its own writes, unless it says so. */
export function noteOwnChange(): void {
  dispatchEvent(new StorageEvent("storage"));
}

/** A document that the page can follow, kept in step with other tabs. */
export class Stored<Value extends object> {
  private loaded?: Signal<Value>;

  constructor(private readonly document: Document<Value>) {}

  /** It is read when first used, by which time a notice of damage can be told in the player's language. */
  private get current(): Signal<Value> {
    if (this.loaded) return this.loaded;
    const load = (): Value => untracked(() => storage.get(this.document));
    watchStorage((changed = this.document.name) => {
      if (changed === this.document.name) this.current.value = load();
    });
    this.loaded = signal(load());
    return this.loaded;
  }

  get value(): Value {
    return this.current.value;
  }

  set(value: Value): void {
    this.change(() => value);
  }

  /** Works on what is stored now, of which this tab may not have heard yet. */
  change(change: (stored: Value) => Value): void {
    this.current.value = storage.update(this.document, change);
  }

  /** Changes some fields of a value that is plain data. */
  update(changes: Partial<Value>): void {
    this.change((stored) => ({ ...stored, ...changes }));
  }
}
