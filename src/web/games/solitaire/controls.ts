import type { Result } from "../../../core/result.ts";
import type { Action, Solitaire } from "../../../games/solitaire/game.ts";
import { EMPTY, gridOf, type Mark } from "../../../games/solitaire/puzzle.ts";
import type { LiveGame } from "../../../play/live-game.ts";
import { Marker } from "../../../play/solitaire/marker.ts";
import { cellOf } from "../../ui/cell-grid.tsx";
import { Remark } from "../../ui/remark.ts";
import { Adviser } from "./adviser.ts";
import { Strokes } from "./strokes.ts";

/** What each tap, drag and button does to a puzzle on the page. */
export class PuzzleControls {
  readonly remark = new Remark();
  readonly adviser: Adviser;
  readonly strokes: Strokes;
  private readonly marker: Marker;
  private readonly listening = new AbortController();
  /** Time with the page out of sight is no part of a solve. */
  private timeAway = 0;

  constructor(private readonly game: LiveGame<Solitaire>) {
    this.marker = new Marker(game, () => performance.now() - this.timeAway);
    this.adviser = new Adviser(game, this.remark);
    this.strokes = new Strokes(
      gridOf(game.snapshot.view.puzzle),
      () => game.snapshot.view.marks,
      ({ squares, mark }) => this.mark(squares, mark),
    );
  }

  open(): void {
    let changed = performance.now();
    const noteVisibility = (): void => {
      if (!document.hidden) this.timeAway += performance.now() - changed;
      changed = performance.now();
    };
    document.addEventListener("visibilitychange", noteVisibility, this.listening);
    // A long press and the right button lay a ship.
    document.addEventListener(
      "contextmenu",
      (event) => cellOf(event.target) && event.preventDefault(),
      this.listening,
    );
    this.adviser.open();
  }

  close(): void {
    this.listening.abort();
    this.adviser.close();
    this.strokes.close();
  }

  press(event: PointerEvent): void {
    if (this.isOpenToMarks) this.strokes.begin(event);
  }

  tap(square: number, isByKey: boolean): void {
    if (isByKey || !this.strokes.isClickSpent) this.attempt(() => this.marker.cycle(square));
  }

  mark(squares: readonly number[], mark: Mark): void {
    const { marks } = this.game.snapshot.view;
    if (squares.some((square) => marks[square] !== mark)) this.attempt(() => this.marker.mark(squares, mark));
  }

  fill(line: number): void {
    this.attempt(() => this.marker.fill(line));
  }

  clearAll(): void {
    this.attempt(() => this.marker.clearAll());
  }

  act(action: Action): void {
    this.attempt(() => this.marker.act(action));
  }

  /** Each press goes further: where to look, why, through any suppositions, and at last it makes the marks. */
  hint(): void {
    const shown = this.adviser.shown.value;
    this.remark.clear();
    if (this.adviser.isBusy.value) return;
    if (!shown?.marking || shown.kind === "check") this.adviser.hint();
    else if (shown.index < shown.slides.length - 1) this.adviser.turnTo(shown.index + 1);
    else this.act(shown.marking);
  }

  freeAmong(squares: readonly number[]): number[] {
    return squares.filter((square) => this.game.snapshot.view.puzzle.given[square] === EMPTY);
  }

  /** While the solution is being shown, the grid is not the player's. */
  private get isOpenToMarks(): boolean {
    return !this.game.snapshot.status.over && this.adviser.shown.value?.kind !== "solution";
  }

  private attempt(act: () => Result<unknown>): void {
    if (!this.isOpenToMarks) return;
    this.remark.clear();
    const done = act();
    if (!done.ok) this.remark.refuse(done.reason);
  }
}
