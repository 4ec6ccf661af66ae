import type { Game, GameTypes } from "../core/game.ts";
import type { MatchDetails, MatchRecord } from "../core/record.ts";
import { accept, messageOf, type Result, refuse, unwrap } from "../core/result.ts";
import { LocalGame } from "./local-game.ts";
import type { Player } from "./player.ts";
import type { History } from "./storage/history.ts";
import { canContinue, hasSameMoves, isAttempt, type SavedGame } from "./storage/saved-game.ts";

/** Makes a new game's setup from its seed, and from the view of the game before, whose choices it may keep. */
export type SetUp<Types extends GameTypes> = (seed: string, previous?: Types["view"]) => Types["setup"];

/** A new game's details. A seed that the player chose makes it practice. */
export function newDetails(practiceSeed?: string): MatchDetails {
  if (practiceSeed !== undefined) return { seed: practiceSeed, practice: true };
  return { seed: [Date.now(), Math.random() * 2 ** 53].map((part) => part.toString(36)).join("") };
}

/**
 * The game of one kind that a window has open, in either front end. Every game on this device is opened here: a new
 * one, the latest, one of the history, a file or an attempt. A game that cannot be opened leaves the open one as it is.
 */
export class CurrentGame<Types extends GameTypes> {
  game?: LocalGame<Types>;
  /** The view of the game that was open last, or else of the latest. */
  private lastView?: Types["view"];
  /** The unfinished game that the open one replaced. Its file forgets that at the first move, but an offer of Undo may still stand. */
  private displaced?: string;

  /**
   * @param computer Takes the turns of seat 1.
   * @param practiceSeed Makes every game practice, which leaves no trace.
   * @param variant Keeps its games apart from the others of their kind, so that neither displaces the other.
   */
  constructor(
    private readonly history: History,
    private readonly rules: Game<Types>,
    private readonly computer?: Player<Types>,
    private readonly practiceSeed?: string,
    private readonly variant?: string,
  ) {}

  /** The game that was played last on this device. */
  get latest(): SavedGame | undefined {
    return this.history.latest(this.variant ?? this.rules.id);
  }

  /** The view of the game that a new one would follow. */
  get previousView(): Types["view"] | undefined {
    return this.game?.snapshot.view ?? this.lastView;
  }

  /**
   * Begins a new game.
   * @param isLatest Whether a reload should find it. A game that is only looked at need not be saved.
   */
  start(setUp: SetUp<Types>, isLatest = this.game !== undefined): LocalGame<Types> {
    const details = newDetails(this.practiceSeed);
    return this.startWith(details, setUp(details.seed, this.previousView), isLatest);
  }

  /** As `start`, where the setup had to be waited for. */
  startWith(details: MatchDetails, setup: Types["setup"], isLatest = false): LocalGame<Types> {
    const game = unwrap(this.load(this.begin({ ...details, game: this.rules.id, setup, moves: [] })));
    return isLatest ? this.replaceWith(game) : this.switchTo(game);
  }

  /**
   * Opens the latest game, if there is more to see of it.
   * @param isFinishedToo Opens it in any case, as after a reload.
   */
  resume(isFinishedToo = false): Result<LocalGame<Types>> | undefined {
    const saved = this.practiceSeed === undefined ? this.latest : undefined;
    if (saved && (isFinishedToo || canContinue(saved))) return this.open(saved);
    const game = saved && this.load(saved);
    if (game?.ok) this.lastView = game.value.snapshot.view;
    return undefined;
  }

  /** Opens a game of the history by its id. Undefined if there is none. */
  async reopen(id: string): Promise<Result<LocalGame<Types>> | undefined> {
    const { history, latest } = this;
    const saved =
      latest?.id === id
        ? latest
        : await (this.practiceSeed === undefined ? history.readToPlay(id) : history.read(id));
    if (!saved) return undefined;
    if (history.isDeleted(id) && !isAttempt(saved))
      return refuse("game-deleted", "It has been deleted. The history can restore it.");
    const game = this.open(saved);
    if (!game.ok && saved.record && saved.game === this.rules.id)
      await history.allSummaries({ doubted: [id] });
    return game;
  }

  /** Opens a game of the history, or an attempt that is still to enter it. */
  open(saved: SavedGame): Result<LocalGame<Types>> {
    const game = this.load(saved);
    if (!game.ok) return game;
    const isLatest = this.history.latest(saved.variant ?? saved.game)?.id === saved.id;
    if (canContinue(saved) && !isAttempt(saved) && !isLatest) game.value.save();
    return accept(this.switchTo(game.value));
  }

  /** Opens a file's game. The history gains only what it lacks: an earlier moment of a game enters it with a new move. */
  async openRecord(record: MatchRecord): Promise<Result<LocalGame<Types>>> {
    const file = this.load(this.begin(record));
    if (!file.ok) return file;
    try {
      const game = file.value.record.practice ? file : await this.add(file.value);
      if (game.ok) this.replaceWith(game.value);
      return game;
    } catch (error) {
      return refuse("archive-unread", "Your older games could not be read. {cause}", {
        cause: messageOf(error),
      });
    }
  }

  /** Goes back to the unfinished game that this one replaced. */
  async undo(): Promise<Result<LocalGame<Types>> | undefined> {
    return this.displaced ? this.reopen(this.displaced) : undefined;
  }

  close(): void {
    this.lastView = this.previousView;
    this.game?.close();
    this.game = undefined;
  }

  private begin(record: MatchRecord): SavedGame {
    return { ...this.history.begin(this.rules.id), variant: this.variant, record };
  }

  private load(saved: SavedGame): Result<LocalGame<Types>> {
    const { record } = saved;
    // A copy of an attempt would be a second one.
    const isPractice = this.practiceSeed !== undefined && !isAttempt(saved);
    const wanted = record && isPractice ? this.begin({ ...record, practice: true }) : saved;
    return LocalGame.open(this.rules, wanted, this.history, this.computer);
  }

  /** The file's game as the history has it. Of a daily board or a challenge there is one attempt, however early the file. */
  private async add(file: LocalGame<Types>): Promise<Result<LocalGame<Types>>> {
    const { history } = this;
    const { addOpenedFile } = await import("./storage/adding.ts");
    const kept = await addOpenedFile(history, file.saved, file.record);
    if (!kept || (!isAttempt(kept) && !hasSameMoves(kept, file.saved))) return accept(file);
    history.restore(kept.id);
    return this.load((await history.readToPlay(kept.id)) ?? kept);
  }

  /** Makes a game the latest, and notes the unfinished one that it takes the place of. */
  private replaceWith(game: LocalGame<Types>): LocalGame<Types> {
    const open = this.game?.saved;
    const last = open && canContinue(open) ? open : this.latest;
    const unfinished = last && canContinue(last) ? last.id : undefined;
    const previous = last && !this.history.files.readAtHand(last.id) ? last.previous : unfinished;
    game.save({ previous: previous === game.saved.id || game.record.practice ? undefined : previous });
    return this.switchTo(game);
  }

  private switchTo(game: LocalGame<Types>): LocalGame<Types> {
    this.close();
    this.game = game;
    this.displaced = game.saved.previous;
    return game;
  }
}
