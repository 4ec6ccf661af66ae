import { COMPUTER, type Game, type GameTypes, mayMove, PLAYER, type Seat } from "../core/game.ts";
import { Match } from "../core/match.ts";
import type { Random } from "../core/random.ts";
import type { MatchRecord } from "../core/record.ts";
import { accept, messageOf, type Result, refuse, refuseWith, unwrap } from "../core/result.ts";
import { isOverdue, localDate } from "./daily/dates.ts";
import { LiveGame, type Snapshot } from "./live-game.ts";
import type { Player } from "./player.ts";
import type { History } from "./storage/history.ts";
import {
  continues,
  hasSameMoves,
  MOST_PENDING_MOVES,
  outcomeOf,
  type SavedGame,
} from "./storage/saved-game.ts";

/** A game on this device. It saves every move, takes the computer's turns and hands over between two people. */
export class LocalGame<Types extends GameTypes = GameTypes> extends LiveGame<Types> {
  snapshot: Snapshot<Types>;
  private seat: Seat;
  private isHandover = false;
  /** The computer's turn that is being thought about. An answer to any other is stale. */
  private turn?: object;
  private failure?: string;

  private constructor(
    private match: Match<Types>,
    /** The game as this window last saved or read it. */
    public saved: SavedGame,
    private readonly history: History,
    private readonly computer?: Player<Types>,
  ) {
    super();
    this.seat = saved.seat ?? PLAYER;
    // There is no telling who has the device now.
    if (this.isShared && match.record.moves.length > 0) this.handOver();
    this.snapshot = this.describe();
  }

  /** Plays a saved game through the rules. It is `CurrentGame` that opens one for playing on. */
  static open<Types extends GameTypes>(
    game: Game<Types>,
    saved: SavedGame,
    history: History,
    computer?: Player<Types>,
  ): Result<LocalGame<Types>> {
    if (!saved.record)
      return refuse(
        "held-by-server",
        "It is a match with a friend, which its server holds until it is over.",
      );
    const match = Match.replay(game, saved.record);
    if (!match.ok) return match;
    const { record, status } = match.value;
    return accept(
      new LocalGame(match.value, { ...saved, record, outcome: outcomeOf(status) }, history, computer),
    );
  }

  /** The whole game with its secrets, for saving to a file. */
  get record(): MatchRecord<Types["setup"], Types["move"]> {
    return this.match.record;
  }

  play(move: Types["move"]): Result<unknown> {
    const { game, status } = this.match;
    if (this.isHandover) return refuse("awaiting-handover", "The next player has not taken the device yet.");
    if (this.isComputerToMove && !mayMove(status, this.seat) && !game.isAllowedOutOfTurn?.(move)) {
      const pending = [...(this.saved.pending ?? []), move];
      if (pending.length > MOST_PENDING_MOVES)
        return refuse("awaiting-computer", "Wait for the computer's move.");
      this.save({ pending });
      this.goOn();
      return accept(undefined);
    }
    const last = this.record.moves.at(-1);
    // A draft gives way to the next move, so that trying layouts does not grow the record.
    const isDraft = last?.seat === this.seat && game.isDraft?.(last.move);
    const played = this.match.rewind(this.record.moves.length - (isDraft ? 1 : 0)).play(this.seat, move);
    if (played.ok) this.advance(played.value);
    return played.ok ? accept(undefined) : played;
  }

  /** Changes the setup of a game that has not begun. The player's draft stays, if it still fits. */
  changeSetup(setup: Types["setup"]): Result<unknown> {
    const { game } = this.match;
    const own = this.record.moves.filter(({ seat }) => seat === PLAYER);
    if (!own.every(({ move }) => game.isDraft?.(move))) return refuse("game-begun", "The game has begun.");
    const started = Match.start(game, setup, this.record);
    if (!started.ok) return started;
    // The draft may be a layout that earlier games show, where a second player could look it up.
    const isNewlyShared = game.isShared?.(setup) && !this.isShared;
    const drafted = isNewlyShared ? undefined : own[0] && started.value.play(PLAYER, own.at(-1)?.move);
    this.turn = undefined;
    this.advance(drafted?.ok ? drafted.value : started.value);
    return accept(undefined);
  }

  setNotes(notes: unknown): void {
    this.save({ notes });
    this.publish(this.describe());
  }

  random(occasion: string): Random {
    return this.match.random(occasion);
  }

  takeHint(): Result<unknown> {
    const { game, status } = this.match;
    if (game.hasCoach?.(this.record.setup) === false)
      return refuse("no-coach", "This game has no coach. The review comes at the end.");
    if (status.over) return refuse("game-over", "The game is over.");
    if (!this.record.assisted) this.advance(this.match.withAssistance(true));
    return accept(undefined);
  }

  override takeOver(): void {
    this.isHandover = false;
    this.publish(this.describe());
  }

  override markOutcomeSeen(): void {
    if (this.saved.isOutcomeUnseen) this.save({ isOutcomeUnseen: undefined });
  }

  /** Saves the game as it stands, which makes it the latest of its kind. Practice leaves no trace. */
  save(changes: Partial<SavedGame> = {}): void {
    const { record, status } = this.match;
    const seat = this.isShared ? this.seat : undefined;
    const changed = { ...this.saved, record, outcome: outcomeOf(status), seat, ...changes };
    this.saved = record.practice ? changed : this.history.save(changed, this.saved, this.match.game);
    if (this.saved.record !== record) this.adopt(this.saved);
  }

  /** Takes in what another window has played. That window is left to take the computer's turn. */
  followOtherWindow(): void {
    const stored = this.record.practice ? undefined : this.history.files.readAtHand(this.saved.id);
    const { game } = this.match;
    if (stored && continues(this.saved, stored, game) && !continues(stored, this.saved, game)) this.save();
    else if (stored) this.adopt(stored);
    this.publish(this.describe());
  }

  /** Plays whatever needs no input: the computer's turn, or a move that was waiting for it. */
  goOn(isNewResult?: boolean): void {
    if (this.isComputerToMove && !this.turn) void this.takeComputerTurn();
    this.publish({ ...this.describe(), isNewResult });
    const [move, ...pending] = this.saved.pending ?? [];
    if (move === undefined || this.isComputerToMove) return;
    this.saved = { ...this.saved, pending };
    // A refusal needs no telling: the square was chosen twice, or the game has ended meanwhile.
    if (!this.play(move).ok) this.goOn();
  }

  /** Drops the move that the computer is thinking about. It is worked out again when the game is next opened. */
  close(): void {
    this.turn = undefined;
  }

  private get isShared(): boolean {
    const { game, status } = this.match;
    // A finished game against a friend may have come from a server or a file.
    return game.isShared?.(this.record.setup) === true && (!status.over || this.saved.seat !== undefined);
  }

  get isTallied(): boolean {
    return !this.record.practice && this.match.game.isTallied?.(this.record.setup) !== false;
  }

  /** It lets the player move first where both may, so that a game that is only looked at costs nothing. */
  private get isComputerToMove(): boolean {
    const { status } = this.match;
    if (!this.computer || this.isShared || !mayMove(status, COMPUTER)) return false;
    return this.record.moves.length > 0 || !mayMove(status, PLAYER);
  }

  private async takeComputerTurn(): Promise<void> {
    const turn = {};
    this.turn = turn;
    this.failure = undefined;
    const { seed, practice, assisted } = this.record;
    let played: Result<Match<Types>>;
    try {
      const move = await Promise.resolve().then(() =>
        this.computer?.chooseMove(this.match.view(COMPUTER), { seed, practice }),
      );
      // The player may have moved a ship meanwhile, so the move is played on the match as it is now.
      played = this.match.play(COMPUTER, move);
    } catch (error) {
      played = refuseWith(messageOf(error));
    }
    if (this.turn !== turn) return;
    this.turn = undefined;
    // A hint that was taken while the computer chose its winning move has helped with nothing.
    if (played.ok)
      return this.advance(played.value.status.over ? played.value.withAssistance(assisted) : played.value);
    this.failure = played.reason;
    this.publish(this.describe());
  }

  private advance(match: Match<Types>): void {
    const { status } = match;
    const seat = this.isShared ? this.seat : undefined;
    const hasEnded = status.over && !this.match.status.over;
    const counts = hasEnded && this.isTallied;
    const hasPassed = seat !== undefined && !status.over && !mayMove(status, seat);
    const date = this.saved.daily?.date;
    this.match = match;
    this.save({
      ...(date && isOverdue(date, localDate(this.history.now())) && { daily: { date, isLate: true } }),
      // Undo is offered again after a reload only until the first move.
      previous: undefined,
      ...(hasEnded && { seat, isCounted: counts || undefined, isOutcomeUnseen: true }),
      ...((hasEnded || hasPassed) && { notes: undefined, pending: undefined }),
    });
    const isNewResult = counts && this.saved.isCounted && this.match === match;
    if (hasEnded) this.computer?.finish?.(match.view(COMPUTER));
    if (isNewResult) this.computer?.learn?.(match.view(COMPUTER));
    if (hasPassed) {
      this.publish(this.describe());
      this.handOver();
    }
    this.goOn(isNewResult);
  }

  private adopt(saved: SavedGame): void {
    const match = unwrap(Match.replay(this.match.game, saved.record ?? this.record));
    const hasMoved = !hasSameMoves(saved, { ...saved, record: this.record });
    this.match = match;
    this.saved = { ...saved, record: match.record };
    if (hasMoved) this.turn = undefined;
    if (hasMoved && this.isShared) this.handOver();
  }

  private handOver(): void {
    const { status } = this.match;
    this.seat = status.over ? this.seat : (status.toMove[0] ?? PLAYER);
    this.isHandover = this.needsSecrets;
  }

  private get needsSecrets(): boolean {
    const { match, seat } = this;
    return mayMove(match.status, seat) && match.game.needsSecrets?.(match.view(seat)) === true;
  }

  private describe(): Snapshot<Types> {
    const { match, record, seat, isShared, isHandover, failure } = this;
    const { game, status } = match;
    const view = match.view(seat);
    const isPrivate = !isShared || status.over || (this.needsSecrets && !isHandover);

    return {
      seat,
      view: isPrivate ? view : (game.withoutSecrets?.(view) ?? view),
      status,
      pending: this.saved.pending ?? [],
      isBusy: this.turn !== undefined,
      isShared,
      isHandover,
      isPractice: record.practice,
      isAssisted: record.assisted,
      notes: isHandover ? undefined : this.saved.notes,
      isCounted: this.saved.isCounted,
      failure,
      record: status.over ? record : undefined,
    };
  }
}
