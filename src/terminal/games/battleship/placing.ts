import { makeCoordinate, parseCoordinate } from "../../../core/coordinates.ts";
import { type Cell, type Direction, Grid, turned } from "../../../core/grid.ts";
import { accept, itemAt, type Result, refuseWith } from "../../../core/result.ts";
import { counted, quoted } from "../../../core/text.ts";
import { snap } from "../../../games/battleship/placement/snapping.ts";
import { Fleet } from "../../../games/battleship/rules/fleet.ts";
import { type Placement, Ship } from "../../../games/battleship/rules/ship.ts";
import { moved } from "../../ui/cursor.ts";
import { BLACK, STYLES, WHITE } from "../../ui/paint.ts";
import type { Key } from "../../ui/terminal.ts";
import { type Layer, over } from "./board.ts";

const LONGEST_PLACEMENT = 60;
const DIRECTION_WORDS: Record<Direction, readonly string[]> = {
  horizontal: ["horizontally", "across", "right"],
  vertical: ["vertically", "down"],
};

const SQUARE = /\p{L}[\s,.-]*\d+|\d+[\s,.-]*\p{L}(?!\p{L})/u.source;
const PLACEMENT = new RegExp(`^(${SQUARE})[\\s,.:;–-]*(?:(?:to )?(${SQUARE})|(\\p{L}*))$`, "u");

/**
 * Reads a square and a direction (`A1 h`, `c3 down`, `B2,v`), or the ship's two ends (`F3 F7`, `A5-A1`).
 * A ship of one square needs only its square.
 */
export function parsePlacement(text: string, grid: Grid, length: number): Result<Placement> {
  const tidy = text.length > LONGEST_PLACEMENT ? "" : text.normalize("NFKC").trim().toLowerCase();
  const [, square, otherEnd, word = ""] = PLACEMENT.exec(tidy) ?? [];
  if (square === undefined) {
    return refuseWith(
      `${quoted(text)} is not a place. Give a square and a direction, such as A1 h or C3 down.`,
    );
  }
  const front = parseCoordinate(square, grid);
  if (!front.ok) return front;
  if (otherEnd !== undefined) {
    const back = parseCoordinate(otherEnd, grid);
    return back.ok ? placementBetween(front.value, back.value, length) : back;
  }
  const means = (direction: Direction): boolean =>
    word !== "" && DIRECTION_WORDS[direction].some((full) => full.startsWith(word));
  if (means("vertical")) return accept({ ...front.value, direction: "vertical" });
  if (means("horizontal") || (length === 1 && word === ""))
    return accept({ ...front.value, direction: "horizontal" });
  return refuseWith(`Give ${makeCoordinate(front.value)} a direction: h to run across, or v to run down.`);
}

function placementBetween(one: Cell, other: Cell, length: number): Result<Placement> {
  const [from, to] = [makeCoordinate(one), makeCoordinate(other)];
  const [down, across] = [Math.abs(one.row - other.row), Math.abs(one.column - other.column)];
  if (down > 0 && across > 0) return refuseWith(`${from} and ${to} are not in one row or one column.`);
  const squares = down + across + 1;
  if (squares !== length)
    return refuseWith(`${from} to ${to} is ${counted(squares, "square")}, but this ship is ${length} long.`);
  return accept({
    row: Math.min(one.row, other.row),
    column: Math.min(one.column, other.column),
    direction: down > 0 ? "vertical" : "horizontal",
  });
}

/** Setting out a fleet, a ship at a time and longest first. The next ship follows the cursor. */
export class Placing {
  private cursor: Placement = { row: 0, column: 0, direction: "horizontal" };
  private attempts = 0;

  /** "Place your Cruiser (3 long)". */
  prompt(fleet: Fleet): string {
    const { name, length } = this.nextShip(fleet);
    return `Place your ${name} (${length} long)`;
  }

  /** The answer that puts the ship where it is drawn. */
  preset(fleet: Fleet): string {
    const { placement } = this.nextShip(fleet);
    return `${makeCoordinate(placement)} ${placement.direction === "horizontal" ? "across" : "down"}`;
  }

  layer(fleet: Fleet): Layer {
    const ship = this.nextShip(fleet);
    const fits = fleet.fits(itemAt(fleet.unplaced, 0), ship.placement);
    const tile = fits
      ? { text: "[■]", style: { ...STYLES.cursor, ink: BLACK } }
      : { text: "[!]", style: { ...STYLES.cursor, ink: WHITE, paper: 166 } };
    return over(ship.cells, () => tile);
  }

  press(key: Key, fleet: Fleet): void {
    const { placement } = this.nextShip(fleet);
    this.cursor = {
      ...moved(placement, key, fleet.grid),
      direction: key === "space" ? turned(placement.direction) : placement.direction,
    };
  }

  /** Whether these words change a fleet that is already complete. */
  static isRevision(text: string): boolean {
    return /^(?:random|undo)$/i.test(text);
  }

  /**
   * The fleet after a placement, `random` or `undo`.
   * @param scatter Gives the unplaced ships random places, differently at each attempt.
   */
  answer(
    fleet: Fleet,
    text: string,
    scatter: (fleet: Fleet, attempt: number) => Result<Fleet>,
  ): Result<Fleet> {
    const word = text.toLowerCase();
    const [index] = fleet.unplaced;
    if (word === "random")
      return scatter(index === undefined ? Fleet.empty(fleet.rules) : fleet, this.attempts++);
    if (word === "undo") {
      const last = fleet.layout.findLastIndex((placement) => placement !== null);
      this.cursor = fleet.layout[last] ?? this.cursor;
      return last < 0
        ? refuseWith("No ship has been placed yet.")
        : Fleet.of(fleet.rules, fleet.layout.with(last, null));
    }
    if (index === undefined) return refuseWith("The whole fleet is placed.");
    const placement = parsePlacement(text, fleet.grid, this.nextShip(fleet).length);
    if (!placement.ok) return placement;
    const placed = fleet.place(index, placement.value);
    const next = placed.ok ? placed.value.unplaced[0] : undefined;
    if (placed.ok && next !== undefined)
      this.cursor = snap(placed.value, next, placement.value) ?? placement.value;
    return placed;
  }

  /** The next ship to place, where the cursor holds it, pushed back inside the board. */
  private nextShip({ rules, unplaced }: Fleet): Ship {
    const spec = itemAt(rules.fleet, itemAt(unplaced, 0));
    const { direction } = this.cursor;
    const room = rules.size - spec.length + 1;
    const fronts = direction === "horizontal" ? new Grid(rules.size, room) : new Grid(room, rules.size);
    return new Ship(spec, { ...fronts.clamp(this.cursor), direction });
  }
}
