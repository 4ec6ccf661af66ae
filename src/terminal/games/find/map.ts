import { type Cell, isAmong, sameCell } from "../../../core/grid.ts";
import { SHIPS_TO_WIN } from "../../../games/find/difficulty.ts";
import {
  FAR_SYMBOL,
  type FindView,
  MASK_SYMBOL,
  type Square,
  squaresOf,
  WATER_SYMBOL,
} from "../../../games/find/game.ts";
import { type Family, type KindView, legend } from "../../../games/find/items.ts";
import { MAP_GRID } from "../../../games/find/location.ts";
import { sonarRule } from "../../../games/find/narration.ts";
import { padded, tabulated } from "../../ui/layout.ts";
import { BLACK, type Paint, paintRow, STYLES, type Style, WHITE } from "../../ui/paint.ts";
import type { Canvas } from "../../ui/terminal.ts";

const FOG: Style = { ink: 67, paper: 17 };
/** The cursor's row and column, which lead the eye to their numbers. */
const CROSSHAIR: Style = { ink: 110, paper: 18 };
const WATER: Style = { ink: WHITE, paper: 31 };
const UNVISITED: Style = { ink: 67, paper: 24 };
const FLASH: Style = { ink: BLACK, paper: 229, bold: true, isSelected: true };
const FOUND: Record<Family, Style> = {
  ship: { ink: BLACK, paper: 253, bold: true },
  trap: { ink: WHITE, paper: 160, bold: true },
  potion: { ink: BLACK, paper: 77, bold: true },
};
const MISSED: Record<Family, Style> = {
  ship: { ink: 253, paper: 24 },
  trap: { ink: 210, paper: 24 },
  potion: { ink: 120, paper: 24 },
};
const RULER_STEP = 5;

export interface MapMarks {
  readonly cursor?: Cell;
  /** Squares that light up as they are revealed. */
  readonly flashing?: readonly Cell[];
}

/** The map under its column numbers: each row is its number and 60 characters. */
export function drawMap(view: FindView, { paint }: Canvas, { cursor, flashing = [] }: MapMarks): string[] {
  const styleOf = (square: Square, cell: Cell): Style => {
    if (isAmong(cell, flashing)) return FLASH;
    if (cursor && sameCell(cursor, cell)) return STYLES.cursor;
    if (square.masked) return cursor?.row === cell.row || cursor?.column === cell.column ? CROSSHAIR : FOG;
    if (square.item) return (square.found ? FOUND : MISSED)[square.item.family];
    return square.found ? WATER : UNVISITED;
  };
  const rows = squaresOf(view).map((squares, row) => {
    const number = paint(cursor?.row === row ? STYLES.accent : STYLES.faint, String(row + 1).padStart(2));
    const tiles = squares.map((square, column) => ({
      text: square.symbol,
      style: styleOf(square, { row, column }),
    }));
    return `${number} ${paintRow(tiles, paint)}`;
  });
  return [`   ${paint(STYLES.faint, ruler())}`, ...rows];
}

/** Each number ends above its column. */
function ruler(): string {
  const marks = Array.from({ length: MAP_GRID.columns / RULER_STEP }, (_, index) => (index + 1) * RULER_STEP);
  return `1${marks
    .map((column) => String(column).padStart(RULER_STEP))
    .join("")
    .slice(1)}`;
}

function drawSymbol({ family, symbol }: KindView, paint: Paint): string {
  return paint(FOUND[family], symbol);
}

/** A strip of the map to stand over the start screen. */
export function drawBanner({ paint }: Canvas): string[] {
  const rows = [
    "###########.####################S###############################t###########",
    "####SSSS########.#######+#######S########.#######SSSSS##############.#######",
    "####################T###########S############*##############!###############",
  ];
  const kinds = legend();
  const paintSymbol = (symbol: string): string => {
    const kind = kinds.find((known) => known.symbol === symbol);
    return kind ? drawSymbol(kind, paint) : paint(symbol === MASK_SYMBOL ? FOG : WATER, symbol);
  };
  return rows.map((row) => [...row].map(paintSymbol).join(""));
}

/** The key to the map, in full. */
export function drawLegend({ paint }: Canvas): string[] {
  const rows = [
    [paint(FOG, MASK_SYMBOL), "masked", ""],
    [paint(WATER, WATER_SYMBOL), "empty water", "costs only the step"],
    ...legend().map((kind) => [drawSymbol(kind, paint), kind.name, kind.meaning]),
  ];
  return [...tabulated(rows), "", sonarRule(), `A reading of ${FAR_SYMBOL} is more than 9.`];
}

const WIDTH = 15;
const KEYS = ["Arrows move", "Tab    leaps", "Enter  unmasks", "?      help"];

/** What stands beside the map: the lives, the ships found, the key and the keys. */
export function drawPanel({ lives, shipsFound, sonar, par }: FindView, { paint }: Canvas): string[] {
  const meter = (count: number, most: number): string => "■".repeat(Math.min(count, most));
  return [
    padded("", WIDTH),
    paint(STYLES.faint, "Lives"),
    paint(STYLES.bad, meter(lives, WIDTH)),
    paint(STYLES.faint, "Ships"),
    paint(STYLES.accent, meter(shipsFound, SHIPS_TO_WIN)) +
      paint(STYLES.faint, "□".repeat(SHIPS_TO_WIN - shipsFound)),
    paint(STYLES.faint, par ? `Par: ${par} steps` : ""),
    "",
    ...legend().map((kind) => `${drawSymbol(kind, paint)} ${kind.name.replace(` ${kind.family}`, "")}`),
    sonar ? "4 ship 4 away" : "",
    "",
    ...KEYS.map((line) => paint(STYLES.faint, line)),
  ];
}
