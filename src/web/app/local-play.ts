import { effect, signal, untracked } from "@preact/signals";
import type { Game, GameTypes } from "../../core/game.ts";
import { t } from "../../core/messages.ts";
import type { MatchRecord } from "../../core/record.ts";
import { type Result, refuseWith, unwrap } from "../../core/result.ts";
import { LocalGame } from "../../play/local-game.ts";
import { asPractice, newDetails, newRecord } from "../../play/new-record.ts";
import type { Player } from "../../play/player.ts";
import { nameOf } from "../../play/storage/history.ts";
import type { SavedGame } from "../../play/storage/saved-game.ts";
import { notify } from "../ui/notices.tsx";
import { openedFile, refuseFile } from "./opened-file.ts";
import { type Pace, Playback } from "./playback.ts";
import { openReview, pageState, practiceSeed, route, setPageState } from "./route.ts";
import { askToPersist, gameHistory, watchStorage } from "./storage.ts";

/** How long another tab that has moved is given to bring the computer's reply. It may have been closed. */
const WAIT_FOR_OTHER_TAB = 3000;
/** Undo is offered until the new game has more moves than this, drafts aside. */
const MOVES_WITH_UNDO = 2;

/** Makes a new game's setup from its seed, and from the view of the game before, whose choices it may keep. */
export type SetUp<Types extends GameTypes> = (seed: string, previous?: Types["view"]) => Types["setup"];

export interface PlayRules<Types extends GameTypes> {
  readonly game: Game<Types>;
  readonly pace?: Pace<Types>;
  /** Left out where the player must choose something before a game can begin. */
  readonly setUp?: SetUp<Types>;
  /** Makes whoever takes the turns of seat 1. */
  computer?(): Player<Types>;
}

/** Games of one kind in this tab, one after another: which to open, Restart, Undo and following other tabs. */
export class LocalPlay<Types extends GameTypes> {
  /** The game on the screen. */
  readonly playback = signal<Playback<Types> | undefined>(undefined);
  /** Whether the player is choosing a new game's setup. The game before is kept until another begins. */
  readonly isChoosing = signal(false);
  /** The view of the game that was played last. */
  previous?: Types["view"];
  private current?: LocalGame<Types>;
  private readonly computer?: Player<Types>;
  private readonly stops: (() => void)[] = [];
  private leaveCurrent?: () => void;
  private isClosed = false;

  constructor(private readonly rules: PlayRules<Types>) {
    this.computer = rules.computer?.();
  }

  /** The whole game with its secrets, for saving to a file. */
  get record(): MatchRecord | undefined {
    return this.current?.record;
  }

  async open(): Promise<void> {
    await this.openFirst();
    if (this.isClosed) return;
    this.stops.push(
      effect(() => {
        const file = openedFile.value;
        if (file?.record.game === this.rules.game.id)
          untracked(() => void this.openFile(file.name, file.record));
      }),
      // Back may lead to a stop that showed another game of this kind.
      effect(() => {
        const id = pageState.value.game;
        const isHere = location.hash === `#/${this.rules.game.id}`;
        if (id && isHere && id !== this.current?.saved.id) untracked(() => void this.reopen(id));
      }),
    );
    if (practiceSeed === undefined) await gameHistory.archiveOlderGames();
  }

  close(): void {
    this.isClosed = true;
    for (const stop of this.stops) stop();
    this.leaveCurrent?.();
    void this.computer?.close?.();
  }

  /** Begins a new game, and offers to go back to one that was under way. */
  restart(setUp: SetUp<Types> | undefined = this.rules.setUp): void {
    this.previous = this.current?.snapshot.view ?? this.previous;
    this.isChoosing.value = !setUp;
    if (!setUp) return;
    const details = newDetails(practiceSeed);
    const record = newRecord(this.rules.game, details, setUp(details.seed, this.previous));
    this.replace(unwrap(this.load(record)), t("New game."));
  }

  changeSetup(setup: Types["setup"]): Result<unknown> {
    return this.current?.changeSetup(setup) ?? refuseWith(t("There is no game yet."));
  }

  /** The game that the address names, or that this stop showed before, or else the latest if it is not done with. */
  private async openFirst(): Promise<void> {
    const { argument, detail, isFromWithin } = route.peek();
    const id = argument || pageState.peek().game;
    const isOrdinary = practiceSeed === undefined;
    const named = id && (isOrdinary || argument) ? await gameHistory.read(id) : undefined;
    const saved = named ?? (isOrdinary ? await gameHistory.latest(this.rules.game.id) : undefined);
    if (this.isClosed) return;
    if (argument && !named) notify(t("That game is not in this browser's history."));
    const game = saved && this.load(saved);
    if (game?.ok === false)
      notify(t("Could not open the saved game. {reason} It has been kept.", { reason: game.reason }));
    this.previous = game?.ok ? game.value.snapshot.view : undefined;
    if (!game?.ok || !(named || game.value.canContinue || (!isFromWithin && !id))) return this.restart();
    this.show(game.value, t("A new game replaced your unfinished one."));
    if (detail === "review") openReview();
    if (argument) await game.value.keep();
  }

  private async openFile(name: string, record: MatchRecord): Promise<void> {
    openedFile.value = undefined;
    const game = this.load(record);
    if (!game.ok) return refuseFile(name, game.reason);
    await game.value.keep();
    this.replace(game.value, t("Game opened."));
  }

  private async reopen(id: string): Promise<void> {
    const saved = await gameHistory.read(id);
    const game = saved && this.load(saved);
    if (!game?.ok) return;
    this.show(game.value);
    await game.value.keep();
  }

  private load(source: SavedGame | MatchRecord): Result<LocalGame<Types>> {
    const wanted = practiceSeed === undefined ? source : asPractice(source);
    return LocalGame.open(this.rules.game, wanted, gameHistory, this.computer);
  }

  private replace(game: LocalGame<Types>, notice: string): void {
    const { current } = this;
    const hasMoves = current && current.record.moves.length > 0 && !current.record.practice;
    const previous = hasMoves
      ? current.canContinue
        ? current.saved.id
        : undefined
      : current?.saved.previous;
    // A game that is only looked at is not saved, but one that replaces another must be the one that a reload finds.
    if (current || !this.rules.setUp)
      game.save({ previous: previous === game.saved.id ? undefined : previous });
    this.show(game, notice);
  }

  private show(game: LocalGame<Types>, undoNotice?: string): void {
    if (this.isClosed) return;
    this.leaveCurrent?.();
    this.current = game;
    const { previous } = game.saved;
    const countMoves = (): number =>
      game.record.moves.filter(({ move }) => !this.rules.game.isDraft?.(move)).length;
    const movesAtFirst = countMoves();
    const undo =
      previous &&
      undoNotice &&
      notify(undoNotice, { label: t("Undo"), run: () => void this.reopen(previous) });
    const playback = new Playback(game, this.rules.pace ?? {});
    const noteId = (): void => {
      if (pageState.peek().game !== game.saved.id) setPageState({ game: game.saved.id }, this.rules.game.id);
    };
    const unsubscribe = game.subscribe(({ failure }) => {
      if (failure) notify(failure);
      if (undo && countMoves() > movesAtFirst + MOVES_WITH_UNDO) undo();
      if (game.record.moves.length > 0 && !game.record.practice) askToPersist();
      noteId();
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unwatch = watchStorage((name) => {
      if (name !== nameOf(game.saved.id) && name !== `${game.saved.game}-tally.json`) return;
      game.followOtherWindow();
      clearTimeout(timer);
      timer = setTimeout(() => game.goOn(), WAIT_FOR_OTHER_TAB);
    });
    this.leaveCurrent = () => {
      for (const stop of [unsubscribe, unwatch, undo]) if (stop) stop();
      clearTimeout(timer);
      playback.close();
      game.close();
    };
    this.playback.value = playback;
    this.isChoosing.value = false;
    noteId();
    game.goOn();
  }
}
