import type { Seat } from "../../../core/game.ts";
import { type Cell, Grid } from "../../../core/grid.ts";
import { type Coordinates, namingOf, Plane, type Point } from "../../../core/naming.ts";
import { itemAt } from "../../../core/result.ts";
import { barePercent } from "../../../core/text.ts";
import { chanceAt, MARK_CHARACTERS, type Mark, markAt } from "../../../games/battleship/rules/position.ts";
import { LARGEST_SIZE, type Rules } from "../../../games/battleship/rules/rules.ts";
import { Ship } from "../../../games/battleship/rules/ship.ts";
import type { Shot } from "../../../games/battleship/rules/state.ts";
import { hasFiredAt, knownShipAt, type WatersView } from "../../../games/battleship/rules/view.ts";
import { flowed } from "../../ui/layout.ts";
import { BLACK, paintRow, STYLES, type Style, type Tile, WHITE } from "../../ui/paint.ts";
import type { Canvas } from "../../ui/terminal.ts";

/** Changes how a square, which is three columns wide, looks: for the cursor, a burst, the heat map and so on. */
export type Layer = (tile: Tile, cell: Cell) => Tile;

export const SEA = 25;
const TILES: Record<Mark, Tile> = {
  untouched: { text: " · ", style: { ink: 74, paper: SEA } },
  miss: { text: " ● ", style: { ink: WHITE, paper: SEA, bold: true } },
  hit: { text: " x ", style: { ink: WHITE, paper: 160, bold: true } },
  sunk: { text: " # ", style: { ink: 245, paper: BLACK } },
};
const RULED_OUT: Tile = { text: " ◦ ", style: { ink: 153, paper: SEA } };
/** Neighbours in the fleet differ in shade, so that ships that touch can be told apart. */
const HULLS = [252, 248, 254, 250, 246];
/** From deep water to bright sand. Red and white are left to hits and misses. */
const HEAT = [25, 31, 37, 72, 108, 150, 186, 228];
const SHIP_CHARACTER = "S";
const SQUARE_WIDTH = 3;

export function boardWidth(size: number): number {
  return 2 + SQUARE_WIDTH * size;
}

/** One side's board with its rulers. Plain text has a position's characters, and S for a ship. */
export function drawBoard(
  board: WatersView,
  { isFullScreen, paint }: Canvas,
  layers: readonly Layer[],
  coordinates: Coordinates,
): string[] {
  const grid = new Grid(board.marks.length);
  const naming = namingOf(coordinates, grid.rows);
  const plane = naming instanceof Plane ? naming : undefined;
  const numbers = board.marks.map((_, column) => `${naming.columnLabel(column).padStart(2)} `);
  const hulls = hullTiles(board, grid, isFullScreen);

  const rows = board.marks.map((marks, row) =>
    marks.map((mark, column) => {
      const cell = { row, column };
      const beneath =
        hulls.get(grid.indexOf(cell)) ?? (isFullScreen && plane && axisTile(plane.pointAt(cell)));
      let tile = (mark === "untouched" && beneath) || markTile(mark, isFullScreen);
      for (const layer of layers) tile = layer(tile, cell);
      return tile;
    }),
  );
  const ruler = `  ${paint(STYLES.faint, numbers.join(""))}`;
  const lines = rows.map((tiles, row) => {
    const label = plane ? naming.rowLabel(row).padStart(2) : naming.rowLabel(row).padEnd(2);
    return paintRow(overlapped([{ text: label, style: STYLES.faint }, ...tiles]), paint);
  });
  return plane ? [...lines, ruler] : [ruler, ...lines];
}

function axisTile({ x, y }: Point): Tile | undefined {
  if (x !== 0 && y !== 0) return undefined;
  return { text: x === y ? " ┼ " : x === 0 ? " │ " : " ─ ", style: { ink: 153, paper: SEA } };
}

/** A frame around two digits is a column too wide. It takes its left neighbour's last, where that can be spared. */
function overlapped(tiles: readonly Tile[]): Tile[] {
  const isWide = (index: number): boolean => (tiles[index]?.text.length ?? 0) > SQUARE_WIDTH;
  // Neither the cursor's bracket nor a ruler's last digit may be lost.
  const keepsEnd = (index: number): boolean => /[\]\d]$/.test(tiles[index]?.text ?? "");
  return tiles.map(({ text, style }, index) => {
    const start = isWide(index) && keepsEnd(index - 1) ? 1 : 0;
    const end = isWide(index + 1) && !keepsEnd(index) ? -1 : undefined;
    return { text: text.slice(start, end), style };
  });
}

function markTile(mark: Mark, isFullScreen: boolean): Tile {
  return isFullScreen ? TILES[mark] : { text: ` ${MARK_CHARACTERS[mark]} `, style: STYLES.plain };
}

/** The squares of the ships that are in sight, by their place in reading order. */
function hullTiles({ ships }: WatersView, grid: Grid, isFullScreen: boolean): Map<number, Tile> {
  const tiles = new Map<number, Tile>();
  for (const [index, ship] of ships.entries()) {
    if (!ship.placement) continue;
    const letter = (isFullScreen && /^[A-Z]/.exec(ship.name)?.[0]) || SHIP_CHARACTER;
    const tile = { text: ` ${letter} `, style: { ink: 236, paper: itemAt(HULLS, index % HULLS.length) } };
    for (const cell of new Ship(ship, ship.placement).cells) tiles.set(grid.indexOf(cell), tile);
  }
  return tiles;
}

/** A layer that changes only these squares. */
export function over(cells: readonly Cell[], change: (tile: Tile) => Tile): Layer {
  const keyOf = ({ row, column }: Cell): number => row * LARGEST_SIZE + column;
  const keys = new Set(cells.map(keyOf));
  return (tile, cell) => (keys.has(keyOf(cell)) ? change(tile) : tile);
}

/** Puts a pair of signs around a square's character, or around its chance. */
export function framed({ text, style }: Tile, [open, close]: string, newStyle: Style = style): Tile {
  const middle = text.replace(/[ ()[\]]/g, "");
  return { text: `${open}${middle}${close}`, style: newStyle };
}

/** Sets the water that a wreck rules out apart from the misses of the seat that fires here. */
export function ruledOutLayer(shots: readonly Shot[], by: Seat): Layer {
  return (tile, cell) => (tile === TILES.miss && !hasFiredAt(shots, by, cell) ? RULED_OUT : tile);
}

/** Shows each untried square's chance of a hit, in percent. */
export function heatLayer(board: WatersView, chances: readonly (readonly number[])[]): Layer {
  const chanceOfShot = (cell: Cell): number =>
    markAt(board.marks, cell) === "untouched" ? chanceAt(chances, cell) : 0;
  const best = Math.max(...new Grid(chances.length).cells().map(chanceOfShot));
  return (tile, cell) => {
    const chance = chanceOfShot(cell);
    if (chance === 0) return tile;
    const heat = Math.round((chance / best) * (HEAT.length - 1));
    const figure = chance === 1 ? "!!" : barePercent(chance);
    return {
      text: `${figure.padStart(2)} `,
      style: { ink: heat < 2 ? WHITE : BLACK, paper: itemAt(HEAT, heat) },
    };
  };
}

/** The key to a board, for the help. */
export function drawLegend({ touching }: Rules, { isFullScreen, columns, paint }: Canvas): string[] {
  const words: Record<Mark, string> = { untouched: "untried", miss: "miss", hit: "hit", sunk: "sunk" };
  const entries = (Object.keys(words) as Mark[]).map(
    (mark) =>
      `${isFullScreen ? paint(TILES[mark].style, TILES[mark].text) : MARK_CHARACTERS[mark]} ${words[mark]}`,
  );
  if (isFullScreen && !touching) entries.push(`${paint(RULED_OUT.style, RULED_OUT.text)} ruled out`);
  return flowed([...entries, isFullScreen ? "( ) last shot" : `${SHIP_CHARACTER} ship`], "   ", columns);
}

const RIPPLES = [" o ", "(o)", "( )"].map(
  (text): Tile => ({ text, style: { ink: WHITE, paper: SEA, bold: true } }),
);
const FLAMES: readonly Tile[] = [
  { text: " * ", style: { ink: 160, paper: 229, bold: true } },
  { text: ">*<", style: { ink: 160, paper: 220, bold: true } },
  { text: "*x*", style: { ink: 229, paper: 202, bold: true } },
];
const SMOKE: readonly Tile[] = [
  { text: "#*#", style: { ink: 214, paper: 88 } },
  { text: "###", style: { ink: 166, paper: 236 } },
];

/** The frames of a shot's landing. A miss ripples, a hit flares, and a sinking ship burns from end to end. */
export function burstOf({ cell, outcome }: Shot, target: WatersView): Layer[][] {
  if (outcome === "miss") return RIPPLES.map((tile) => [over([cell], () => tile)]);
  const ship = outcome === "sunk" ? knownShipAt(target, cell) : undefined;
  const cells = ship?.placement ? new Ship(ship, ship.placement).cells : [cell];
  const around = cells.flatMap((part) => new Grid(target.marks.length).around(part));
  const sparks = over(around, ({ style }) => ({ text: " * ", style: { ...style, ink: 220 } }));
  return [...FLAMES, ...(ship ? [...FLAMES.slice(1), ...SMOKE] : [])].map((tile, frame) => [
    ...(frame >= 1 && frame <= (ship ? 4 : 1) ? [sparks] : []),
    over(cells, () => tile),
  ]);
}
