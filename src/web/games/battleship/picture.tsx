import "../../ui/board/board.css";
import "./picture.css";
import type { JSX } from "preact";
import { itemAt } from "../../../core/result.ts";
import type { Mark } from "../../../games/battleship/rules/position.ts";
import { FLEETS } from "../../../games/battleship/rules/presets.ts";
import type { Placement } from "../../../games/battleship/rules/ship.ts";
import { cellArea, ShipOnBoard } from "../../ui/board/board.tsx";
import { MARK_ART } from "../../ui/board/marks.tsx";

const PLACES: readonly Placement[] = [
  { row: 4, column: 1, direction: "horizontal" },
  { row: 6, column: 5, direction: "horizontal" },
  { row: 4, column: 10, direction: "vertical" },
  { row: 7, column: 1, direction: "horizontal" },
  { row: 4, column: 7, direction: "horizontal" },
];

const MARKS: readonly (readonly [Mark, number, number])[] = [
  ["hit", 6, 7],
  ["hit", 6, 8],
  ["miss", 5, 7],
  ["miss", 6, 2],
  ["miss", 7, 9],
  ["miss", 5, 0],
  ["miss", 5, 11],
];

/** A battle under way, for the menu. */
export function BattleshipPicture(): JSX.Element {
  return (
    <div class="battleship-picture">
      <div class="waves" />
      <div class="scene">
        {PLACES.map((placement, index) => (
          <ShipOnBoard
            key={index}
            ship={itemAt(FLEETS.classic, index)}
            placement={placement}
            class="afloat"
          />
        ))}
        {MARKS.map(([mark, row, column], index) => (
          <div key={index} class={`on-board mark ${mark}`} style={cellArea({ row, column })}>
            {MARK_ART[mark]}
          </div>
        ))}
      </div>
    </div>
  );
}
