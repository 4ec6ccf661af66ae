import { type Cell, type Direction, Grid, isAmong, line, step, turned } from "../../../core/grid.ts";
import { type Coordinates, type Naming, namingOf, Plane, splitPoints } from "../../../core/naming.ts";
import { accept, itemAt, type Result, refuseWith, unwrap } from "../../../core/result.ts";
import { counted, quoted } from "../../../core/text.ts";
import { plainText } from "../../../core/typed.ts";
import { snap } from "../../../games/battleship/placement/snapping.ts";
import { Fleet } from "../../../games/battleship/rules/fleet.ts";
import { type Placement, Ship } from "../../../games/battleship/rules/ship.ts";
import { moved } from "../../ui/cursor.ts";
import { BLACK, STYLES, WHITE } from "../../ui/paint.ts";
import type { Key } from "../../ui/terminal.ts";
import { type Layer, over } from "./board.ts";

const LONGEST_PLACEMENT = 120;
/** The ways that a ship can run from the square that is named. */
const WAYS: readonly { words: readonly string[]; direction: Direction; isBackwards?: boolean }[] = [
  { words: ["horizontally", "across", "right"], direction: "horizontal" },
  { words: ["vertically", "down"], direction: "vertical" },
  { words: ["left"], direction: "horizontal", isBackwards: true },
  { words: ["up"], direction: "vertical", isBackwards: true },
];

const SQUARE = /\p{L}[\s,.-]*\d+|\d+[\s,.-]*\p{L}(?!\p{L})/u.source;
const PLACEMENT = new RegExp(`^(${SQUARE})[\\s,.:;–-]*(\\p{L}*)$`, "u");
const NEXT_SQUARE = new RegExp(`(${SQUARE})[\\s,.:;–-]*(?:to )?`, "guy");

/**
 * Reads a square and a direction (`A1 h`, `c3 down`, `B2,v`), the ship's two ends (`F3 F7`, `A5-A1`),
 * or all its squares (`A1 A2 A3`). A ship of one square needs only its square.
 */
export function parsePlacement(text: string, naming: Naming, length: number): Result<Placement> {
  const tidy = text.length > LONGEST_PLACEMENT ? "" : plainText(text).toLowerCase();
  const [names, word] = naming instanceof Plane ? splitAtPoints(tidy) : splitAtSquares(tidy);
  if (names.length === 0 || (names.length > 1 && word)) {
    const [across, down] = placementExamples(naming);
    return refuseWith(
      `${quoted(text)} is not a place. Give a square and a direction, such as ${across} or ${down}.`,
    );
  }
  const read = names.map((name) => naming.parse(name));
  const unread = read.find((cell) => !cell.ok);
  if (unread) return unread;
  const cells = read.map(unwrap);
  if (cells.length > 1) return placementOn(cells, naming, length);
  const end = itemAt(cells, 0);
  const way = word ? WAYS.find(({ words }) => words.some((full) => full.startsWith(word))) : undefined;
  if (!way && (word || length > 1))
    return refuseWith(`Give ${naming.name(end)} a direction: h to run across, or v to run down.`);
  const direction = way?.direction ?? "horizontal";
  const front = way?.isBackwards ? step(end, direction, 1 - length) : end;
  if (front.row < 0 || front.column < 0)
    return refuseWith(
      `From ${naming.name(end)} the ship would stick out of the field: it is ${length} long.`,
    );
  return accept({ ...front, direction });
}

/** "A1 h" and "C3 down". */
export function placementExamples(naming: Naming): [across: string, down: string] {
  return [`${naming.name({ row: 0, column: 0 })} h`, `${naming.name({ row: 2, column: 2 })} down`];
}

function splitAtSquares(text: string): [names: string[], word: string] {
  const squares = [...text.matchAll(NEXT_SQUARE)].map(([, square = ""]) => square);
  if (squares.length > 1 && text.replace(NEXT_SQUARE, "") === "") return [squares, ""];
  const [, square, word = ""] = PLACEMENT.exec(text) ?? [];
  return [square ? [square] : [], word];
}

function splitAtPoints(text: string): [names: string[], word: string] {
  const [word = ""] = /\p{L}*$/u.exec(text) ?? [];
  return [splitPoints(text.slice(0, text.length - word.length)), word];
}

/** @param cells A ship's two ends, or all its squares, in any order. */
function placementOn(cells: readonly Cell[], naming: Naming, length: number): Result<Placement> {
  const inOrder = cells.toSorted((cell, next) => cell.row - next.row || cell.column - next.column);
  const [front, back] = [itemAt(inOrder, 0), itemAt(inOrder, cells.length - 1)];
  const [from, to] = [naming.name(front), naming.name(back)];
  if (front.row !== back.row && front.column !== back.column)
    return refuseWith(`${from} and ${to} are not in one row or one column.`);
  const span = back.row - front.row + back.column - front.column + 1;
  if (span !== length)
    return refuseWith(`${from} to ${to} is ${counted(span, "square")}, but this ship is ${length} long.`);
  const direction = back.row > front.row ? "vertical" : "horizontal";
  const hull = line(front, direction, length);
  const stray = cells.find((cell) => !isAmong(cell, hull));
  if (stray) return refuseWith(`${naming.name(stray)} is not between ${from} and ${to}.`);
  return accept({ ...front, direction });
}

/** Setting out a fleet, a ship at a time and longest first. The next ship follows the cursor. */
export class Placing {
  private cursor: Placement = { row: 0, column: 0, direction: "horizontal" };
  private attempts = 0;

  constructor(private readonly coordinates: Coordinates) {}

  /** "Place your Cruiser (3 long)". */
  prompt(fleet: Fleet): string {
    const { name, length } = this.nextShip(fleet);
    return `Place your ${name} (${length} long)`;
  }

  /** The answer that puts the ship where it is drawn. */
  preset(fleet: Fleet): string {
    const { placement } = this.nextShip(fleet);
    return `${this.namingFor(fleet).name(placement)} ${placement.direction === "horizontal" ? "across" : "down"}`;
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
    const placement = parsePlacement(text, this.namingFor(fleet), this.nextShip(fleet).length);
    if (!placement.ok) return placement;
    const placed = fleet.place(index, placement.value, this.coordinates);
    const next = placed.ok ? placed.value.unplaced[0] : undefined;
    if (placed.ok && next !== undefined)
      this.cursor = snap(placed.value, next, placement.value) ?? placement.value;
    return placed;
  }

  private namingFor({ rules }: Fleet): Naming {
    return namingOf(this.coordinates, rules.size);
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
