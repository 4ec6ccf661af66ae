import type { Cell } from "../../../../../core/grid.ts";
import { t } from "../../../../../core/messages.ts";
import { countOf, favouriteOf } from "../../../../../online/race.ts";
import type { CellLook } from "../../../../ui/cell-grid.tsx";
import { heatClass } from "../../coach/heat.ts";

/** Colours each square by how many players chose it, and writes the number in it. */
export function showCounts(choices: readonly Cell[]): (cell: Cell, look: CellLook) => CellLook {
  const most = favouriteOf(choices)?.count ?? 1;
  return (cell, look) => {
    const count = countOf(cell, choices);
    if (count === 0) return look;
    return {
      ...look,
      class: `${look.class} counted ${heatClass(0.5 + count / most / 2)}`,
      description: t("{count, plural, one {# player} other {# players}}", { count }),
      content: String(count),
    };
  };
}
