import type { Game } from "../../core/game.ts";
import { t } from "../../core/messages.ts";
import { messageOf } from "../../core/result.ts";
import type { CatalogueEntry, Listing } from "../listing.ts";
import { deletionsDocument, earlierTallyDocument, latestDocument, latestDocumentsIn } from "./documents.ts";
import { type Archive, fileNameOf, GameFiles, RECENT_GAMES } from "./game-files.ts";
import type { Reading, ResultsIndex } from "./results-index.ts";
import {
  continues,
  hasSameMoves,
  ID_PATTERN,
  isAttempt,
  keyOf,
  makeId,
  type SavedGame,
  savedGameFormat,
} from "./saved-game.ts";
import type { SafeStorage } from "./storage.ts";
import type { Summary } from "./summary.ts";

export const DAYS_TO_RESTORE = 30;
const DAY_MILLISECONDS = 86_400_000;

/** Every game that has had a move, under an id of its own. The games are the only truth: all else is worked out from them. */
export class History {
  readonly files: GameFiles;
  private index?: ResultsIndex;
  /** The latest reading of the index. Each waits for the one before, so that no game is read twice. */
  private reading?: Promise<unknown>;
  private lastRead: readonly Summary[] = [];

  constructor(
    readonly storage: SafeStorage,
    readonly catalogue: readonly Listing[],
    readonly now: () => Date,
    archive?: Archive,
  ) {
    this.files = new GameFiles(storage, archive);
  }

  /** Undefined for a game from a later release. */
  async entryOf(game: string | undefined): Promise<CatalogueEntry | undefined> {
    return this.catalogue.find(({ id }) => id === game)?.load();
  }

  /** The id and dates of a game that begins now. Nothing is stored yet. */
  begin(game: string): SavedGame {
    const started = this.now().toISOString();
    const id = makeId(started, String(Math.random()));
    return { id, game, started, updated: started, outcome: "unfinished" };
  }

  /** Known without opening the archive: what has an archive has an index, or games at hand. */
  get isEmpty(): boolean {
    return this.storage.list("summaries/").length === 0 && this.files.idsAtHand().length === 0;
  }

  /** Every game whose file is here, deleted or not, oldest first. */
  allSummaries(reading: Reading = {}): Promise<readonly Summary[]> {
    const read = async (): Promise<readonly Summary[]> => {
      const onFailure = (error: unknown): undefined => this.announceFailure(error);
      // The archive takes a while to answer, so it is asked first.
      const listing = this.files.ids().catch(onFailure);
      const { ResultsIndex } = await import("./results-index.ts");
      this.index ??= new ResultsIndex(this.storage, this.files, this.catalogue);
      this.lastRead = await this.index.read(listing, onFailure, reading);
      return this.lastRead;
    };
    const result = this.reading?.then(read, read) ?? read();
    this.reading = result;
    return result;
  }

  /** The games that are not deleted, oldest first. */
  async summaries(reading?: Reading): Promise<readonly Summary[]> {
    return this.withoutDeleted(await this.allSummaries(reading));
  }

  withoutDeleted(all: readonly Summary[]): readonly Summary[] {
    const deleted = new Set(Object.keys(this.deletions));
    return deleted.size === 0 ? all : all.filter(({ id }) => !deleted.has(id));
  }

  /** A game, deleted or not. One that is damaged gives a notice. */
  async read(id: string): Promise<SavedGame | undefined> {
    if (!ID_PATTERN.test(id)) return undefined;
    const text = await this.files.text(id).catch((error: unknown) => this.announceFailure(error));
    const saved = this.storage.parse(fileNameOf(id), text, savedGameFormat);
    return saved && { ...saved, id };
  }

  /** As `read`, but it brings an archived game to hand, where other windows' moves can be seen before one is saved. */
  async readToPlay(id: string): Promise<SavedGame | undefined> {
    const saved = await this.read(id);
    if (saved && this.storage.read(fileNameOf(id)) === undefined) this.files.write(saved);
    return saved;
  }

  /** The game of this kind, or of this variant, that was played last on this device. It stays at hand. */
  latest(game: string): SavedGame | undefined {
    const { id, unplayed } = this.storage.get(latestDocument(game));
    return id === undefined || this.isDeleted(id) ? undefined : (this.files.readAtHand(id) ?? unplayed);
  }

  /** Whether a game would be there after a restart of the program. */
  isStored(id: string): boolean {
    return this.storage.isSaved(fileNameOf(id)) && this.files.readAtHand(id) !== undefined;
  }

  /**
   * Saves a game at once. It enters the history with its first move, and a new move brings back a deleted one.
   * @param before The game as this window last saved or read it.
   * @returns The game as it is stored: another window's, if that has gone further the same way,
   *   or under a new id, if that has gone another way.
   */
  save(game: SavedGame, before: SavedGame, rules?: Game): SavedGame {
    return this.storage.exclusively(() => {
      const stored = this.files.readAtHand(game.id);
      const theirs = stored && !hasSameMoves(stored, before) ? stored : undefined;
      const isAhead = !theirs || (continues(game, theirs, rules) && !hasSameMoves(game, theirs));
      if (!isAhead && continues(theirs, game, rules)) return theirs;
      const hasMoved = !hasSameMoves(game, before) && game.record?.moves.length !== 0;
      const { id, started, updated } = this.begin(game.game);
      const saved = {
        ...game,
        ...(!isAhead && { id, started }),
        ...(game.isCounted && !before.isCounted && this.hasCounted(game) && { isCounted: undefined }),
        ...(hasMoved && { updated }),
      };
      // A reload must not forget that an attempt has had help.
      const isUnplayed = !stored && !hasMoved && !(isAttempt(game) && game.record?.assisted);
      if (!isUnplayed) this.files.write(saved);
      if (hasMoved) this.restore(saved.id);
      if (!saved.link && !isAttempt(saved)) this.makeLatest(saved, isUnplayed);
      return saved;
    });
  }

  makeLatest(saved: SavedGame, isUnplayed = false): void {
    const document = latestDocument(saved.variant ?? saved.game);
    const { id, unplayed } = this.storage.get(document);
    if (id !== saved.id || unplayed || isUnplayed)
      this.storage.update(document, () => ({ id: saved.id, unplayed: isUnplayed ? saved : undefined }));
  }

  isDeleted(id: string): boolean {
    return Object.hasOwn(this.deletions, id);
  }

  /** When each deleted game was deleted, by its id. */
  get deletions(): Readonly<Record<string, string>> {
    return this.storage.get(deletionsDocument).games;
  }

  /** Whether a game that was deleted at this time can still be restored. */
  isRestorable(deleted: string): boolean {
    return this.now().getTime() - Date.parse(deleted) < DAYS_TO_RESTORE * DAY_MILLISECONDS;
  }

  /** It only marks the game, so it cannot be half done, and a second time changes nothing. */
  delete(id: string): void {
    const time = this.now().toISOString();
    this.storage.update(deletionsDocument, ({ games }) => ({ games: { [id]: time, ...games } }));
  }

  restore(id: string): void {
    if (this.isDeleted(id))
      this.storage.update(deletionsDocument, ({ games: { [id]: _, ...games } }) => ({ games }));
  }

  /**
   * Erases the games whose time to be restored is over, and moves the older games to the archive.
   * @param openId The game that is being played, which stays at hand as the latest ones do.
   */
  async tidy(openId?: string): Promise<void> {
    const expired = Object.entries(this.deletions).filter(([, time]) => !this.isRestorable(time));
    const latest = latestDocumentsIn(this.storage).map((document) => this.storage.get(document).id);
    const older = this.files.idsToArchive().filter((id) => id !== openId && !latest.includes(id));
    if (expired.length + older.length === 0) return;
    const expiredIds = new Set(expired.map(([id]) => id));
    try {
      // The index sees each game for the last time at hand. An attempt stays, so that there is no second one.
      for (const summary of await this.allSummaries())
        if (expiredIds.has(summary.id) && !isAttempt(summary)) await this.files.remove(summary.id);
      for (const id of older) await this.files.moveToArchive(id);
    } catch (error) {
      this.announceFailure(error);
    }
  }

  /** Whether another copy of a game is in the tally: one from a file, or one that two windows played differently. */
  private hasCounted(game: SavedGame): boolean {
    const [key, seed] = [keyOf(game), game.record?.seed ?? ""];
    // Another window may have finished one since the index was read.
    const recent = this.files
      .idsAtHand()
      .slice(-RECENT_GAMES)
      .filter((id) => this.storage.read(fileNameOf(id))?.includes(seed))
      .flatMap((id) => this.files.readAtHand(id) ?? []);
    const copies = [
      ...this.lastRead.filter((summary) => summary.key === key && summary.kind.isCounted),
      ...recent.filter((saved) => keyOf(saved) === key && saved.isCounted),
    ];
    return (
      copies.some(({ id }) => !this.isDeleted(id)) ||
      this.storage.get(earlierTallyDocument(game.game)).counted.includes(seed)
    );
  }

  private announceFailure(error: unknown): undefined {
    this.storage.announce(t("The store of older games cannot be used. {cause}", { cause: messageOf(error) }));
  }
}
