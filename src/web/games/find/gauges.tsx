import type { JSX } from "preact";
import { t } from "../../../core/messages.ts";
import { SHIPS_TO_WIN, STARTING_LIVES } from "../../../games/find/difficulty.ts";
import type { FindView } from "../../../games/find/game.ts";
import { Gauge } from "../../ui/play-area.tsx";

const HEART = "M6 11 1.3 6.2A2.9 2.9 0 0 1 6 2.7a2.9 2.9 0 0 1 4.7 3.5z";
const BOAT = "M0 7h12l-2 4H2zM3 6.2V4h2V1.5h2V4h2v2.2z";

export function FindGauges({ view }: { view: FindView }): JSX.Element {
  return (
    <>
      <Gauge label={t("Lives")} value={view.lives}>
        <Tokens class="lives" shape={HEART} count={view.lives} outOf={STARTING_LIVES} />
      </Gauge>
      <Gauge label={t("Ships found")} value={`${view.shipsFound}/${SHIPS_TO_WIN}`}>
        <Tokens class="ships" shape={BOAT} count={view.shipsFound} outOf={SHIPS_TO_WIN} />
      </Gauge>
      <Gauge label={t("Steps")} value={view.steps.length}>
        {view.par && <span class="muted"> {t("target {steps}", { steps: view.par })}</span>}
      </Gauge>
    </>
  );
}

function Tokens(props: { class: string; shape: string; count: number; outOf: number }): JSX.Element {
  return (
    <span class={`tokens ${props.class}`} aria-hidden="true">
      {Array.from({ length: props.outOf }, (_, index) => (
        <svg
          key={index}
          viewBox="0 0 12 12"
          class={index < props.count ? "held" : undefined}
          aria-hidden="true"
        >
          <path d={props.shape} />
        </svg>
      ))}
    </span>
  );
}
