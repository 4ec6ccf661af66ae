import { signal } from "@preact/signals";
import { type Cell, type Grid, line, sameCell } from "../../../core/grid.ts";
import { EMPTY, type Mark, SHIP, WATER } from "../../../games/solitaire/puzzle.ts";

/** A press that stays this long on one square lays a ship. */
const HOLD_MILLISECONDS = 420;
/** A finger rolls a little as it taps, which must not begin a drag. */
const SLACK_SQUARES = 0.45;

export interface Stroke {
  readonly squares: readonly number[];
  readonly mark: Mark;
}

/** Drags along a line, long presses and the right button. A plain tap is left to the grid's click. */
export class Strokes {
  /** What would be marked if the pointer were let go now. */
  readonly current = signal<Stroke | undefined>(undefined);
  /** Whether the click that follows a press is only the end of a stroke. */
  isClickSpent = false;
  private stop?: () => void;

  constructor(
    private readonly grid: Grid,
    private readonly marks: () => string,
    private readonly onStroke: (stroke: Stroke) => void,
  ) {}

  /** A drag lays water over the empty squares, or a ship if it starts on one, or after a long press. */
  begin(press: PointerEvent): void {
    this.close();
    if (!press.isPrimary || press.button === 1) return;
    const { grid } = this;
    const box = (press.currentTarget as Element).getBoundingClientRect();
    const size = box.width / grid.columns;
    const cellAt = ({ clientX, clientY }: PointerEvent): Cell =>
      grid.clamp({
        row: Math.floor((clientY - box.top) / size),
        column: Math.floor((clientX - box.left) / size),
      });
    const first = cellAt(press);
    const firstSquare = grid.indexOf(first);
    const isOnShip = this.marks()[firstSquare] === SHIP;
    let mark: Mark = isOnShip ? SHIP : WATER;

    const reach = (last: Cell): void => {
      const squares = squaresBetween(first, last).map((cell) => grid.indexOf(cell));
      const isTaken = (square: number): boolean => square === firstSquare || this.marks()[square] === EMPTY;
      const isRubbing = mark === EMPTY;
      this.current.value = { mark, squares: squares.filter((square) => isRubbing || isTaken(square)) };
    };
    const hold = (): void => {
      mark = isOnShip ? EMPTY : SHIP;
      reach(first);
    };
    if (press.button === 2) hold();
    const timer = setTimeout(hold, HOLD_MILLISECONDS);

    const listening = new AbortController();
    const listen = (
      type: "pointermove" | "pointerup" | "pointercancel",
      act: (event: PointerEvent) => void,
    ): void =>
      addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), listening);
    listen("pointermove", (event) => {
      const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (!this.current.value && (distance < SLACK_SQUARES * size || sameCell(cellAt(event), first))) return;
      clearTimeout(timer);
      reach(cellAt(event));
    });
    listen("pointerup", () => {
      const stroke = this.current.value;
      this.close();
      this.isClickSpent = stroke !== undefined;
      if (stroke) this.onStroke(stroke);
    });
    listen("pointercancel", () => this.close());
    this.stop = () => {
      clearTimeout(timer);
      listening.abort();
    };
  }

  /** Drops a stroke that is under way. */
  close(): void {
    this.stop?.();
    this.current.value = undefined;
    this.isClickSpent = false;
  }
}

/** Along the row or the column of the first, whichever the last is further along. */
function squaresBetween(first: Cell, last: Cell): Cell[] {
  const [down, across] = [last.row - first.row, last.column - first.column];
  return Math.abs(across) >= Math.abs(down)
    ? line({ ...first, column: Math.min(first.column, last.column) }, "horizontal", Math.abs(across) + 1)
    : line({ ...first, row: Math.min(first.row, last.row) }, "vertical", Math.abs(down) + 1);
}
