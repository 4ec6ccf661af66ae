/** The figures and words that the terminal, the CSV and the pages of a report share. */
import { sumOf } from "../core/numbers.ts";
import { itemAt } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { lengthsOf, type Rules } from "../games/battleship/rules/rules.ts";
import type { PlayerResults, Ranked, Results } from "./results.ts";
import { shotsForForfeit } from "./scoreboard.ts";

const MOST_BARS = 17;
/** How many shots a bar of the histogram may span. The last is enough for the largest board. */
const BAR_SPANS = [1, 2, 5, 10, 20, 25];
const NO_FIGURE = "-";

export const HEADINGS = {
  rank: "Rank",
  name: "Name",
  mean: "Mean",
  error: "Error",
  close: "Close to next",
  beats: "Beats",
  hides: "Hides",
  forfeits: "Forfeits",
  pace: "ms a move",
};

export type Cells = typeof HEADINGS;

export interface Row extends Ranked {
  readonly player: PlayerResults;
}

/** Best first. */
export function rowsOf({ ranking, players }: Results): Row[] {
  const names = players.map(({ name }) => name);
  return ranking.map((ranked) => ({ ...ranked, player: itemAt(players, names.indexOf(ranked.name)) }));
}

export function cellsOf({
  rank,
  name,
  mean,
  standardError,
  lead,
  beats,
  hides,
  forfeits,
  player,
}: Row): Cells {
  return {
    rank: `${rank ?? NO_FIGURE}`,
    name: printable(name),
    mean: mean?.toFixed(2) ?? NO_FIGURE,
    error: standardError ? `± ${standardError.toFixed(standardError < 10 ? 2 : 1)}` : "",
    close: lead && !lead.isClear ? "≈" : "",
    beats: beats ?? NO_FIGURE,
    hides: hides?.toFixed(1) ?? NO_FIGURE,
    forfeits: `${forfeits}`,
    pace: player.millisecondsPerMove === null ? NO_FIGURE : `${paceOf(player.millisecondsPerMove)}`,
  };
}

export function paceOf(milliseconds: number): number {
  return Number(milliseconds.toPrecision(2));
}

/** How to read the ranking. */
export function keyOf({ rules, ranking }: Results): string[] {
  return [
    `Mean: shots to sink a fleet, where a forfeit counts as ${shotsForForfeit(rules)}.`,
    ranking.some(({ lead }) => lead && !lead.isClear) &&
      "≈ These games cannot tell it from the next one down.",
    "Beats: the strongest level that clearly needs more shots on the same fleets.",
    "Hides: the shots that hard needs to sink its fleets. More is better.",
    ranking.some(({ rank }) => rank === null) && "A player with no rank had not finished its games.",
  ].filter((note) => note !== false);
}

/**
 * A player's games against all kinds of fleet, in the narrowest bars that cover every possible game: from
 * one with no miss to one that tries every square. Each bar ends at so many shots.
 */
export function barsOf(
  { fleets }: PlayerResults,
  { size, fleet }: Rules,
): { span: number; ends: number[]; bars: number[] } {
  const fewestShots = sumOf(lengthsOf(fleet));
  const choices = BAR_SPANS.map((span) => {
    const [first, last] = [Math.ceil(fewestShots / span), Math.ceil(size ** 2 / span)];
    return { span, ends: Array.from({ length: last - first + 1 }, (_, bar) => (first + bar) * span) };
  });
  const { span, ends } = itemAt(
    choices.filter((choice) => choice.ends.length <= MOST_BARS),
    0,
  );
  const entries = Object.values(fleets).flatMap((series) => Object.entries(series.histogram));
  const bars = ends.map((end) =>
    sumOf(entries.map(([shots, games]) => (Math.ceil(Number(shots) / span) * span === end ? games : 0))),
  );
  return { span, ends, bars };
}
