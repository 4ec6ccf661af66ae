import "./marks.css";
import type { CSSProperties, JSX } from "preact";
import type { Mark } from "../../../games/battleship/rules/position.ts";
import "./markers.css";
import type { Cell } from "../../../core/grid.ts";

/** Each state has its own shape as well as its own colour. A wreck's black is the ship beneath the cross. */
export const MARK_ART: Readonly<Record<Mark, JSX.Element | undefined>> = {
  untouched: undefined,
  miss: (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="ripple" r="30" />
      <circle r="17" />
    </svg>
  ),
  hit: (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <path
        class="blast"
        d="M0-43l10 20 21-9-8 22L43 0 23 10l8 22-21-9L0 43l-10-20-21 9 8-22L-43 0l20-10-8-22 21 9z"
      />
    </svg>
  ),
  sunk: (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <path class="cross" d="M-11-11l22 22m0-22-22 22" />
    </svg>
  ),
};

interface MarkersProps {
  /** Corners round the latest shot, a gunsight where one is about to land, or a ring round the best square. */
  readonly kind: "last-shot" | "gunsight" | "best-shot";
  readonly cells: readonly Cell[];
}

export function Markers({ kind, cells }: MarkersProps): JSX.Element {
  return (
    <>
      {cells.map((cell) => (
        <div key={`${cell.row},${cell.column}`} class={`on-board marker ${kind}`} style={cellArea(cell)} />
      ))}
    </>
  );
}

/** The style that puts an `on-board` element on a square. */
export function cellArea({ row, column }: Cell): CSSProperties {
  return { "--row": row, "--column": column };
}
