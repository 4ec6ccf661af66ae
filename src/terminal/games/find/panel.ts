import { SHIPS_TO_WIN } from "../../../games/find/difficulty.ts";
import { LEGEND } from "../../../games/find/items/kinds.ts";
import type { FindView } from "../../../games/find/view.ts";
import { padded } from "../../ui/layout.ts";
import { STYLES } from "../../ui/paint.ts";
import type { Canvas } from "../../ui/terminal.ts";
import { drawSymbol } from "./map.ts";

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
    ...LEGEND.map((kind) => `${drawSymbol(kind, paint)} ${kind.name.replace(` ${kind.family}`, "")}`),
    sonar ? "4 ship 4 away" : "",
    "",
    ...KEYS.map((line) => paint(STYLES.faint, line)),
  ];
}
