import { type Signal, signal } from "@preact/signals";
import { type Game, type GameTypes, PLAYER, type Seat } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import { LOSS, playSound, WIN } from "../ui/sound.ts";
import { type Begin, Sitting } from "./sitting.ts";

/** How a game's moves are played out. */
export interface Pace<Types extends GameTypes> {
  /** The milliseconds that pass before a move by this seat is shown. */
  pauseBefore(seat: Seat): number;
  /** Tells of the move that has just been shown, in words and sound. */
  tell(view: Types["view"]): void;
}

/** A sitting whose moves are saved at once, and then shown one at a time. */
export class PacedSitting<Types extends GameTypes> {
  readonly sitting: Sitting<Types>;
  private readonly shown: Signal<Match<Types>>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private firstLiveMove: number;

  constructor(
    game: Game<Types>,
    begin: Begin<Types>,
    private readonly pace: Pace<Types>,
  ) {
    this.sitting = new Sitting(game, begin, { replaced: (match) => this.jumpTo(match) });
    this.shown = signal(this.sitting.match);
    this.firstLiveMove = this.sitting.match.record.moves.length;
  }

  /** The view on the screen, which may be a move behind the rules. */
  get view(): Types["view"] {
    return this.shown.value.view(PLAYER);
  }

  /** Whether the move at this index was made before the player's eyes, and so is animated. */
  isLive(moveIndex: number): boolean {
    return moveIndex >= this.firstLiveMove;
  }

  open(): void {
    this.sitting.open();
  }

  close(): void {
    clearTimeout(this.timer);
    this.sitting.close();
  }

  /** Catches up, so that a quick player never waits, and then moves. False if no move could be made. */
  play(move: (match: Match<Types>) => Match<Types>): boolean {
    this.playOn(() => 0);
    const { match } = this.sitting;
    if (match.status.over || !this.sitting.advance(move(match))) return false;
    this.playOn();
    return true;
  }

  private playOn(pauseBefore = this.pace.pauseBefore): void {
    clearTimeout(this.timer);
    const { match } = this.sitting;
    const shownMoves = this.shown.peek().record.moves.length;
    const next = match.record.moves[shownMoves];
    if (!next) return;
    const showNext = (): void => {
      this.show(match.rewind(shownMoves + 1));
      this.playOn(pauseBefore);
    };
    const pause = pauseBefore(next.seat);
    if (pause > 0) this.timer = setTimeout(showNext, pause);
    else showNext();
  }

  private show(match: Match<Types>): void {
    this.shown.value = match;
    this.pace.tell(match.view(PLAYER));
    if (match.status.over) playSound(match.status.winner === PLAYER ? WIN : LOSS);
  }

  private jumpTo(match: Match<Types>): void {
    clearTimeout(this.timer);
    this.firstLiveMove = match.record.moves.length;
    this.shown.value = match;
  }
}
