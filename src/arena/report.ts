/** The arena's results for people, within 80 columns. */

import { isDeepStrictEqual } from "node:util";
import { itemAt } from "../core/result.ts";
import { counted, printable } from "../core/text.ts";
import { CLASSIC_RULES } from "../games/battleship/rules/presets.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";
import { tellRules } from "../games/battleship/rules/rules-text.ts";
import { blockOf, EIGHTHS } from "../text/bar-chart.ts";
import { clipped, shortened, widthOf } from "../text/width.ts";
import { barsOf, type Cells, cellsOf, HEADINGS, keyOf, paceOf, rowsOf } from "./figures.ts";
import { heading, type Paints, paragraph, WIDTH } from "./printing.ts";
import { type Forfeits, firstForfeitsOf, type PlayerResults, type Results } from "./results.ts";

const TITLE_WIDTH = 52;
const NAME_WIDTH = 22;
const RANKED_NAME_WIDTH = 26;
/** What a pairing's line holds besides its two names and its bar. */
const DUEL_FIGURES_WIDTH = 26;
const BAR_WIDTH = 20;
const CHART_HEIGHT = 5;

/** A few players get a section each, and the ranking last, where it stays on the screen. */
export function makeReport(results: Results, paints: Paints): string {
  const { rules, players, headToHead } = results;
  // A name that must be cut short in the pairings gets a number, by which to find it again.
  const tagOf = (name: string): string =>
    headToHead.length > 0 && widthOf(name) > NAME_WIDTH
      ? `#${players.findIndex((player) => player.name === name) + 1} `
      : "";
  const labelOf = (name: string): string =>
    tagOf(name) + shortened(printable(name), NAME_WIDTH - tagOf(name).length);
  return joined([
    introduction(results),
    ...players.map((player) => playerSection(player, tagOf(player.name), rules, paints)),
    duelSection(results, labelOf, paints),
    rankingSection(results, labelOf, paints),
  ]);
}

/** A class gets one table, and then what went wrong for whom. */
export function makeClassReport(results: Results, paints: Paints): string {
  const labelOf = (width: number) => (name: string) => clipped(printable(name), width);
  const problems = rowsOf(results).flatMap(({ name, forfeits, player }) => {
    const first = firstForfeitsOf(player);
    if (!first) return [];
    const title = heading(labelOf(TITLE_WIDTH)(name), counted(forfeits, "forfeit"), paints);
    return [[title, ...paragraph(`It ${first.reason}`, "  ").map(paints.red), ...replayLines(first)]];
  });
  return joined([
    introduction(results),
    rankingSection(results, labelOf(RANKED_NAME_WIDTH), paints),
    duelSection(results, labelOf(NAME_WIDTH), paints),
    ...problems,
  ]);
}

function joined(sections: readonly string[][]): string {
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => line.trimEnd()).join("\n"))
    .join("\n\n");
}

function introduction({ rules, games, seed }: Results): string[] {
  const series = paragraph(
    `${counted(games, "game")} against each kind of fleet, with seed ${printable(seed)}`,
    "",
  );
  if (isDeepStrictEqual(rules, CLASSIC_RULES))
    return ["Shots to sink a classic fleet: fewer is better.", ...series];
  return [
    "Shots to sink a fleet: fewer is better.",
    ...paragraph(`House rules: ${tellRules(rules)}`, ""),
    ...series,
  ];
}

function rankingSection(results: Results, labelOf: (name: string) => string, paints: Paints): string[] {
  const line = ({ rank, name, mean, error, close, beats, hides, forfeits, pace }: Cells): string =>
    [
      rank.padStart(4),
      name + " ".repeat(RANKED_NAME_WIDTH - widthOf(name)),
      mean.padStart(6),
      `${error.padEnd(6)} ${close}`.padEnd(8),
      beats.padEnd(7),
      hides.padStart(5),
      forfeits.padStart(8),
      pace.padStart(7),
    ].join(" ");
  return [
    heading("Ranking", results.stopped ? "stopped early" : "", paints),
    paints.dim(line({ ...HEADINGS, error: "± error", close: "", pace: "ms/move" })),
    ...rowsOf(results).map((row) => line({ ...cellsOf(row), name: labelOf(row.name) })),
    "",
    ...keyOf(results).flatMap((note) => paragraph(note, "").map(paints.dim)),
  ];
}

function playerSection(player: PlayerResults, tag: string, rules: Rules, paints: Paints): string[] {
  const { name, fleets, millisecondsPerMove, forfeits, hiding } = player;
  const pace = millisecondsPerMove === null ? "" : `${paceOf(millisecondsPerMove)} ms a move`;
  const hasFinished = Object.values(fleets).some((series) => series.games > 0);
  const onlyInHiding = hiding.forfeits.filter(({ reason }) =>
    forfeits.every((other) => other.reason !== reason),
  );
  const offences = [
    ...forfeits.flatMap((offence) => offenceLines(offence, "", paints)),
    ...onlyInHiding.flatMap((offence) => offenceLines(offence, " of hiding", paints)),
  ];
  return [
    heading(tag + shortened(printable(name), TITLE_WIDTH), pace, paints),
    ...(hasFinished ? [...table(player, paints), "", ...histogram(player, rules, paints)] : []),
    ...(hasFinished && offences.length > 0 ? [""] : []),
    ...offences,
  ];
}

function offenceLines(forfeits: Forfeits, where: string, paints: Paints): string[] {
  const { offence, games, unplayed, reason, errorLines = [] } = forfeits;
  const skipped = unplayed > 0 ? `, ${unplayed} of them unplayed` : "";
  const sentence = `Forfeited ${counted(games, "game")}${where} (${offence})${skipped}. It ${reason}`;
  return [
    ...paragraph(sentence, "  ").map(paints.red),
    // Not wrapped, so that a path stays whole and a caret stays under its place.
    ...errorLines.map((line) => `  ${paints.dim("│")} ${line}`),
    ...replayLines(forfeits),
  ];
}

/** Not wrapped, so that it can be copied. */
function replayLines({ replay }: Forfeits): string[] {
  return replay ? ["  To see that game's messages:", `    ${replay}`] : [];
}

function table({ fleets, forfeits }: PlayerResults, paints: Paints): string[] {
  const row = (kind: string, mean: string, error: string, ...rest: string[]): string =>
    `  ${kind.padEnd(12)}${mean.padStart(7)} ${error.padEnd(7)}${rest.map((cell) => cell.padStart(9)).join("")}`;
  const ifForfeits = (cell: string): string[] => (forfeits.length > 0 ? [` ${cell.padStart(9)}`] : []);
  return [
    paints.dim(row("Fleets", "Mean", "± error", "Median", "Worst", ...ifForfeits("Forfeits"))),
    ...Object.entries(fleets).map(([kind, { mean, standardError, median, worst, forfeits }]) =>
      row(
        kind,
        mean?.toFixed(2) ?? "-",
        standardError === null ? "" : `± ${standardError.toFixed(2)}`,
        `${median ?? "-"}`,
        `${worst ?? "-"}`,
        ...ifForfeits(`${forfeits}`),
      ),
    ),
  ];
}

/** All kinds of fleet together, on the same axis for every player. */
function histogram(player: PlayerResults, rules: Rules, paints: Paints): string[] {
  const { span, ends, bars } = barsOf(player, rules);
  const tallest = Math.max(...bars);
  const heights = bars.map((games) => Math.ceil((games * CHART_HEIGHT * EIGHTHS) / tallest));
  const rows = Array.from({ length: CHART_HEIGHT }, (_, row) => {
    const blocks = heights.map((height) => blockOf(height, CHART_HEIGHT - 1 - row).repeat(3));
    const label = [`${tallest} ┤`, tallest === 1 ? "game │" : "games │"][row] ?? "│";
    return paints.dim(label.padStart(9)) + paints.cyan(blocks.join(" ").trimEnd());
  });
  const labels = ends.map((end) => (end % (2 * span) === 0 || ends.length === 1 ? `${end}` : ""));
  const axis = labels.map((label) => (label ? "───┬" : "────")).join("");
  const numbers = labels.map((label) => label.padStart(4)).join("");
  return [...rows, paints.dim(`${"└".padStart(9)}${axis}`), paints.dim(`  shots   ${numbers}`.trimEnd())];
}

function duelSection(
  { headToHead, games }: Results,
  labelOf: (name: string) => string,
  paints: Paints,
): string[] {
  if (headToHead.length === 0) return [];
  const widthIn = (seat: number): number =>
    Math.max(...headToHead.map(({ players }) => widthOf(labelOf(itemAt(players, seat)))));
  const barWidth = Math.min(BAR_WIDTH, WIDTH - widthIn(0) - widthIn(1) - DUEL_FIGURES_WIDTH);
  const lines = headToHead.flatMap(({ players, winRates, standardError, forfeits }) => {
    const [one = "", other = ""] = players.map(labelOf);
    const [left, right] = winRates.map((rate) => `${(rate * 100).toFixed(1)}%`.padStart(6));
    const filled = Math.round(itemAt(winRates, 0) * barWidth);
    const bar = paints.cyan("█".repeat(filled)) + paints.dim("░".repeat(barWidth - filled));
    // A clean sweep has no spread to measure, which is not the same as no doubt.
    const error = (standardError > 0 ? `± ${(standardError * 100).toFixed(1)}` : "").padEnd(6);
    const indent = " ".repeat(2 + widthIn(0) - widthOf(one));
    const line = `${indent}${one} ${left} ${bar} ${right} ${paints.dim(error)} ${other}`;
    if (forfeits.every((count) => count === 0)) return [line];
    const [lost, given] = forfeits.map((count) => `${count}`.padStart(6));
    const word = "forfeits".padStart(4 + barWidth / 2).padEnd(barWidth);
    return [line, paints.red(`${" ".repeat(3 + widthIn(0))}${lost} ${word} ${given}`)];
  });
  return [
    heading("Head to head", `${counted(games, "game")} a pair, first move alternating`, paints),
    ...lines,
  ];
}
