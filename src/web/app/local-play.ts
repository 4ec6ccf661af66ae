import { effect, signal, untracked } from "@preact/signals";
import type { Game, GameTypes } from "../../core/game.ts";
import { t } from "../../core/messages.ts";
import type { MatchRecord } from "../../core/record.ts";
import type { Result } from "../../core/result.ts";
import { CurrentGame, type SetUp } from "../../play/current-game.ts";
import type { LocalGame } from "../../play/local-game.ts";
import type { Player } from "../../play/player.ts";
import { isAttempt, routeOf } from "../../play/storage/saved-game.ts";
import { notify } from "../ui/notices.tsx";
import { openedFile, refuseFile } from "./opened-file.ts";
import type { Pace, Playback } from "./playback.ts";
import { goTo, openReviewInPlace, pageState, practiceSeed, route, setPageState } from "./route.ts";
import { showGame } from "./shown-game.ts";
import { gameHistory } from "./storage.ts";

/** Undo is offered until the new game has more moves than this, drafts aside. */
const MOVES_WITH_UNDO = 2;

export interface PlayRules<Types extends GameTypes> {
  readonly game: Game<Types>;
  /** Its route, where it is not the game's own screen. */
  readonly variant?: string;
  readonly pace?: Pace<Types>;
  /** Left out where the player must choose something before a game can begin. */
  readonly setUp?: SetUp<Types>;
  /** Makes the player's opening moves for them. */
  prepare?(game: LocalGame<Types>): void;
  /** Makes whoever takes the turns of seat 1. */
  computer?(): Player<Types>;
}

/** Ties the current game to the page: its address, the browser's Back, opened files and the offer of Undo. */
export class LocalPlay<Types extends GameTypes> {
  /** The game on the screen. */
  readonly playback = signal<Playback<Types> | undefined>(undefined);
  /** Whether the player is choosing a new game's setup. The game before is kept until another begins. */
  readonly isChoosing = signal(false);
  readonly current: CurrentGame<Types>;
  private readonly computer?: Player<Types>;
  private readonly stops: (() => void)[] = [];
  private leaveGame?: () => void;
  private isClosed = false;

  constructor(private readonly rules: PlayRules<Types>) {
    this.computer = rules.computer?.();
    this.current = new CurrentGame(gameHistory, rules.game, this.computer, practiceSeed, rules.variant);
  }

  private get path(): string {
    return this.rules.variant ?? this.rules.game.id;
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
        const isHere = location.hash === `#/${this.path}`;
        if (id && isHere && id !== this.current.game?.saved.id)
          untracked(() => void this.current.reopen(id).then((game) => this.showOpened(game)));
      }),
    );
  }

  close(): void {
    this.isClosed = true;
    for (const stop of this.stops) stop();
    this.leaveGame?.();
    this.current.close();
    void this.computer?.close?.();
  }

  /** Begins a new game, and offers to go back to one that was under way. */
  restart(setUp: SetUp<Types> | undefined = this.rules.setUp): void {
    this.isChoosing.value = !setUp;
    if (!setUp) return;
    // A setup that the player chose must outlast a reload.
    const game = this.current.start(setUp, this.rules.setUp ? undefined : true);
    this.show(game, t("New game."));
    this.rules.prepare?.(game);
  }

  /** The game that the address names, or that this stop showed before, or else the latest if it is not done with. */
  private async openFirst(): Promise<void> {
    const { argument, detail, isFromWithin } = route.peek();
    const id = argument || (practiceSeed === undefined ? pageState.peek().game : undefined);
    const named = id ? await this.current.reopen(id) : undefined;
    if (this.isClosed) return;
    if (argument && !named) notify(t("That game is not in this browser's history."));
    const notice = t("A new game replaced your unfinished one.");
    if (this.showOpened(named, notice))
      return detail === "review" && !this.isClosed ? openReviewInPlace() : undefined;
    const isTried = named && id === this.current.latest?.id;
    if (isTried || !this.showOpened(this.current.resume(!isFromWithin && !id), notice)) this.restart();
  }

  private async openFile(name: string, record: MatchRecord): Promise<void> {
    openedFile.value = undefined;
    const game = await this.current.openRecord(record);
    if (!game.ok) refuseFile(name, game.reason);
    else if (this.belongsHere(game.value)) this.show(game.value, t("Game opened."));
    else goTo(routeOf(game.value.saved));
  }

  /** @returns Whether there was a game to show. */
  private showOpened(game: Result<LocalGame<Types>> | undefined, undoNotice?: string): boolean {
    if (game?.ok === false) notify(t("Could not open the saved game. {reason}", { reason: game.reason }));
    if (!game?.ok) return false;
    if (this.belongsHere(game.value)) this.show(game.value, undoNotice);
    else if (!this.isClosed) {
      this.close();
      location.replace(`#/${routeOf(game.value.saved)}`);
    }
    return true;
  }

  /** An attempt, or a game of another variant, has another screen. */
  private belongsHere({ saved }: LocalGame<Types>): boolean {
    return !isAttempt(saved) && saved.variant === this.rules.variant;
  }

  private show(game: LocalGame<Types>, undoNotice?: string): void {
    if (this.isClosed) return;
    this.leaveGame?.();
    const { isDraft } = this.rules.game;
    const countMoves = (): number => game.record.moves.filter(({ move }) => !isDraft?.(move)).length;
    const movesAtFirst = countMoves();
    const undo = (): void => void this.current.undo().then((before) => this.showOpened(before));
    const withdrawUndo =
      game.saved.previous && undoNotice ? notify(undoNotice, { label: t("Undo"), run: undo }) : undefined;
    const noteId = (): void => {
      if (pageState.peek().game !== game.saved.id) setPageState({ game: game.saved.id }, this.path);
    };
    const unsubscribe = game.subscribe(() => {
      if (countMoves() > movesAtFirst + MOVES_WITH_UNDO) withdrawUndo?.();
      noteId();
    });
    const { playback, close } = showGame(game, this.rules.pace);
    this.leaveGame = () => {
      for (const stop of [unsubscribe, close, withdrawUndo]) stop?.();
    };
    this.playback.value = playback;
    this.isChoosing.value = false;
    noteId();
  }
}

/** Leaves another screen for a new game. It goes by its id, since the latest game may have another setup. */
export function goToNewGame<Types extends GameTypes>(game: Game<Types>, setUp: SetUp<Types>): void {
  goTo(routeOf(new CurrentGame(gameHistory, game).start(setUp, true).saved));
}
