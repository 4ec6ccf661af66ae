import { signal } from "@preact/signals";
import { createRef } from "preact";
import { type Direction, turned } from "../../../../core/grid.ts";
import type { Placement } from "../../../../games/battleship/rules/ship.ts";
import type { ShipPlacer } from "./ship-placer.ts";

/** A press that moves fewer pixels than this is a click. */
const SLACK = 6;

/** A ship in the air: its top left corner on the screen, and the size of one square, in pixels. */
interface Carried {
  readonly index: number;
  readonly direction: Direction;
  readonly left: number;
  readonly top: number;
  readonly square: number;
}

/** A pointer that is down on a ship. The grip is where on the ship, in squares from its front. */
interface Press {
  readonly index: number;
  readonly start: PointerEvent;
  readonly listeners: AbortController;
  latest: PointerEvent;
  direction: Direction;
  grip: { readonly x: number; readonly y: number };
}

/** Dragging a ship by mouse, pen or touch. It turns pixels into squares, and leaves the rest to the placer. */
export class Drag {
  readonly sea = createRef<HTMLDivElement>();
  readonly carried = signal<Carried | undefined>(undefined);
  /** The number of the ship in the air. It changes far less often than `carried`. */
  readonly lifted = signal<number | undefined>(undefined);
  /** Whether the latest press became a drag, in which case the click that follows it means nothing. */
  hasMoved = false;
  private press: Press | undefined;

  constructor(private readonly placer: ShipPlacer) {}

  begin(index: number, start: PointerEvent): void {
    if (start.button !== 0 || this.press || !(start.currentTarget instanceof Element)) return;
    const box = start.currentTarget.getBoundingClientRect();
    const direction = this.placer.directionOf(index);
    const [wide, tall] = this.extent(index, direction);
    const grip = {
      x: ((start.clientX - box.left) / box.width) * wide,
      y: ((start.clientY - box.top) / box.height) * tall,
    };
    const press = { index, start, latest: start, direction, grip, listeners: new AbortController() };
    const follow = (type: "pointermove" | "pointerup" | "pointercancel", act: () => void): void => {
      const listener = (event: PointerEvent): void => {
        if (event.pointerId !== start.pointerId) return;
        press.latest = event;
        act();
      };
      addEventListener(type, listener, { signal: press.listeners.signal });
    };
    follow("pointermove", () => this.move(press));
    follow("pointerup", () => this.release(press));
    follow("pointercancel", () => this.cancel());
    start.currentTarget.setPointerCapture(start.pointerId);
    this.press = press;
    this.hasMoved = false;
  }

  /** Turns the ship in the air about the pointer. False if there is none. */
  turn(): boolean {
    const { press } = this;
    if (!press || !this.hasMoved) return false;
    press.direction = turned(press.direction);
    press.grip = { x: press.grip.y, y: press.grip.x };
    this.move(press);
    return true;
  }

  /** Leaves the ship where it came from. */
  cancel(): void {
    this.press?.listeners.abort();
    this.press = undefined;
    this.carried.value = undefined;
    this.lifted.value = undefined;
    this.placer.preview.value = undefined;
  }

  private move(press: Press): void {
    const { index, start, latest } = press;
    if (!this.hasMoved) {
      if (Math.hypot(latest.clientX - start.clientX, latest.clientY - start.clientY) < SLACK) return;
      this.hasMoved = true;
      this.placer.letGo();
      this.lifted.value = index;
    }
    const { carried, wanted } = this.locate(press);
    this.carried.value = carried;
    this.placer.showLanding(index, wanted);
  }

  private release(press: Press): void {
    const wanted = this.hasMoved ? this.locate(press).wanted : undefined;
    this.cancel();
    if (wanted) this.placer.drop(press.index, wanted);
  }

  /** Where the ship is on the screen and, unless it is away from the board, where its front is in squares. */
  private locate({ index, direction, grip, latest }: Press): { carried?: Carried; wanted?: Placement } {
    const sea = this.sea.current?.getBoundingClientRect();
    if (!sea) return {};
    const { size } = this.placer.fleet.rules;
    const square = sea.width / size;
    const [left, top] = [latest.clientX - grip.x * square, latest.clientY - grip.y * square];
    const [row, column] = [(top - sea.top) / square, (left - sea.left) / square];
    const [wide, tall] = this.extent(index, direction);
    const isOverBoard = (x: number, y: number): boolean =>
      Math.min(x, y) > -0.5 && Math.max(x, y) < size + 0.5;
    const isNear =
      isOverBoard(column + grip.x, row + grip.y) || isOverBoard(column + wide / 2, row + tall / 2);
    return {
      carried: { index, direction, left, top, square },
      wanted: isNear ? { row, column, direction } : undefined,
    };
  }

  private extent(index: number, direction: Direction): [number, number] {
    const { length } = this.placer.shipAt(index);
    return direction === "horizontal" ? [length, 1] : [1, length];
  }
}
