import "./fleet-status.css";
import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { sumOf } from "../../../core/numbers.ts";
import { shipName } from "../../../games/battleship/rules/names.ts";
import { lengthsOf } from "../../../games/battleship/rules/rules.ts";
import type { ShipView } from "../../../games/battleship/rules/view.ts";
import { ShipArt } from "./ship-art.tsx";

/** More names than this do not fit under a board. */
const MOST_NAMED = 5;

/** Which of a side's ships are afloat and which are sunk. */
export function FleetStatus({ label, ships }: { label: string; ships: readonly ShipView[] }): JSX.Element {
  const lengths = lengthsOf(ships);
  return (
    <ul
      class={ships.length > MOST_NAMED ? "fleet-status" : "fleet-status named"}
      aria-label={label}
      style={{
        "--squares": sumOf(lengths) + ships.length,
        "--longest": Math.max(...lengths),
        "--ships": ships.length,
      }}
    >
      {ships.map((ship, index) => (
        <li
          key={index}
          class={ship.sunk ? "wreck" : undefined}
          style={{ "--wide": ship.length }}
          title={shipName(ship.name)}
        >
          <ShipArt ship={ship} direction="horizontal" />
          <span class="ship-label" aria-hidden="true">
            <b>{ship.length}</b> <span class="ship-name">{shipName(ship.name)}</span>
          </span>
          <span class="visually-hidden">{tellShip(ship)}</span>
        </li>
      ))}
    </ul>
  );
}

function tellShip({ name, length, sunk }: ShipView): string {
  const ship = shipName(name);
  return sunk
    ? t("{ship}, length {length}, sunk", { ship, length })
    : t("{ship}, length {length}, afloat", { ship, length });
}
