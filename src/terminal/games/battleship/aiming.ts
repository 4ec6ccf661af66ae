import { type Cell, Grid, isAmong } from "../../../core/grid.ts";
import { type Coordinates, type Naming, namingOf, Plane, splitPoints } from "../../../core/naming.ts";
import { accept, type Result, refuseWith, unwrap } from "../../../core/result.ts";
import { counted } from "../../../core/text.ts";
import { plainText } from "../../../core/typed.ts";
import { alreadyTried } from "../../../games/battleship/rules/board.ts";
import { markAt } from "../../../games/battleship/rules/position.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import { moved } from "../../ui/cursor.ts";
import { BLACK, STYLES, type Tile } from "../../ui/paint.ts";
import type { Key } from "../../ui/terminal.ts";
import { framed, type Layer, over } from "./board.ts";

const MARKED = { text: " + ", style: { ink: BLACK, paper: 214, bold: true } };

/** Reads one square, or several apart by spaces or commas. */
export function parseTargets(text: string, naming: Naming): Result<Cell[]> {
  const single = naming.parse(text);
  if (single.ok) return accept([single.value]);
  const names = naming instanceof Plane ? splitPoints(text) : splitSquares(text);
  if (names.length < 2) return single;
  const cells = names.map((name) => naming.parse(name));
  return cells.find((cell) => !cell.ok) ?? accept(cells.map(unwrap));
}

function splitSquares(text: string): string[] {
  const words = plainText(text)
    .split(/[\s,;،、]+/)
    .filter(Boolean);
  return words.every((word) => /^(?:\p{L}-?\d+|\d+\p{L})$/u.test(word)) ? words : [];
}

/** Choosing where to fire: the cursor, and the squares marked for a salvo. */
export class Aiming {
  cursor: Cell = { row: 0, column: 0 };
  private marked: readonly Cell[] = [];

  constructor(private readonly coordinates: Coordinates) {}

  prompt(view: BattleshipView): string {
    const last = view.shots.at(-1);
    if (view.rules.firing === "shoot-again" && last?.by === view.seat && last.outcome !== "miss")
      return "You hit, so fire again";
    if (view.rules.firing !== "salvo") return "Your shot";
    const left = view.shotsDue - this.marked.length;
    if (this.marked.length === 0) return `Your salvo: mark ${counted(left, "square")}`;
    return left === 0 ? "Salvo marked: fire, or unmark a square" : `Mark ${left} more`;
  }

  preset(view: BattleshipView, isFullScreen: boolean): string | undefined {
    if (this.marked.length === view.shotsDue) return "fire";
    return isFullScreen ? this.namingIn(view).name(this.cursor) : undefined;
  }

  /** "Marked: A1 B2", for a screen that cannot show them. */
  tellMarked(view: BattleshipView): string | undefined {
    const names = this.marked.map((cell) => this.namingIn(view).name(cell));
    return names.length > 0 ? `Marked: ${names.join(" ")}` : undefined;
  }

  layers({ enemy }: BattleshipView): Layer[] {
    // A square that has been tried keeps its colours, so that the cursor never hides a shot's result.
    const isTried = markAt(enemy.marks, this.cursor) !== "untouched";
    const cursor = (tile: Tile): Tile =>
      framed(tile, "[]", isTried ? { ...tile.style, bold: true, isSelected: true } : STYLES.cursor);
    return [over(this.marked, () => MARKED), over([this.cursor], cursor)];
  }

  /** @returns An answer: in a salvo, Space marks or unmarks the square under the cursor. */
  press(key: Key, view: BattleshipView): string | undefined {
    this.cursor = moved(this.cursor, key, new Grid(view.rules.size));
    return key === "space" ? this.namingIn(view).name(this.cursor) : undefined;
  }

  /** The squares to fire at, or none yet if the answer only marked or unmarked some. */
  answer(view: BattleshipView, text: string): Result<readonly Cell[] | undefined> {
    const { shotsDue, rules, enemy } = view;
    const isSalvo = rules.firing === "salvo";
    const wrongCount = (count: number): Result<undefined> =>
      refuseWith(`This turn has ${counted(shotsDue, "shot")}, not ${count}.`);
    if (isSalvo && text.toLowerCase() === "fire") {
      return this.marked.length === shotsDue ? this.fire(this.marked) : wrongCount(this.marked.length);
    }
    const naming = this.namingIn(view);
    const named = parseTargets(text, naming);
    if (!named.ok) return named;
    const cells = named.value;
    this.cursor = cells.at(-1) ?? this.cursor;
    for (const [index, cell] of cells.entries()) {
      const tried = alreadyTried(enemy.marks, cell, this.coordinates);
      if (tried) return tried;
      if (isAmong(cell, cells.slice(0, index))) return refuseWith(`${naming.name(cell)} is named twice.`);
    }
    // A whole turn in one answer needs no confirming.
    if (cells.length === shotsDue && this.marked.length === 0) return this.fire(cells);
    const outside = (list: readonly Cell[]) => (cell: Cell) => !isAmong(cell, list);
    const marked = [...this.marked.filter(outside(cells)), ...cells.filter(outside(this.marked))];
    if (marked.length > shotsDue) return wrongCount(marked.length);
    this.marked = marked;
    return accept(undefined);
  }

  private namingIn({ rules }: BattleshipView): Naming {
    return namingOf(this.coordinates, rules.size);
  }

  private fire(cells: readonly Cell[]): Result<readonly Cell[]> {
    this.marked = [];
    return accept(cells);
  }
}
