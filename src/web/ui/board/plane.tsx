import "./plane.css";
import type { JSX } from "preact";
import type { Plane } from "../../../core/naming.ts";

/** A square's side in the drawing's units. Browsers draw text badly at less than a unit high. */
const STEP = 100;
const ARROW = 22;

/** The lines and axes of a coordinate plane. They cross in the middle of each square. */
export function PlaneLines({ plane }: { plane: Plane }): JSX.Element {
  const { size, origin } = plane;
  const end = size * STEP;
  const middleOf = (index: number): number => (index + 0.5) * STEP;
  const [left, top] = [middleOf(origin.column), middleOf(origin.row)];
  const indexes = Array.from({ length: size }, (_, index) => index);
  const lines = indexes.map((index) => `M0 ${middleOf(index)}H${end}M${middleOf(index)} 0V${end}`);
  const arrows = `M${end} ${top}l${-ARROW * 1.5} ${-ARROW * 0.6}v${ARROW * 1.2}zM${left} 0l${-ARROW * 0.6} ${ARROW * 1.5}h${ARROW * 1.2}z`;
  return (
    <svg class="plane" viewBox={`0 0 ${end} ${end}`} aria-hidden="true" translate={false}>
      <path class="lines" d={lines.join("")} />
      <path class="axes" d={`M0 ${top}H${end - ARROW}M${left} ${ARROW}V${end}`} />
      <path d={arrows} />
      <circle class="axes" cx={left} cy={top} r="13" />
      <text class="letter" x={end - 24} y={top - 22}>
        x
      </text>
      <text class="letter" x={left + 32} y="32">
        y
      </text>
      {/* Axes along the edges have the rulers beside them. */}
      {origin.column > 0 &&
        indexes.map((index) => (
          <g key={index} class="numbers">
            <text x={middleOf(index) - (index === origin.column ? 26 : 0)} y={top + 40}>
              {plane.columnLabel(index)}
            </text>
            {index !== origin.row && (
              <text x={left - 28} y={middleOf(index) + 11}>
                {plane.rowLabel(index)}
              </text>
            )}
          </g>
        ))}
    </svg>
  );
}
