// Takes in games from elsewhere: a file, or a backup. Adding one twice changes nothing.

import type { Game } from "../../core/game.ts";
import type { MatchRecord } from "../../core/record.ts";
import { localDate } from "../daily/dates.ts";
import { parseGame } from "./game-files.ts";
import type { History } from "./history.ts";
import { continues, hasSameMoves, keyOf, makeId, type SavedGame, savedGameFormat } from "./saved-game.ts";

export interface Added {
  /** The game of the history that has all of its moves. */
  readonly kept: SavedGame;
  /** Whether it was new, or had new moves. */
  readonly isNew: boolean;
}

/** Adds batches of games to a history. Each throws if the archive fails. */
export class GameAdder {
  private constructor(
    private readonly history: History,
    private readonly ids: Set<string>,
    private readonly idsByKey: ReadonlyMap<string, readonly string[]>,
  ) {}

  static async of(history: History): Promise<GameAdder> {
    const summaries = await history.allSummaries();
    const idsByKey = new Map<string, string[]>();
    for (const { id, key } of summaries) idsByKey.set(key, [...(idsByKey.get(key) ?? []), id]);
    return new GameAdder(history, new Set(summaries.map(({ id }) => id)), idsByKey);
  }

  /** One game, which is put at hand. */
  async add(game: SavedGame): Promise<Added> {
    const added = await this.place(game);
    if (added.isNew) this.history.files.write(added.kept);
    return added;
  }

  async addMany(games: readonly SavedGame[]): Promise<Added[]> {
    const { files } = this.history;
    const [all, texts]: [Added[], Map<string, string>] = [[], new Map()];
    for (const game of games) {
      const added = await this.place(game);
      const { id } = added.kept;
      // The index looks for changes only at hand.
      if (added.isNew && this.ids.has(id)) files.write(added.kept);
      else if (added.isNew) texts.set(id, savedGameFormat.make(added.kept));
      all.push(added);
    }
    await files.writeMany(texts);
    for (const id of texts.keys()) this.ids.add(id);
    return all;
  }

  /** A game is known by its id or by its seed. One that has gone another way here is kept beside it. */
  private async place(game: SavedGame): Promise<Added> {
    const rules = (await this.history.entryOf(game.game))?.game;
    const ids = [game.id, ...(this.idsByKey.get(keyOf(game)) ?? [])];
    const copies = (await Promise.all(ids.map((id) => this.read(id)))).filter((own) => own !== undefined);
    // An invitation has no record, and gives its id to the game that answers its reply.
    const related = copies.filter(
      (own) => !game.challenge || !game.record || !own.record || own.challenge === game.challenge,
    );
    const own =
      related.find((copy) => hasSameMoves(copy, game)) ??
      related.find((copy) => continues(copy, game, rules) || continues(game, copy, rules));
    if (own && !isFurther(game, own, rules)) return { kept: own, isNew: false };
    if (own) {
      const { id, started, daily, challenge, link } = own;
      return { kept: { daily, challenge, link, ...game, id, started }, isNew: true };
    }
    let { id } = game;
    // A damaged game gives up its place to a sound copy.
    while (await this.read(id)) id = makeId(game.started, id);
    return { kept: { ...game, id }, isNew: true };
  }

  private async read(id: string): Promise<SavedGame | undefined> {
    const text = this.ids.has(id) ? await this.history.files.text(id) : undefined;
    const saved = text === undefined ? undefined : parseGame(id, text);
    return saved?.ok ? saved.value : undefined;
  }
}

/** Of two copies that went the same way, whether one has something that the other lacks. */
function isFurther(game: SavedGame, own: SavedGame, rules: Game | undefined): boolean {
  if (hasSameMoves(game, own))
    return (game.isCounted && !own.isCounted) || (game.answer ?? "").length > (own.answer ?? "").length;
  if (!continues(own, game, rules)) return true;
  // Each may continue the other, if they differ only in drafts.
  return continues(game, own, rules) && (game.updated ?? "") > (own.updated ?? "");
}

/**
 * Adds the game of a file that was opened, which does not say whether it is a daily game.
 * @returns The game as it is kept. Undefined for an ordinary one with no move, which does not enter the history yet.
 */
export async function addOpenedFile(
  history: History,
  file: SavedGame,
  record: MatchRecord,
): Promise<SavedGame | undefined> {
  const today = localDate(history.now());
  const date = (await history.entryOf(file.game))?.daily?.dateOf(record, today);
  if (!date && record.moves.length === 0) return undefined;
  const saved = date ? { ...file, daily: { date, isLate: date < today || undefined } } : file;
  return (await (await GameAdder.of(history)).add(saved)).kept;
}
