import "./bursts.css";
import type { JSX } from "preact";
import type { Cell } from "../../../core/grid.ts";
import { t } from "../../../core/messages.ts";
import { shipName } from "../../../games/battleship/rules/names.ts";
import { Ship } from "../../../games/battleship/rules/ship.ts";
import type { Shot } from "../../../games/battleship/rules/state.ts";
import { knownShipAt, type WatersView } from "../../../games/battleship/rules/view.ts";
import { cellArea } from "./marks.tsx";

/** Splashes and explosions. Each plays once as it enters the page, and rests unseen. */
export function Bursts({ shots, board }: { shots: readonly Shot[]; board: WatersView }): JSX.Element {
  return (
    <div class="bursts" aria-hidden="true">
      {shots.map((shot) => {
        const key = `${shot.cell.row},${shot.cell.column}`;
        return shot.outcome === "sunk" ? (
          <Sinking key={key} shot={shot} board={board} />
        ) : (
          <Burst key={key} cell={shot.cell} kind={shot.outcome === "hit" ? "explosion" : "splash"} />
        );
      })}
    </div>
  );
}

export function Burst({ cell, kind, order = 0 }: { cell: Cell; kind: string; order?: number }): JSX.Element {
  return (
    <div class={`on-board burst ${kind}`} style={{ ...cellArea(cell), "--order": order }}>
      <i />
    </div>
  );
}

/** Explosions run along the hull, outwards from the last shot. */
function Sinking({ shot, board }: { shot: Shot; board: WatersView }): JSX.Element {
  const ship = knownShipAt(board, shot.cell);
  const hull = ship?.placement ? new Ship(ship, ship.placement).cells : [];
  const distance = ({ row, column }: Cell): number =>
    Math.abs(row - shot.cell.row + column - shot.cell.column);
  const isLow = shot.cell.row >= board.marks.length / 2;
  return (
    <>
      {hull.map((cell, index) => (
        <Burst key={index} cell={cell} kind="explosion big" order={distance(cell)} />
      ))}
      <div class="on-board shockwave" style={cellArea(shot.cell)} />
      <div
        class={isLow ? "sunk-banner high" : "sunk-banner"}
        data-text={t("{ship} sunk", { ship: shipName(shot.ship ?? "") })}
      />
    </>
  );
}
