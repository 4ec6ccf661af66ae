import "./movable-ships.css";
import type { JSX } from "preact";
import { t } from "../../../../core/messages.ts";
import { shipName } from "../../../../games/battleship/rules/names.ts";
import { ShipOnBoard, shipArea } from "../../../ui/board/board.tsx";
import { namingFor } from "../../../ui/board/naming.ts";
import { ShipArt } from "../../../ui/board/ship-art.tsx";
import { focusCell } from "../../../ui/cell-grid.tsx";
import { preventFling } from "../../../ui/flings.ts";
import type { Drag } from "./drag.ts";
import type { ShipPlacer } from "./ship-placer.ts";

export interface PlacingProps {
  readonly placer: ShipPlacer;
  readonly drag: Drag;
}

const TOP_LEFT = { row: 0, column: 0 };

/** A ship that can be dragged, selected and turned, in the toolbar or on the board. */
export function ShipButton({ placer, drag, index }: PlacingProps & { index: number }): JSX.Element {
  const ship = placer.shipAt(index);
  const placement = placer.fleet.layout[index];
  const direction = placer.directionOf(index);
  const [name, { length }] = [shipName(ship.name), ship];
  const square = placement && namingFor(placer.fleet.rules.size).name(placement);
  const label = square
    ? t(
        "{name}, length {length}, {direction, select, horizontal {horizontal} other {vertical}}, at {square}",
        { name, length, direction, square },
      )
    : t(
        "{name}, length {length}, {direction, select, horizontal {horizontal} other {vertical}}, not placed",
        { name, length, direction },
      );

  const onClick = (event: MouseEvent): void => {
    const isByKeyboard = event.detail === 0;
    if (!isByKeyboard && drag.hasMoved) return;
    placer.chooseShip(index);
    // A placed ship keeps the focus, so that a second press turns it.
    if (isByKeyboard && !placement) focusCell(drag.sea.current, TOP_LEFT);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!placement || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    focusCell(drag.sea.current, placement);
  };

  return (
    <button
      type="button"
      class={`ship-button${placement ? " on-board" : ""}${drag.lifted.value === index ? " lifted" : ""}`}
      style={shipArea(ship, placement ?? { ...TOP_LEFT, direction })}
      aria-label={label}
      aria-pressed={placer.selected.value === index}
      title={name}
      data-ship={index}
      onPointerDown={(event) => drag.begin(index, event)}
      onTouchMove={(event) => preventFling(event, drag.hasMoved)}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <ShipArt key={placement ? `${square}${direction}` : ""} ship={ship} direction={direction} />
    </button>
  );
}

/** The ships on the player's board while they can still be moved, and where the one in hand would land. */
export function MovableShips({ placer, drag }: PlacingProps): JSX.Element {
  return (
    <>
      {placer.fleet.layout.map(
        (placement, index) =>
          placement && <ShipButton key={index} placer={placer} drag={drag} index={index} />,
      )}
      <Preview placer={placer} />
    </>
  );
}

function Preview({ placer }: { placer: ShipPlacer }): JSX.Element | null {
  const preview = placer.preview.value;
  return preview ? <ShipOnBoard {...preview} class="landing" /> : null;
}

/** The ship under the pointer, at the board's scale. */
export function CarriedShip({ placer, drag }: PlacingProps): JSX.Element | null {
  const carried = drag.carried.value;
  if (!carried) return null;
  const { index, direction, left, top, square } = carried;
  const ship = placer.shipAt(index);
  const style = { ...shipArea(ship, { ...TOP_LEFT, direction }), "--square": `${square}px` };
  return (
    <div class="carried" style={{ ...style, transform: `translate(${left}px, ${top}px)` }}>
      <ShipArt ship={ship} direction={direction} />
    </div>
  );
}
