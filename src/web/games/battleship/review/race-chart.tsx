import "./race-chart.css";
import type { JSX } from "preact";
import type { Seat } from "../../../../core/game.ts";
import { t } from "../../../../core/messages.ts";
import type { Review } from "../../../../games/battleship/review/types.ts";
import { sidesToTell } from "../../../../games/battleship/review/words.ts";
import type { Step } from "./stepper.tsx";

interface RaceChartProps {
  readonly review: Review;
  readonly step: Step;
  readonly nameOf: (side: Seat) => string;
}

/** Each side's hits against its shots. The lines stretch to any width, and the labels are text around them. */
export function RaceChart({ review, step, nameOf }: RaceChartProps): JSX.Element {
  const { seat, sides, hitsToWin } = review;
  const longest = Math.max(1, ...sides.map((side) => side.shots));
  const order = sidesToTell(review);
  const kindOf = (side: Seat): string => (side === seat ? "mine" : "theirs");
  const summary = order.map((side) =>
    t("{name}: {hits, plural, one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}", {
      name: nameOf(side),
      hits: sides[side].hits,
      shots: sides[side].shots,
    }),
  );
  return (
    <section class="race card">
      <div class="row">
        <h3 class="caption">
          {t("The race to {hits, plural, one {# hit} other {# hits}}", { hits: hitsToWin })}
        </h3>
        {order.map((side) => (
          <span key={side} class={`muted key ${kindOf(side)}`}>
            {nameOf(side)}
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
        <span>0</span>
        <span>{t("{count, plural, one {# shot} other {# shots}}", { count: longest })}</span>
      </div>
    </section>
  );
}
