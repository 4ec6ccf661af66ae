import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { otherSeat } from "../../../core/game.ts";
import { playerName } from "../../../games/battleship/rules/narration.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import { useSettled } from "../../ui/use-settled.ts";
import { tellLastVolley } from "./battle/situation.tsx";

/** Stands in place of the boards while the device changes hands. `view` is that of the player who is next. */
export function Curtain({ view, onLift }: { view: BattleshipView; onLift: () => void }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading takes the focus, and not the button, so that one Enter too many shows nobody's ships.
  useLayoutEffect(() => heading.current?.focus(), []);
  const isSettled = useSettled();
  const name = playerName(view.seat);
  return (
    <div class="card lone" style={{ pointerEvents: isSettled ? "auto" : "none" }}>
      <img src="./icon.svg" alt="" width="72" height="72" />
      <h2 ref={heading} tabIndex={-1}>
        Pass the device to {name}
      </h2>
      <p class="muted">
        {tellLastVolley(view, otherSeat(view.seat)) || "No peeking: both fleets are hidden."}
      </p>
      <button type="button" class="button primary" onClick={onLift}>
        I am {name}
      </button>
    </div>
  );
}
