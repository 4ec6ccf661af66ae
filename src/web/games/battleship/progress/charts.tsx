import type { JSX } from "preact";
import type { Cell } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { meanOf } from "../../../../core/numbers.ts";
import type { AimPoint } from "../../../../play/battleship/progress/assessments.ts";
import type { Bar } from "../../../../play/battleship/progress/progress.ts";
import { Board } from "../../../ui/board/board.tsx";
import { namingFor } from "../../../ui/board/naming.ts";
import type { CellLook } from "../../../ui/cell-grid.tsx";
import { heatClass } from "../coach/heat.ts";

/** The line follows the mean of so many games, since one game's aim is a small sample. */
const SMOOTHED_OVER = 5;

export function Histogram({ bars }: { bars: readonly Bar[] }): JSX.Element {
  const most = Math.max(...bars.map((bar) => bar.wins));
  return (
    <ol class="histogram">
      {bars.map(({ from, to, wins }) => (
        <li key={from} style={{ "--share": wins / most }}>
          <span class="visually-hidden">
            {t("{from} to {to} shots: {wins, plural, one {# win} other {# wins}}", { from, to, wins })}
          </span>
          <b aria-hidden="true">{wins || ""}</b>
          <i />
          <span aria-hidden="true">{from}</span>
        </li>
      ))}
    </ol>
  );
}

/** A dot for each game, and a line through the running mean. The line breaks where games are left out. */
export function AimChart({ points, isBusy }: { points: readonly AimPoint[]; isBusy: boolean }): JSX.Element {
  const stretches: { x: number; aim: number }[][] = [];
  for (const [index, { number, aim }] of points.entries()) {
    if (number > (points[index - 1]?.number ?? -Infinity) + SMOOTHED_OVER) stretches.push([]);
    stretches.at(-1)?.push({ x: index + stretches.length - 0.5, aim });
  }
  const lineThrough = (stretch: readonly { x: number; aim: number }[]): string =>
    stretch
      .map(({ x }, index) => {
        const lately = stretch.slice(Math.max(0, index + 1 - SMOOTHED_OVER), index + 1);
        return `${x},${100 - meanOf(lately.map(({ aim }) => aim))}`;
      })
      .join(" ");
  const width = Math.max(1, points.length + stretches.length - 1);
  const gameAt = (index: number): string => t("Game {number}", { number: points.at(index)?.number ?? 0 });
  return (
    <div class="aim-chart" aria-busy={isBusy}>
      <div class="muted" aria-hidden="true">
        <span>100</span>
        <span>50</span>
        <span>0</span>
      </div>
      <svg
        viewBox={`0 0 ${width} 100`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("Your aim in each game, oldest first: {list}", {
          list: points.map(({ aim }) => aim).join(", "),
        })}
      >
        <path class="scale" d={`M0 0H${width}M0 50H${width}M0 100H${width}`} />
        <path
          class="dots"
          d={stretches
            .flat()
            .map(({ x, aim }) => `M${x} ${100 - aim}h0`)
            .join("")}
        />
        {stretches.map((stretch, index) => (
          <polyline key={index} points={lineThrough(stretch)} />
        ))}
      </svg>
      <div class="muted games" aria-hidden="true">
        {points.length > 0 && <span>{gameAt(0)}</span>}
        {points.length > 1 && <span>{gameAt(-1)}</span>}
      </div>
    </div>
  );
}

/** A board on which each square shows in how many games it was used. */
export function HabitMap({
  title,
  counts,
}: {
  title: string;
  counts: readonly (readonly number[])[];
}): JSX.Element {
  const most = Math.max(1, ...counts.flat());
  const decorate = ({ row, column }: Cell, look: CellLook): CellLook => {
    const games = counts[row]?.[column] ?? 0;
    return {
      name: t("{square}, {games, plural, one {# game} other {# games}}", {
        square: namingFor(counts.length).name({ row, column }),
        games,
      }),
      class: `${look.class} ${heatClass(games / most)}`,
      content: games || undefined,
    };
  };
  const marks = counts.map((row) => row.map(() => "untouched" as const));
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <Board label={title} board={{ marks, ships: [], ready: true }} decorate={decorate} />
    </figure>
  );
}
