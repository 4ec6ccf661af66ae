import "./paper-board.css";
import type { JSX } from "preact";
import { type Cell, Grid, isAmong } from "../../../../core/grid.ts";
import { type Naming, Plane } from "../../../../core/naming.ts";
import { barePercent } from "../../../../core/text.ts";
import { chanceAt, type Mark, type Marks, markAt } from "../../../../games/battleship/rules/position.ts";
import { PlaneLines } from "../../../ui/board/plane.tsx";

interface PaperBoardProps {
  readonly label: string;
  readonly naming: Naming;
  readonly marks: Marks;
  /** Written on the untouched squares, except 0, which looks like a miss. */
  readonly chances?: readonly (readonly number[])[];
  readonly ringed?: readonly Cell[];
}

/** A board in black on white. It is all lines and shapes, because printers leave out backgrounds. */
export function PaperBoard({ label, naming, marks, chances, ringed = [] }: PaperBoardProps): JSX.Element {
  const size = marks.length;
  const end = size * 100;
  const plane = naming instanceof Plane && naming;
  const middles = marks.map((_, index) => index * 100 + 50);
  return (
    <div class="paper-board" role="img" aria-label={label} translate={false} style={{ "--size": size }}>
      {plane && <PlaneLines plane={plane} />}
      <svg viewBox={`0 0 ${end} ${end}`} aria-hidden="true">
        {!plane && (
          <path
            class="lines"
            d={[...marks.keys(), size]
              .map((line) => `M0 ${line * 100}H${end}M${line * 100} 0V${end}`)
              .join("")}
          />
        )}
        {middles.map((middle, index) => (
          <g key={index} class="labels">
            <text x={middle} y={plane ? end + size * 4 : -size * 4}>
              {naming.columnLabel(index)}
            </text>
            <text x={-size * 4} y={middle}>
              {naming.rowLabel(index)}
            </text>
          </g>
        ))}
        {new Grid(size).cells().map((cell) => {
          const mark = markAt(marks, cell) ?? "untouched";
          return (
            <g key={naming.name(cell)} transform={`translate(${middles[cell.column]} ${middles[cell.row]})`}>
              {SHAPES[mark]}
              {isAmong(cell, ringed) && <circle class="ring" r="50" />}
              {chances && mark === "untouched" && chanceAt(chances, cell) > 0 && (
                <text class="chance">{barePercent(chanceAt(chances, cell))}</text>
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}

const SHAPES: Readonly<Record<Mark, JSX.Element | undefined>> = {
  untouched: undefined,
  miss: <circle class="miss-shape" r="20" />,
  hit: <path class="hit-shape" d="M-27-27l54 54m0-54-54 54" />,
  sunk: <rect x="-36" y="-36" width="72" height="72" rx="10" />,
};

/** A mark with its name, for a page's key. */
export function MarkKey({ mark, name }: { mark: Mark; name: string }): JSX.Element {
  return (
    <span class="mark-key">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {SHAPES[mark]}
      </svg>
      {name}
    </span>
  );
}
