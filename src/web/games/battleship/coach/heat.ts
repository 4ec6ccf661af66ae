import "./heat.css";
import type { Cell } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { percent } from "../../../../core/text.ts";
import type { Odds } from "../../../../games/battleship/odds/odds.ts";
import type { CellLook } from "../../../ui/cell-grid.tsx";

const HOTTEST = 5;

/** @param share Of the hottest square's value. */
export function heatClass(share: number): string {
  return `heat heat-${Math.min(HOTTEST, Math.ceil(share ** 1.5 * HOTTEST))}`;
}

/** Colours each untouched square by its chance of a hit, set against the best, and writes the percentage in it. */
export function showHeat(odds: Odds | undefined): (cell: Cell, look: CellLook) => CellLook {
  const chanceAt = (cell: Cell | undefined): number | undefined =>
    cell && odds?.chances[cell.row]?.[cell.column];
  const best = chanceAt(odds?.best);
  return (cell, look) => {
    const chance = chanceAt(cell);
    if (chance === undefined || !best || look.class !== "mark untouched") return look;
    return {
      ...look,
      class: `${look.class} ${heatClass(chance / best)}`,
      description: t("{chance} chance", { chance: percent(chance) }),
      content: chance > 0 ? percent(chance).replace(/\s?%/, "") : undefined,
    };
  };
}
