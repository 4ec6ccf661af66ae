import { Grid } from "../../../core/grid.ts";
import { Ship } from "../../../games/battleship/rules/ship.ts";
import type { Shot } from "../../../games/battleship/rules/state.ts";
import { knownShipAt, type WatersView } from "../../../games/battleship/rules/view.ts";
import { type Tile, WHITE } from "../../ui/paint.ts";
import { type Layer, over, SEA } from "./board.ts";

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
