import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { otherSeat } from "../../../core/game.ts";
import { t } from "../../../core/messages.ts";
import { playerName } from "../../../games/battleship/rules/narration.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import { ICON } from "../../app/own-files.ts";
import { coordinates } from "../../ui/board/naming.ts";
import { useSettled } from "../../ui/use-settled.ts";
import { tellLastTurn } from "./battle/turn-words.ts";

/** Stands in place of the boards while the device changes hands. `view` is that of the player who is next. */
export function Curtain({ view, onLift }: { view: BattleshipView; onLift: () => void }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading takes the focus, and not the button, so that one Enter too many shows nobody's ships.
  useLayoutEffect(() => heading.current?.focus(), []);
  const isSettled = useSettled();
  const name = playerName(view.seat);
  return (
    <div class="card lone" style={{ pointerEvents: isSettled ? "auto" : "none" }}>
      <img src={ICON} alt="" width="72" height="72" />
      <h2 ref={heading} tabIndex={-1} aria-describedby="last-turn">
        {t("Pass the device to {name}", { name })}
      </h2>
      <p id="last-turn" class="muted">
        {tellLastTurn({ view, isShared: true }, otherSeat(view.seat), coordinates.value) ||
          t("No peeking: both fleets are hidden.")}
      </p>
      <button type="button" class="button primary" onClick={onLift}>
        {t("I am {name}", { name })}
      </button>
    </div>
  );
}
