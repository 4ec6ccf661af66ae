import { otherSeat, PLAYER } from "../../../core/game.ts";
import type { Coordinates } from "../../../core/naming.ts";
import { clamp } from "../../../core/numbers.ts";
import { itemAt } from "../../../core/result.ts";
import { lengthsOf } from "../../../games/battleship/rules/rules.ts";
import { isSolo } from "../../../games/battleship/rules/state.ts";
import { type BattleshipView, type ShipView, shipsAfloat } from "../../../games/battleship/rules/view.ts";
import { shortened } from "../../../text/width.ts";
import { flowed, padded, sideBySide, widthOf, wrapped } from "../../ui/layout.ts";
import { STYLES } from "../../ui/paint.ts";
import type { Canvas } from "../../ui/terminal.ts";
import { boardWidth, drawBoard, type Layer, ruledOutLayer } from "./board.ts";

export type Side = "own" | "enemy";

export interface Staging {
  /** The board to show where there is room for only one. */
  readonly focus: Side;
  readonly coordinates: Coordinates;
  readonly layers: Readonly<Partial<Record<Side, readonly Layer[]>>>;
  /** The names of two people at the keyboard. Their boards keep their places, whoever's turn it is. */
  readonly owners?: readonly [string, string];
  /** What to say beside a board that stands alone, which can leave no row for the keys. */
  readonly aside?: readonly string[];
}

const HEADINGS: Record<Side, string> = { own: "Your waters", enemy: "Enemy waters" };
const GAP = { narrowest: 2, widest: 8 };
const PANEL = { narrowest: 15, widest: 28, rowsAroundRosters: 10 };
/** A board's heading and column numbers, and the least that its fleet takes below it. */
const ROWS_AROUND_BOARD = 5;

/** Both boards side by side, or one where both do not fit. Plain text stacks them, so that a line is one row. */
export function drawBoards(view: BattleshipView, canvas: Canvas, staging: Staging): string[] {
  const { size } = view.rules;
  const width = boardWidth(size);
  const gap = Math.min(GAP.widest, canvas.columns - 2 * width);
  const spareRows = canvas.rows - size - ROWS_AROUND_BOARD;
  if (canvas.isFullScreen && (gap < GAP.narrowest || spareRows < 0)) return drawOne(view, canvas, staging);

  const rosterRows = Math.max(3, spareRows - 1);
  const space = canvas.isFullScreen && spareRows >= 4 ? [""] : [];
  const sides = staging.owners && view.seat !== PLAYER ? sidesOf(view).reverse() : sidesOf(view);
  const [left = [], right = []] = sides.map((side) => [
    ...space,
    `  ${canvas.paint(side === staging.focus ? STYLES.accent : STYLES.strong, headingOf(view, staging, side, width - 2))}`,
    ...drawSide(view, side, canvas, staging),
    ...space,
    ...drawRoster(view, side, { ...canvas, columns: width - 2, rows: rosterRows }).map((line) =>
      padded(`  ${line}`, width),
    ),
  ]);
  return canvas.isFullScreen ? sideBySide(left, right, gap) : [...left, ...right];
}

/** A solo game has one board: that of the seat that hides. */
function sidesOf(view: BattleshipView): Side[] {
  return isSolo(view) ? [view.seat === PLAYER ? "enemy" : "own"] : ["own", "enemy"];
}

function headingOf({ names, seat }: BattleshipView, { owners }: Staging, side: Side, width: number): string {
  const owner = side === "own" ? seat : otherSeat(seat);
  return shortened(owners ? `${owners[owner]}'s waters` : (names?.[owner] ?? HEADINGS[side]), width);
}

function drawSide(
  view: BattleshipView,
  side: Side,
  canvas: Canvas,
  { layers, coordinates }: Staging,
): string[] {
  const by = side === "enemy" ? view.seat : otherSeat(view.seat);
  const ruledOut = view.rules.touching ? [] : [ruledOutLayer(view.shots, by)];
  return drawBoard(view[side], canvas, [...ruledOut, ...(layers[side] ?? [])], coordinates);
}

function drawOne(view: BattleshipView, canvas: Canvas, staging: Staging): string[] {
  const { aside = [] } = staging;
  const focus = isSolo(view) ? itemAt(sidesOf(view), 0) : staging.focus;
  const { size } = view.rules;
  const columns = clamp(canvas.columns - boardWidth(size) - 3, PANEL.narrowest, PANEL.widest);
  const others = sidesOf(view).filter((side) => side !== focus);
  const room = { ...canvas, columns, rows: Math.floor((canvas.rows - PANEL.rowsAroundRosters) / 2) };
  const panel = [
    padded("", columns),
    canvas.paint(STYLES.accent, `‹ ${headingOf(view, staging, focus, columns - 2)}`),
    ...drawRoster(view, focus, room),
    "",
    ...others.flatMap((other) => [
      canvas.paint(STYLES.strong, headingOf(view, staging, other, columns)),
      ...drawRoster(view, other, room),
      "",
    ]),
    ...aside.map((line) => canvas.paint(STYLES.faint, line)),
  ];
  const board = drawSide(view, focus, canvas, staging);
  const top = size + ROWS_AROUND_BOARD <= canvas.rows ? [""] : [];
  return [...top, ...sideBySide(board, panel.slice(0, Math.max(board.length, canvas.rows - 2)), 2)];
}

/** One side's ships, as fully as the canvas allows: with their names, as bare hulls, or as lengths. */
function drawRoster(view: BattleshipView, side: Side, canvas: Canvas): string[] {
  const { isFullScreen, columns, rows, paint } = canvas;
  const { ships } = view[side];
  const afloat = `Afloat: ${lengthsOf(shipsAfloat(view[side])).join(" ") || "none"}`;
  if (!isFullScreen) return [afloat];

  // A fleet that is ready may be hidden. So is all that an onlooker, who has both players' names, sees.
  const isUnplaced = (ship: ShipView): boolean =>
    side === "own" && !view.own.ready && !view.names && !ship.placement;
  const hullOf = (ship: ShipView): string =>
    (ship.sunk ? "#" : isUnplaced(ship) ? "□" : "■").repeat(ship.length);
  const painted = (ship: ShipView, text: string): string =>
    paint(ship.sunk || isUnplaced(ship) ? STYLES.faint : STYLES.plain, text);
  const longest = Math.max(...lengthsOf(ships));
  if (ships.length <= rows && ships.every(({ name }) => longest + widthOf(` ${name}, sunk`) <= columns)) {
    return ships.map((ship) =>
      painted(ship, `${padded(hullOf(ship), longest)} ${ship.name}${ship.sunk ? ", sunk" : ""}`),
    );
  }
  const hulls = flowed(
    ships.map((ship) => painted(ship, hullOf(ship))),
    " ",
    columns,
  );
  return longest <= columns && hulls.length <= rows ? hulls : wrapped(afloat, columns);
}
