import { lengthsOf } from "../../../games/battleship/rules/rules.ts";
import type { BattleshipView, ShipView } from "../../../games/battleship/rules/view.ts";
import { flowed, padded, widthOf, wrapped } from "../../ui/layout.ts";
import { STYLES } from "../../ui/paint.ts";
import type { Canvas } from "../../ui/terminal.ts";

/** One side's ships, as fully as the canvas allows: with their names, as bare hulls, or as lengths. */
export function drawRoster(view: BattleshipView, side: "own" | "enemy", canvas: Canvas): string[] {
  const { isFullScreen, columns, rows, paint } = canvas;
  const { ships } = view[side];
  const afloat = `Afloat: ${lengthsOf(ships.filter((ship) => !ship.sunk)).join(" ") || "none"}`;
  if (!isFullScreen) return [afloat];

  const isUnplaced = (ship: ShipView): boolean => side === "own" && !ship.placement;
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
