import "./race-chart.css";
import type { JSX } from "preact";
import type { Seat } from "../../../../core/game.ts";
import { capitalised, counted } from "../../../../core/text.ts";
import type { Review } from "../../../../games/battleship/review/types.ts";
import { sidesToTell } from "../../../../games/battleship/review/words.ts";
import type { Step } from "./stepper.tsx";

/** Each side's hits against its shots. The lines stretch to any width, and the labels are text around them. */
export function RaceChart({ review, step }: { review: Review; step: Step }): JSX.Element {
  const { seat, names, sides, hitsToWin } = review;
  const longest = Math.max(1, ...sides.map((side) => side.shots));
  const order = sidesToTell(review);
  const kindOf = (side: Seat): string => (side === seat ? "mine" : "theirs");
  const summary = order.map(
    (side) => `${names[side]}, ${counted(sides[side].hits, "hit")} in ${counted(sides[side].shots, "shot")}`,
  );
  return (
    <section class="race card">
      <div class="row">
        <h3 class="caption">The race to {hitsToWin} hits</h3>
        {order.map((side) => (
          <span key={side} class={`muted key ${kindOf(side)}`}>
            {capitalised(names[side])}
          </span>
        ))}
      </div>
      <svg
        viewBox={`0 0 ${longest} ${hitsToWin}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={summary.join("; ")}
      >
        <path class="finish" d={`M0 0H${longest}`} />
        <path class="now" d={`M${Math.min(step.shot + 1, sides[step.by].shots)} 0V${hitsToWin}`} />
        {order.toReversed().map((side) => (
          <polyline
            key={side}
            class={kindOf(side)}
            points={sides[side].race.map((hits, shots) => `${shots},${hitsToWin - hits}`).join(" ")}
          />
        ))}
      </svg>
      <div class="row muted" aria-hidden="true">
        <span>Start</span>
        <span>{counted(longest, "shot")}</span>
      </div>
    </section>
  );
}
