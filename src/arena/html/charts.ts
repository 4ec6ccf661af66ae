import { makeCoordinate } from "../../core/coordinates.ts";
import { type Cell, Grid } from "../../core/grid.ts";
import { printable } from "../../core/text.ts";
import type { Rules } from "../../games/battleship/rules/rules.ts";
import { clipped } from "../../text/width.ts";
import { barsOf } from "../figures.ts";
import { CLEAR_GAP } from "../ranking.ts";
import type { PlayerResults, Results } from "../results.ts";
import { html, type Markup } from "./markup.ts";

const MEANS = { width: 960, left: 220, right: 30, top: 64, row: 22, nameWidth: 28 };
const BARS = { width: 460, height: 200, top: 20, bottom: 40 };

/** Each ranked player's mean with its doubt, against the levels'. */
export function meansChart({ ranking, levels }: Results): Markup {
  const { width, left, right, top, row, nameWidth } = MEANS;
  const dots = ranking.flatMap(({ name, rank, mean, standardError }) =>
    rank && mean ? [{ name: printable(name), mean, doubt: CLEAR_GAP * (standardError ?? 0) }] : [],
  );
  if (dots.length === 0) return html`<p>Nobody has finished.</p>`;
  const ends = [...dots.flatMap(({ mean, doubt }) => [mean - doubt, mean + doubt]), ...Object.values(levels)];
  const step = Math.max(...ends) - Math.min(...ends) > 100 ? 25 : 5;
  const least = Math.floor(Math.min(...ends) / step) * step;
  const most = Math.max(least + step, Math.ceil(Math.max(...ends) / step) * step);
  const x = (shots: number): string =>
    (left + ((shots - least) / (most - least)) * (width - left - right)).toFixed(1);
  const bottom = top + dots.length * row;
  const ticks = Array.from({ length: (most - least) / step + 1 }, (_, at) => least + at * step);
  return html`<svg class="wide" viewBox="0 0 ${width} ${bottom + 24}" role="img" aria-label="The mean shots in the ranking, beside those of the levels">
${ticks.map(
  (shots) => html`<line class="rule" x1="${x(shots)}" x2="${x(shots)}" y1="${top - 8}" y2="${bottom}"/>
${[top - 14, bottom + 16].map((y) => html`<text class="faint" x="${x(shots)}" y="${y}" text-anchor="middle">${shots}</text>`)}`,
)}
${Object.entries(levels).map(
  (
    [level, mean],
    at,
  ) => html`<line class="level" x1="${x(mean)}" x2="${x(mean)}" y1="${top - 8}" y2="${bottom}"/>
<text x="${x(mean)}" y="${at % 2 === 0 ? 30 : 14}" text-anchor="middle" font-weight="bold">${level}</text>`,
)}
${dots.map(
  (
    { name, mean, doubt },
    at,
  ) => html`<g transform="translate(0 ${top + (at + 0.5) * row})"><title>${name}: ${mean.toFixed(2)}</title>
<text x="${left - 14}" y="4" text-anchor="end">${clipped(name, nameWidth)}</text>
<line class="error" x1="${x(mean - doubt)}" x2="${x(mean + doubt)}"/><circle class="bar" cx="${x(mean)}" r="4"/></g>`,
)}
</svg>`;
}

export function histogramChart(player: PlayerResults, rules: Rules): Markup {
  const { width, height, top, bottom } = BARS;
  const { span, ends, bars } = barsOf(player, rules);
  const [pitch, floor, tallest] = [width / bars.length, height - bottom, Math.max(...bars)];
  const columns = ends.map((end, at) => {
    const games = bars[at] ?? 0;
    return { end, games, x: at * pitch, tall: (games / tallest) * (floor - top) };
  });
  const told = columns
    .filter(({ games }) => games > 0)
    .map(({ end, games }) => `${end - span + 1} to ${end} shots: ${games}`);
  return html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="Games by their length. ${told.join(". ")}">
${columns.map(
  ({ end, games, x, tall }) => html`<g transform="translate(${x.toFixed(1)} ${floor})" text-anchor="middle">
<rect class="bar" x="1" y="${-tall.toFixed(1)}" width="${(pitch - 2).toFixed(1)}" height="${tall.toFixed(1)}"/>
${games > 0 && html`<text x="${(pitch / 2).toFixed(1)}" y="${(-tall - 4).toFixed(1)}">${games}</text>`}
<text class="faint" x="${(pitch / 2).toFixed(1)}" y="16">${end}</text></g>`,
)}
<line class="rule" x2="${width}" y1="${floor}" y2="${floor}"/>
<text class="faint" x="${width / 2}" y="${height - 4}" text-anchor="middle">Games that took up to so many shots</text>
</svg>`;
}

/** A board as a table, with a `td` for each square. */
export function boardOf(label: string, size: number, squareAt: (cell: Cell) => Markup): Markup {
  const rows = new Grid(size).map(squareAt);
  return html`<table class="board" aria-label="${label}">
<tr><th><span class="unseen">Row</span></th>${rows.map((_, column) => html`<th scope="col">${column + 1}</th>`)}</tr>
${rows.map((squares, row) => html`<tr><th scope="row">${makeCoordinate({ row, column: 0 }).charAt(0)}</th>${squares}</tr>\n`)}</table>`;
}

/** How often each square was used, by its place in reading order. */
export interface SquareCounts {
  games: number;
  readonly counts: number[];
}

export function heatMap(label: string, size: number, { games, counts }: SquareCounts): Markup {
  const grid = new Grid(size);
  const most = Math.max(...counts);
  return boardOf(label, size, (cell) => {
    const count = counts[grid.indexOf(cell)] ?? 0;
    return html`<td class="heat" style="--share:${Math.round((100 * count) / most)}%">${Math.round((100 * count) / games)}</td>`;
  });
}
