import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../../core/messages.ts";
import { playerName } from "../../../../games/battleship/rules/narration.ts";
import type { BattleshipView } from "../../../../games/battleship/rules/view.ts";
import { ICON } from "../../../app/own-files.ts";
import { useSettled } from "../../../ui/use-settled.ts";

/** Stands in place of the boards while the device goes to whoever places a fleet next. `view` is that player's. */
export function Curtain({ view, onLift }: { view: BattleshipView; onLift: () => void }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading takes the focus, and not the button, so that one Enter too many shows nobody's ships.
  useLayoutEffect(() => heading.current?.focus(), []);
  const isSettled = useSettled();
  const name = playerName(view, view.seat);
  return (
    <div class="card lone" style={{ overflowWrap: "anywhere", pointerEvents: isSettled ? "auto" : "none" }}>
      <img src={ICON} alt="" width="72" height="72" />
      <h2 ref={heading} tabIndex={-1} aria-describedby="curtain-note">
        {t("Pass the device to {name}", { name })}
      </h2>
      <p id="curtain-note" class="muted">
        {t("No peeking while ships are placed. In the battle you can both watch the screen.")}
      </p>
      <button style={{ whiteSpace: "normal" }} type="button" class="button primary" onClick={onLift}>
        {t("I am {name}", { name })}
      </button>
    </div>
  );
}
