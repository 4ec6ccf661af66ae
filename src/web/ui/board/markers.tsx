import "./markers.css";
import type { JSX } from "preact";
import type { Cell } from "../../../core/grid.ts";
import { cellArea } from "./board.tsx";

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
