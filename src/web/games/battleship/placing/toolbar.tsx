import "./toolbar.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DIRECTIONS } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { shipName } from "../../../../games/battleship/rules/names.ts";
import { lengthsOf } from "../../../../games/battleship/rules/rules.ts";
import { shipArea } from "../../../ui/board/board.tsx";
import { Choice } from "../../../ui/choice.tsx";
import { useKeys } from "../../../ui/use-keys.ts";
import { CarriedShip, type PlacingProps, ShipButton } from "./movable-ships.tsx";

/** With more ships than this, the toolbar packs them closer and drops their names. */
const MOST_NAMED = 5;

/** The ships that are still to be placed, and the controls for placing them. Its children lie over the list of ships. */
export function Toolbar({
  placer,
  drag,
  children,
}: PlacingProps & { children?: ComponentChildren }): JSX.Element {
  const { fleet, lastFleet } = placer;
  const { direction } = placer;
  const ships = fleet.rules.fleet;
  usePlacingKeys({ placer, drag });
  const list = useRef<HTMLDivElement>(null);
  // From one ship, the keyboard goes on to the next.
  const placedByKey = placer.placedByKey.value;
  useLayoutEffect(() => {
    if (placedByKey > 0) list.current?.querySelector<HTMLElement>(".ship-button")?.focus();
  }, [placedByKey]);

  return (
    <section class="toolbar card" aria-label={t("Toolbar")}>
      <h2 class="caption">{t("Your ships")}</h2>
      <div
        ref={list}
        class={`ship-list ${direction}${ships.length > MOST_NAMED ? " crowded" : ""}`}
        style={{ "--longest": Math.max(...lengthsOf(ships)) }}
      >
        {ships.map((ship, index) => (
          <div
            key={index}
            class={fleet.layout[index] ? "ship-slot vacant" : "ship-slot"}
            style={shipArea(ship, { row: 0, column: 0, direction })}
            data-name={shipName(ship.name)}
          >
            {!fleet.layout[index] && <ShipButton placer={placer} drag={drag} index={index} />}
          </div>
        ))}
        {children}
      </div>
      <Choice
        legend={t("Direction")}
        hideLegend
        options={DIRECTIONS}
        labelOf={(option) => (option === "horizontal" ? t("Horizontal") : t("Vertical"))}
        value={direction}
        onChange={(chosen) => placer.setDirection(chosen)}
      />
      <div class="toolbar-buttons">
        <button type="button" class="button" onClick={() => placer.rotate()}>
          {t("Rotate")}
        </button>
        <button type="button" class="button" onClick={() => placer.clear()}>
          {t("fleet|Clear")}
        </button>
        <button type="button" class="button primary" onClick={() => placer.scatter()}>
          {t("fleet|Random")}
        </button>
        {lastFleet && (
          <button type="button" class="button again" onClick={() => placer.restore(lastFleet)}>
            {t("Same layout as last time")}
          </button>
        )}
      </div>
      <CarriedShip placer={placer} drag={drag} />
    </section>
  );
}

/** R turns the ship in hand, and Escape puts it back. */
function usePlacingKeys({ placer, drag }: PlacingProps): void {
  useKeys((key, event) => {
    if (key === "Escape") {
      drag.cancel();
      placer.letGo();
    } else if (key === "r") {
      event.preventDefault();
      const focused = event.target instanceof HTMLElement ? event.target.dataset.ship : undefined;
      if (!drag.turn()) placer.rotate(placer.selected.value ?? (focused ? Number(focused) : undefined));
    }
  });
  useLayoutEffect(() => () => drag.cancel(), [drag]);
}
