/** The arena's results for people, within 80 columns. */

import { isDeepStrictEqual } from "node:util";
import stringWidth from "string-width";
import { sumOf } from "../core/numbers.ts";
import { itemAt } from "../core/result.ts";
import { counted, printable } from "../core/text.ts";
import { CLASSIC_RULES } from "../games/battleship/rules/presets.ts";
import { lengthsOf, type Rules } from "../games/battleship/rules/rules.ts";
import { tellRules } from "../games/battleship/rules/rules-text.ts";
import { blockOf, EIGHTHS } from "../text/bar-chart.ts";
import { shortened, wrapped } from "../text/width.ts";
import type { Forfeits, PlayerResults, Results } from "./scoreboard.ts";

const WIDTH = 78;
const TITLE_WIDTH = 52;
const NAME_WIDTH = 22;
/** What a pairing's line holds besides its two names and its bar. */
const DUEL_FIGURES_WIDTH = 26;
const BAR_WIDTH = 20;
const CHART_HEIGHT = 5;
const MOST_BARS = 17;
/** How many shots a bar of the histogram may span. The last is enough for the largest board. */
const BAR_SPANS = [1, 2, 5, 10, 20, 25];

/** Ways to mark text, which leave it as it is where there is no colour. */
export type Paints = Readonly<Record<"bold" | "dim" | "cyan" | "red", (text: string) => string>>;

export function makeReport(results: Results, paints: Paints): string {
  const { seed, games, rules, players, headToHead } = results;
  // A name that must be cut short in the pairings gets a number, by which to find it again.
  const tagOf = (name: string): string =>
    headToHead.length > 0 && stringWidth(name) > NAME_WIDTH
      ? `#${players.findIndex((player) => player.name === name) + 1} `
      : "";
  const labelOf = (name: string): string =>
    tagOf(name) + shortened(printable(name), NAME_WIDTH - tagOf(name).length);
  const sections = [
    [
      ...introduction(rules),
      ...paragraph(`${counted(games, "game")} against each kind of fleet, with seed ${printable(seed)}`, ""),
    ],
    ...players.map((player) => playerSection(player, tagOf(player.name), rules, paints)),
    ...(headToHead.length > 0 ? [duelSection(results, labelOf, paints)] : []),
  ];
  return sections.map((lines) => lines.map((line) => line.trimEnd()).join("\n")).join("\n\n");
}

function introduction(rules: Rules): string[] {
  if (isDeepStrictEqual(rules, CLASSIC_RULES)) return ["Shots to sink a classic fleet: fewer is better."];
  return ["Shots to sink a fleet: fewer is better.", ...paragraph(`House rules: ${tellRules(rules)}`, "")];
}

function playerSection(player: PlayerResults, tag: string, rules: Rules, paints: Paints): string[] {
  const { name, fleets, millisecondsPerMove, forfeits } = player;
  const pace = millisecondsPerMove === null ? "" : `${Number(millisecondsPerMove.toPrecision(2))} ms a move`;
  const hasFinished = Object.values(fleets).some((series) => series.games > 0);
  return [
    heading(tag + shortened(printable(name), TITLE_WIDTH), pace, paints),
    ...(hasFinished ? [...table(player, paints), "", ...histogram(player, rules, paints)] : []),
    ...(hasFinished && forfeits.length > 0 ? [""] : []),
    ...forfeits.flatMap((offence) => [
      ...paragraph(tellForfeits(offence), "  ").map(paints.red),
      // Not wrapped, so that a path stays whole and a caret stays under its place.
      ...(offence.errorLines ?? []).map((line) => `  ${paints.dim("│")} ${line}`),
    ]),
  ];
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

/** The narrowest bars that cover every possible game, from one with no miss to one that tries every square. */
function barsFor({ size, fleet }: Rules): { span: number; ends: number[] } {
  const fewestShots = sumOf(lengthsOf(fleet));
  const choices = BAR_SPANS.map((span) => {
    const [first, last] = [Math.ceil(fewestShots / span), Math.ceil(size ** 2 / span)];
    return { span, ends: Array.from({ length: last - first + 1 }, (_, bar) => (first + bar) * span) };
  });
  return itemAt(
    choices.filter(({ ends }) => ends.length <= MOST_BARS),
    0,
  );
}

/** All kinds of fleet together, on the same axis for every player. */
function histogram({ fleets }: PlayerResults, rules: Rules, paints: Paints): string[] {
  const { span, ends } = barsFor(rules);
  const entries = Object.values(fleets).flatMap((series) => Object.entries(series.histogram));
  const bars = ends.map((end) =>
    sumOf(entries.map(([shots, games]) => (Math.ceil(Number(shots) / span) * span === end ? games : 0))),
  );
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

function tellForfeits({ offence, games, unplayed, reason }: Forfeits): string {
  const skipped = unplayed > 0 ? `, ${unplayed} of them unplayed` : "";
  return `Forfeited ${counted(games, "game")} (${offence})${skipped}. It ${reason}`;
}

function duelSection(
  { headToHead, games }: Results,
  labelOf: (name: string) => string,
  paints: Paints,
): string[] {
  const widthOf = (seat: number): number =>
    Math.max(...headToHead.map(({ players }) => stringWidth(labelOf(itemAt(players, seat)))));
  const barWidth = Math.min(BAR_WIDTH, WIDTH - widthOf(0) - widthOf(1) - DUEL_FIGURES_WIDTH);
  const lines = headToHead.flatMap(({ players, winRates, standardError, forfeits }) => {
    const [one = "", other = ""] = players.map(labelOf);
    const [left, right] = winRates.map((rate) => `${(rate * 100).toFixed(1)}%`.padStart(6));
    const filled = Math.round(itemAt(winRates, 0) * barWidth);
    const bar = paints.cyan("█".repeat(filled)) + paints.dim("░".repeat(barWidth - filled));
    // A clean sweep has no spread to measure, which is not the same as no doubt.
    const error = (standardError > 0 ? `± ${(standardError * 100).toFixed(1)}` : "").padEnd(6);
    const indent = " ".repeat(2 + widthOf(0) - stringWidth(one));
    const line = `${indent}${one} ${left} ${bar} ${right} ${paints.dim(error)} ${other}`;
    if (forfeits.every((count) => count === 0)) return [line];
    const [lost, given] = forfeits.map((count) => `${count}`.padStart(6));
    const word = "forfeits".padStart(4 + barWidth / 2).padEnd(barWidth);
    return [line, paints.red(`${" ".repeat(3 + widthOf(0))}${lost} ${word} ${given}`)];
  });
  return [
    heading("Head to head", `${counted(games, "game")} a pair, first move alternating`, paints),
    ...lines,
  ];
}

function heading(title: string, note: string, paints: Paints): string {
  const end = note && ` ${note}`;
  return `${paints.bold(title)} ${paints.dim("─".repeat(WIDTH - stringWidth(title) - end.length - 1))}${end}`;
}

function paragraph(text: string, indent: string): string[] {
  return wrapped(text, WIDTH - indent.length).map((line) => indent + line);
}
