import "./portrait.css";
import type { JSX } from "preact";
import type { CaptainId } from "../../../../games/battleship/rules/state.ts";
import { FACES } from "./faces.tsx";
import { NAVY } from "./portrait-parts.tsx";

/** A captain in a porthole. It always stands beside the name, so a screen reader skips it. */
export function Portrait({ captain, isBeaten }: { captain: CaptainId; isBeaten?: boolean }): JSX.Element {
  const { Face, sky } = FACES[captain];
  return (
    <svg
      class={isBeaten ? "portrait beaten" : "portrait"}
      style={{ "--sky": sky }}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      <g fill="none" stroke={NAVY} stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round">
        <Face />
      </g>
    </svg>
  );
}
