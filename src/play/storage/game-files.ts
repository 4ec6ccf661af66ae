import type { Result } from "../../core/result.ts";
import { ID_PATTERN, type SavedGame, savedGameFormat } from "./saved-game.ts";
import type { SafeStorage } from "./storage.ts";

/** Roomier than a browser's storage but asynchronous, so it takes the games that are not being played. */
export interface Archive {
  ids(): Promise<string[]>;
  read(id: string): Promise<string | undefined>;
  /** Writes all of these texts, by id, or none. */
  write(texts: ReadonlyMap<string, string>): Promise<void>;
  remove(id: string): Promise<void>;
}

export const HISTORY_FOLDER = "history/";
const EXTENSION = ".json";
/** So many of the newest games stay out of the archive. */
export const RECENT_GAMES = 20;

export function fileNameOf(id: string): string {
  return HISTORY_FOLDER + id + EXTENSION;
}

export function parseGame(id: string, text: string): Result<SavedGame> {
  const saved = savedGameFormat.parse(text);
  // A file that was copied under another name must not be saved over its original.
  return saved.ok ? { ok: true, value: { ...saved.value, id } } : saved;
}

/**
 * Where each game's text lies: at hand in the storage, which takes a move before a reload can happen, or in the archive.
 * A text at hand is the newer. Every asynchronous method throws if the archive fails.
 */
export class GameFiles {
  constructor(
    private readonly storage: SafeStorage,
    private readonly archive?: Archive,
  ) {}

  /** Oldest first. */
  idsAtHand(): string[] {
    const names = this.storage.list(HISTORY_FOLDER).filter((name) => name.endsWith(EXTENSION));
    const ids = names.map((name) => name.slice(0, -EXTENSION.length));
    return ids.filter((id) => ID_PATTERN.test(id)).sort();
  }

  /** Oldest first. */
  async ids(): Promise<string[]> {
    // Those at hand are listed first, so that none slips by on its way to the archive.
    const atHand = this.idsAtHand();
    return this.archive ? [...new Set([...(await this.archive.ids()), ...atHand])].sort() : atHand;
  }

  async text(id: string): Promise<string | undefined> {
    return this.storage.read(fileNameOf(id)) ?? this.archive?.read(id);
  }

  /** A game as some window last saved it, unless it has been archived since. A damaged one gives a notice. */
  readAtHand(id: string): SavedGame | undefined {
    const saved = this.storage.load(fileNameOf(id), savedGameFormat);
    return saved && { ...saved, id };
  }

  write(saved: SavedGame): void {
    this.storage.save(fileNameOf(saved.id), savedGameFormat, saved);
  }

  /** For games that are new here, which may be more than the storage has room for. */
  async writeMany(texts: ReadonlyMap<string, string>): Promise<void> {
    if (this.archive) return this.archive.write(texts);
    for (const [id, text] of texts) this.storage.write(fileNameOf(id), text);
  }

  async remove(id: string): Promise<void> {
    await this.archive?.remove(id);
    this.storage.remove(fileNameOf(id));
  }

  /** Those at hand that belong in the archive. */
  idsToArchive(): string[] {
    return this.archive ? this.idsAtHand().slice(0, -RECENT_GAMES) : [];
  }

  /** A game leaves the storage only once the archive has it. */
  async moveToArchive(id: string): Promise<void> {
    const text = this.storage.read(fileNameOf(id));
    if (!this.archive || text === undefined) return;
    await this.archive.write(new Map([[id, text]]));
    if (this.storage.read(fileNameOf(id)) === text) this.storage.remove(fileNameOf(id));
  }
}
