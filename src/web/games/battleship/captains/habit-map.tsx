import type { JSX } from "preact";
import { type Cell, Grid } from "../../../../core/grid.ts";
import type { Habit } from "../../../../games/battleship/captains/habits.ts";
import type { Ship } from "../../../../games/battleship/rules/ship.ts";

interface HabitMapProps {
  readonly habit: Habit;
  readonly size: number;
  readonly ships: readonly Ship[];
  /** They are numbered in order. */
  readonly shots: readonly Cell[];
}

/** A small sea with the squares of a habit lit up. The words beside it say the same. */
export function HabitMap({ habit, size, ships, shots }: HabitMapProps): JSX.Element {
  return (
    <svg class="habit-map" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {new Grid(size).cells().map((cell, index) => (
        <rect
          key={index}
          class={habit.zone?.(cell, size) ? "square lit" : "square"}
          x={cell.column}
          y={cell.row}
          width="1"
          height="1"
        />
      ))}
      {ships.map(({ placement: { row, column, direction }, length }, index) => (
        <path
          key={index}
          d={`M${column + 0.5} ${row + 0.5}${direction === "horizontal" ? "h" : "v"}${length - 1}`}
        />
      ))}
      {shots.map(({ row, column }, index) => (
        <g key={index} transform={`translate(${column + 0.5} ${row + 0.5}) scale(.05)`}>
          <circle r="9" />
          <text y="4.5">{index + 1}</text>
        </g>
      ))}
    </svg>
  );
}
