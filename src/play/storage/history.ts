import * as v from "valibot";
import { JsonFormat } from "../../core/format.ts";
import { t } from "../../core/messages.ts";
import { messageOf } from "../../core/result.ts";
import { changeTally, isInTally } from "../tally.ts";
import {
  continues,
  hasSameMoves,
  ID_PATTERN,
  idSchema,
  isContest,
  makeId,
  type SavedGame,
  savedGameFormat,
  savedGameSchema,
} from "./saved-game.ts";
import type { SafeStorage } from "./storage.ts";

/** Roomier than a browser's storage but asynchronous, so it takes the games that are not being played. */
export interface Archive {
  ids(): Promise<string[]>;
  read(id: string): Promise<string | undefined>;
  /** Writes all of these texts, by id, or none. */
  write(texts: ReadonlyMap<string, string>): Promise<void>;
  remove(id: string): Promise<void>;
}

const FOLDER = "history/";
const EXTENSION = ".json";
/** The statistics' list of the games that they need not read yet. It is dropped whenever one may have ended. */
export const UNFINISHED_NAME = "summaries/unfinished.json";
/** So many of the newest games stay out of the archive. */
const KEPT_AT_HAND = 20;

/** Names the game of one kind that was played last. One that has had no move is in no history, so it is held here. */
const latestFormat = new JsonFormat(
  "the latest game",
  { format: "flotilla-latest-game", version: 1 },
  v.object({ id: idSchema, unplayed: v.optional(savedGameSchema) }),
);

/** The name in storage of the game with this id. */
export function nameOf(id: string): string {
  return FOLDER + id + EXTENSION;
}

/** Every game that has had a move, under an id of its own. No game ever takes the place of another. */
export class History {
  constructor(
    readonly storage: SafeStorage,
    private readonly now: () => Date,
    private readonly archive?: Archive,
  ) {}

  /** The id and dates of a game that begins now. Nothing is stored yet. */
  begin(game: string): SavedGame {
    const started = this.now().toISOString();
    return {
      id: makeId(started, String(Math.random())),
      game,
      started,
      updated: started,
      outcome: "unfinished",
    };
  }

  /** Known without opening the archive, because the newest games stay out of it. */
  get isEmpty(): boolean {
    return this.idsAtHand().length === 0;
  }

  /** Newest first: all of them, or those with some ending. */
  async ids(ending = ""): Promise<string[]> {
    const archived = (await this.inArchive((archive) => archive.ids())) ?? [];
    const ids = this.idsAtHand(ending).concat(archived.filter((id) => id.endsWith(ending)));
    return [...new Set(ids)].sort().reverse();
  }

  async read(id: string): Promise<SavedGame | undefined> {
    if (!ID_PATTERN.test(id)) return undefined;
    const text = this.storage.read(nameOf(id)) ?? (await this.inArchive((archive) => archive.read(id)));
    return this.parse(id, text);
  }

  /** Those of these games that can be read. */
  async readAll(ids: readonly string[]): Promise<SavedGame[]> {
    return (await Promise.all(ids.map((id) => this.read(id)))).filter((saved) => saved !== undefined);
  }

  /** A game as some window last saved it, unless it has been archived since. */
  readAtHand(id: string): SavedGame | undefined {
    return this.parse(id, this.storage.read(nameOf(id)));
  }

  /** The game of this kind that was played last on this device. */
  async latest(game: string): Promise<SavedGame | undefined> {
    const latest = this.latestOf(game);
    return latest && (latest.unplayed ?? this.read(latest.id));
  }

  /**
   * Saves a game at once, and counts it if it asks to be counted and has not been.
   * @param before The game as this window last saved or read it.
   * @returns The game as it is stored: another window's, if that has gone further the same way,
   *   or under a new id, if that has gone another way.
   */
  save(game: SavedGame, before: SavedGame): SavedGame {
    return this.storage.exclusively(() => {
      const stored = this.readAtHand(game.id);
      const theirs = stored && !hasSameMoves(stored, before) ? stored : undefined;
      if (theirs && continues(theirs, game)) return theirs;
      const { id, started, updated } = this.begin(game.game);
      const isNewResult = game.isCounted && !before.isCounted;
      const saved = {
        ...game,
        ...(theirs && !continues(game, theirs) && { id, started }),
        ...(isNewResult && isInTally(this.storage, game) && { isCounted: undefined }),
        updated,
      };
      const isUnplayed = saved.record?.moves.length === 0 && !stored;
      if (!isUnplayed) this.storage.save(nameOf(saved.id), savedGameFormat, saved);
      if (saved.outcome !== before.outcome) this.storage.remove(UNFINISHED_NAME);
      if (!saved.link && !isContest(saved)) this.makeLatest(saved, isUnplayed);
      if (isNewResult && saved.isCounted) changeTally(this.storage, [saved], 1);
      return saved;
    });
  }

  makeLatest(saved: SavedGame, isUnplayed = false): void {
    const latest = this.latestOf(saved.game);
    if (latest?.id === saved.id && !latest.unplayed && !isUnplayed) return;
    const unplayed = isUnplayed ? saved : undefined;
    this.storage.save(`${saved.game}-latest.json`, latestFormat, { id: saved.id, unplayed });
  }

  /**
   * Takes in games from elsewhere. One that is here already changes nothing, and one that has gone
   * another way here is kept beside it. If they do not all fit in the archive, it throws and adds none.
   * @returns How many were new, or had new moves.
   */
  async add(games: readonly SavedGame[]): Promise<number> {
    const known = new Set(await this.ids());
    const added = new Map<string, SavedGame>();
    const results: SavedGame[] = [];
    const ours = async (id: string) => added.get(id) ?? (known.has(id) ? this.read(id) : undefined);
    for (let game of games) {
      let own = await ours(game.id);
      while (own ? !continues(own, game) && !continues(game, own) : known.has(game.id)) {
        game = { ...game, id: makeId(game.started, game.id) };
        own = await ours(game.id);
      }
      if (own && continues(own, game)) continue;
      added.set(game.id, game);
      if (game.isCounted) results.push(game);
    }
    const texts = new Map([...added].map(([id, game]) => [id, savedGameFormat.make(game)]));
    await this.archive?.write(texts);
    const atHand = new Set(this.isEmpty ? [...texts.keys()].sort().slice(-1) : this.idsAtHand());
    for (const [id, text] of texts) if (!this.archive || atHand.has(id)) this.storage.write(nameOf(id), text);
    changeTally(this.storage, results, 1);
    this.storage.remove(UNFINISHED_NAME);
    return added.size;
  }

  /** Deletes a game, and takes its result out of the tally. */
  async remove(id: string): Promise<void> {
    const saved = await this.read(id);
    await this.inArchive((archive) => archive.remove(id));
    this.storage.remove(nameOf(id));
    if (saved?.isCounted) changeTally(this.storage, [saved], -1);
  }

  /** Moves the older games to the archive. Each leaves the storage only once the archive has it. */
  async archiveOlderGames(): Promise<void> {
    for (const id of this.idsAtHand().sort().slice(0, -KEPT_AT_HAND)) {
      const text = this.storage.read(nameOf(id));
      const saved = this.parse(id, text);
      if (!text || !saved || this.latestOf(saved.game)?.id === id) continue;
      await this.inArchive(async (archive) => {
        await archive.write(new Map([[id, text]]));
        if (this.storage.read(nameOf(id)) === text) this.storage.remove(nameOf(id));
      });
    }
  }

  private parse(id: string, text: string | undefined): SavedGame | undefined {
    const saved = this.storage.parse(nameOf(id), text, savedGameFormat);
    // A file that was copied under another name must not be saved over its original.
    return saved && { ...saved, id };
  }

  private idsAtHand(ending = ""): string[] {
    const names = this.storage.list(FOLDER).filter((name) => name.endsWith(ending + EXTENSION));
    return names.map((name) => name.slice(0, -EXTENSION.length)).filter((id) => ID_PATTERN.test(id));
  }

  private latestOf(game: string): { id: string; unplayed?: SavedGame } | undefined {
    return this.storage.load(`${game}-latest.json`, latestFormat);
  }

  private async inArchive<Value>(use: (archive: Archive) => Promise<Value>): Promise<Value | undefined> {
    try {
      return this.archive && (await use(this.archive));
    } catch (error) {
      this.storage.announce(
        t("The store of older games cannot be used. {cause}", { cause: messageOf(error) }),
      );
      return undefined;
    }
  }
}
