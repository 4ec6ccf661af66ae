import "./shot-log.css";
import type { JSX } from "preact";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import { enemyName, tellResult } from "../../../../games/battleship/rules/narration.ts";
import type { BattleshipView } from "../../../../games/battleship/rules/view.ts";

/** Every shot of both sides, the latest first. */
export function ShotLog({ view }: { view: BattleshipView }): JSX.Element {
  const rows = view.shots.map((shot, index) => (
    <li key={index} class={`${shot.outcome}${shot.by === view.seat ? " mine" : ""}`}>
      <span>{shot.by === view.seat ? "You" : enemyName(view)}</span> <b>{makeCoordinate(shot.cell)}</b>{" "}
      <span class="result">{tellResult(shot)}</span>
    </li>
  ));
  return (
    <section class="shot-log card">
      <h2 class="caption">Shot log</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <ol reversed tabIndex={0} aria-label="Shot log">
        {rows.reverse()}
      </ol>
    </section>
  );
}
