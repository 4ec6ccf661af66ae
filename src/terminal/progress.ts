// `flotilla stats`: the player's progress as text.

import { listingOf, titleOf } from "../catalogue/catalogue.ts";
import { rowLetter } from "../core/coordinates.ts";
import { itemAt } from "../core/result.ts";
import { counted } from "../core/text.ts";
import type { Rules } from "../games/battleship/rules/rules.ts";
import { type AimPoint, Assessments, trendOf } from "../play/battleship/progress/assessments.ts";
import { FIRST_SHOTS, type HabitMaps } from "../play/battleship/progress/habit-maps.ts";
import { milestonesOf } from "../play/battleship/progress/milestones.ts";
import {
  type Progress,
  readProgress,
  type ShotStatistics,
  strongestBeaten,
} from "../play/battleship/progress/progress.ts";
import {
  notesOnTotal,
  tellPersonalBest,
  tellRulesBriefly,
  tellTrend,
} from "../play/battleship/progress/words.ts";
import { localDate } from "../play/daily/dates.ts";
import { tellStreaks } from "../play/daily/words.ts";
import { type GameStatistics, writeScore } from "../play/statistics.ts";
import { blockOf, EIGHTHS } from "../text/bar-chart.ts";
import type { Context } from "./context.ts";
import { padded, sideBySide, tabulated, widestOf, wrapped } from "./ui/layout.ts";
import { STYLES } from "./ui/paint.ts";
import type { Canvas } from "./ui/terminal.ts";
import { withProgress } from "./ui/with-progress.ts";

const TITLE = "Progress";
const WIDTH = 76;
const LONGEST_BAR = 40;
const WIDEST_WIN = 4;
const AIM_ROWS = 5;

const SHADES = ["· ", "░░", "▒▒", "▓▓", "██"];

/** A heading, and the lines below it. */
type Section = readonly [heading: string, ...lines: string[]];

/** Prints the progress, or on a full screen lets the player scroll through it. */
export async function showProgress(context: Context): Promise<void> {
  const { terminal, dialogue } = context;
  const progress = await loadProgress(context);
  const sections = [
    tallySection(progress.battleship),
    ...dailySections(progress),
    ...progress.shots.map(shotsSection),
    ...(progress.maps ? [mapsSection(progress.maps)] : []),
  ];
  const otherGames = progress.otherGames.map(tallySection);
  // Aim may take a while, so what is ready is printed first.
  terminal.print((canvas) => linesOf(sections, canvas).slice(1));
  const later = [...aimSections(await loadAim(context, progress)), ...otherGames];
  terminal.print((canvas) => linesOf(later, canvas));
  if (terminal.isFullScreen)
    await dialogue.page(TITLE, (canvas) => linesOf([...sections, ...later], canvas).slice(1));
}

/** The lines that follow a win at Battleship. */
export async function tellMilestones({ history }: Context, id: string): Promise<string[]> {
  const { best, stepUp } = await milestonesOf(history, id);
  return [
    ...(best ? [tellPersonalBest(best)] : []),
    ...(stepUp
      ? [
          `${stepUp.wins} wins in a row at ${stepUp.level}. Next, try: flotilla battleship --level ${stepUp.next}`,
        ]
      : []),
  ];
}

export function loadProgress(context: Context): Promise<Progress> {
  return withProgress(context.terminal, TITLE, "Reading your games", (onProgress) =>
    readProgress(context.history, onProgress),
  );
}

export function loadAim(context: Context, { results }: Progress): Promise<AimPoint[]> {
  const assessments = new Assessments(context.history, async (record) => {
    // Ctrl-C must be heard between games.
    await new Promise(setImmediate);
    return (await import("../games/battleship/training/assess.ts")).assess(record);
  });
  return withProgress(context.terminal, TITLE, "Measuring your aim", (onProgress) =>
    assessments.aimOverTime(results, onProgress),
  );
}

function linesOf(sections: readonly Section[], { paint }: Canvas): string[] {
  return sections.flatMap(([heading, ...lines]) => [
    "",
    ...wrapped(heading, WIDTH).map((line) => paint(STYLES.accent, line)),
    ...lines.map((line) => `  ${line}`),
  ]);
}

function tallySection(statistics: GameStatistics<Rules>): Section {
  const { entry, total, rows, longestRun } = statistics;
  const game = entry.game.id;
  const title = titleOf(game);
  const isPuzzle = listingOf(game)?.isPuzzle;
  if (rows.length === 0 && total.wins + total.losses === 0)
    return [`${title}: ${isPuzzle ? "none solved" : "no win or loss"} yet`];
  const strongest = game === "battleship" && strongestBeaten(statistics);
  const notes = [
    !isPuzzle && longestRun > 1 && `Longest run: ${counted(longestRun, "win")} in a row.`,
    strongest && `Strongest level beaten: ${strongest}.`,
  ];
  return [
    isPuzzle ? `${title}: solved ${total.wins}` : `${title}: won ${total.wins}, lost ${total.losses}`,
    ...tableOf(statistics, isPuzzle),
    ...notesOnTotal(statistics),
    ...notes.filter((note) => note !== false && note !== undefined),
  ];
}

function tableOf({ entry, rows }: GameStatistics<Rules>, isPuzzle = false): string[] {
  const best = entry.bestName?.();
  const [headings = "", ...lines] = tabulated(
    [
      [
        rows.some(({ level }) => level) ? "Level" : "",
        ...(isPuzzle ? ["Solved"] : ["Won", "Lost"]),
        best ?? "",
      ],
      ...rows.map(({ level = "", isAssisted, wins, losses, ...row }) => [
        isAssisted ? `${level}, assisted` : level,
        `${wins}`,
        ...(isPuzzle ? [] : [`${losses}`]),
        best ? (row.best === undefined ? "-" : writeScore(entry, row.best)) : "",
      ]),
    ],
    [1, 2, 3],
  );
  const names = rows.map(({ rules }) => rules && tellRulesBriefly(rules));
  return lines.flatMap((line, index) => {
    const name = names[index];
    if (index > 0 && name === names[index - 1]) return [line];
    return [...(name ? ["", ...wrapped(name, WIDTH)] : []), headings, line];
  });
}

function dailySections({ battleship, otherGames, dailyAttemptsAt }: Progress): Section[] {
  return [battleship, ...otherGames].flatMap(({ entry: { game, daily } }): Section[] => {
    const attempts = dailyAttemptsAt(game.id);
    return daily && attempts.size > 0 ? [[daily.title(), tellStreaks(attempts, localDate(new Date()))]] : [];
  });
}

function shotsSection({ rules, wins, best, mean, histogram }: ShotStatistics): Section {
  const most = Math.max(...histogram.map((bar) => bar.wins));
  const bars = histogram.map((bar) => [
    `${bar.from}-${bar.to}`,
    `${bar.wins}`,
    "█".repeat(Math.ceil(bar.wins * Math.min(WIDEST_WIN, LONGEST_BAR / most))),
  ]);
  return [
    `Shots to win: ${tellRulesBriefly(rules)}`,
    ...tabulated([["Shots", "Wins", ""], ...bars], [0, 1]),
    `The mean of ${counted(wins, "win")} is ${mean.toFixed(1)} shots.`,
    `Your best is ${best.score}. To see it: flotilla replay ${best.id}`,
  ];
}

function mapsSection({ games, ships, firstShots }: HabitMaps): Section {
  const [left, right] = [
    drawMap("Where you hide", ships),
    drawMap(`Your first ${FIRST_SHOTS} shots`, firstShots),
  ];
  const gap = 6;
  const fitsBeside = widestOf(left) * 2 + gap <= WIDTH;
  return [
    `What expert knows of you, from ${counted(games, "game")}`,
    ...(fitsBeside ? sideBySide(left, right, gap) : [...left, "", ...right]),
    `${SHADES[0]}never   ${SHADES.slice(1).join("")} seldom to most often`,
  ];
}

function drawMap(title: string, counts: readonly (readonly number[])[]): string[] {
  const most = Math.max(1, ...counts.flat());
  const shadeOf = (count: number): string => itemAt(SHADES, Math.ceil((count / most) * (SHADES.length - 1)));
  const numbers = counts.map((_, column) => padded(`${(column + 1) % 10}`, 2)).join("");
  return [title, `  ${numbers}`, ...counts.map((row, at) => `${rowLetter(at)} ${row.map(shadeOf).join("")}`)];
}

function aimSections(points: readonly AimPoint[]): Section[] {
  const last = points.at(-1);
  if (!last) return [];
  const rows = Array.from({ length: AIM_ROWS }, (_, row) => {
    const bars = points.map(({ aim, number }, index) => {
      // A game with an aim of 0 has a bar too.
      const height = Math.max(1, Math.round((aim / 100) * AIM_ROWS * EIGHTHS));
      const gap = number > (points[index - 1]?.number ?? number) + 1 ? " ┊ " : "";
      return gap + blockOf(height, AIM_ROWS - 1 - row);
    });
    return `${String(((AIM_ROWS - row) * 100) / AIM_ROWS).padStart(3)} ┤${bars.join("")}`;
  });
  const trend = trendOf(points);
  const words = `Your latest game had an aim of ${last.aim}/100. ${trend ? tellTrend(trend) : ""}`;
  return [["Aim over time, a bar a game", ...rows, ...wrapped(words.trim(), WIDTH)]];
}
