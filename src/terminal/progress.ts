// `flotilla stats`: the player's progress as text.

import { rowLetter } from "../core/coordinates.ts";
import { accept, itemAt, refuse } from "../core/result.ts";
import { counted } from "../core/text.ts";
import { blockOf, EIGHTHS } from "../node/bar-chart.ts";
import { ProgressBar } from "../node/progress-bar.ts";
import { listingOf } from "../play/catalogue.ts";
import { type AimPoint, Assessments, trendOf } from "../play/progress/assessments.ts";
import { FIRST_SHOTS, type HabitMaps } from "../play/progress/habit-maps.ts";
import { milestonesOf } from "../play/progress/milestones.ts";
import { type Progress, readProgress } from "../play/progress/progress.ts";
import {
  type GameStatistics,
  type LevelRow,
  type ShotStatistics,
  strongestBeaten,
} from "../play/progress/statistics.ts";
import { describeRules, tellPersonalBest, tellTrend } from "../play/progress/words.ts";
import { dailyGames } from "../play/solo/attempts.ts";
import { localDate } from "../play/solo/dates.ts";
import { tellStreaks } from "../play/solo/words.ts";
import type { Context } from "./context.ts";
import { padded, sideBySide, tabulated, widestOf, wrapped } from "./ui/layout.ts";
import { STYLES } from "./ui/paint.ts";
import type { Canvas, Key, Scene } from "./ui/terminal.ts";

const WIDTH = 76;
const LONGEST_BAR = 40;
const WIDEST_WIN = 4;
const AIM_ROWS = 5;

const SHADES = ["· ", "░░", "▒▒", "▓▓", "██"];
const BEST_HEADINGS: Readonly<Record<string, string>> = {
  battleship: "Fewest shots",
  find: "Fewest steps",
  dice: "Highest sum",
};

/** A heading, and the lines below it. */
type Section = readonly [heading: string, ...lines: string[]];

/** Prints the progress, or on a full screen lets the player scroll through it. */
export async function showProgress(context: Context): Promise<void> {
  const { terminal } = context;
  const progress = await loadProgress(context);
  const sections = [
    tallySection(progress.battleship),
    ...(await dailySections(context)),
    ...progress.shots.map(shotsSection),
    ...(progress.maps ? [mapsSection(progress.maps)] : []),
  ];
  const otherGames = progress.otherGames.map(tallySection);
  // Aim may take a while, so what is ready is printed first.
  terminal.print((canvas) => linesOf(sections, canvas).slice(1));
  const later = [...aimSections(await loadAim(context, progress)), ...otherGames];
  terminal.print((canvas) => linesOf(later, canvas));
  if (terminal.isFullScreen) await scroll(context, [...sections, ...later]);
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
  return withProgressBar(context, "Reading your games", (onProgress) =>
    readProgress(context.history, onProgress),
  );
}

export function loadAim(context: Context, { results }: Progress): Promise<AimPoint[]> {
  const assessments = new Assessments(context.history, async (record) => {
    // Ctrl-C must be heard between games.
    await new Promise(setImmediate);
    return (await import("../games/battleship/training/assess.ts")).assess(record);
  });
  return withProgressBar(context, "Measuring your aim", (onProgress) =>
    assessments.aimOverTime(results, onProgress),
  );
}

async function withProgressBar<Value>(
  { terminal }: Context,
  caption: string,
  work: (onProgress: (done: number) => void) => Promise<Value>,
): Promise<Value> {
  const bar = new ProgressBar(process.stderr);
  try {
    return await work((done) => {
      if (!terminal.isFullScreen) bar.show(done, caption);
      else
        terminal.show(() => ({
          title: "Progress",
          body: [],
          caption: `${caption}: ${Math.round(done * 100)}%`,
        }));
    });
  } finally {
    bar.clear();
  }
}

function linesOf(sections: readonly Section[], { paint }: Canvas): string[] {
  return sections.flatMap(([heading, ...lines]) => [
    "",
    ...wrapped(heading, WIDTH).map((line) => paint(STYLES.accent, line)),
    ...lines.map((line) => `  ${line}`),
  ]);
}

function tallySection(statistics: GameStatistics): Section {
  const { game, total, earlier, rows, longestRun } = statistics;
  const title = listingOf(game)?.title ?? game;
  if (rows.length === 0 && total.wins + total.losses === 0) return [`${title}: no win or loss yet`];
  const strongest = game === "battleship" && strongestBeaten(statistics);
  const notes = [
    earlier.wins + earlier.losses > 0 &&
      `From before levels were noted: won ${earlier.wins}, lost ${earlier.losses}.`,
    rows.some(({ level }) => level === "friend" || level === "bot") &&
      "Games against a friend or a bot are not in the total.",
    longestRun > 1 && `Longest run: ${counted(longestRun, "win")} in a row.`,
    strongest && `Strongest level beaten: ${strongest}.`,
  ];
  return [
    `${title}: won ${total.wins}, lost ${total.losses}`,
    ...tableOf(game, rows),
    ...notes.filter((note) => note !== false && note !== undefined),
  ];
}

function tableOf(game: string, rows: readonly LevelRow[]): string[] {
  const best = BEST_HEADINGS[game];
  const [headings = "", ...lines] = tabulated(
    [
      [rows.some(({ level }) => level) ? "Level" : "", "Won", "Lost", best ?? ""],
      ...rows.map(({ level = "", isAssisted, wins, losses, ...row }) => [
        isAssisted ? `${level}, assisted` : level,
        `${wins}`,
        `${losses}`,
        best ? `${row.best ?? "-"}` : "",
      ]),
    ],
    [1, 2, 3],
  );
  const names = rows.map(({ rules }) => rules && describeRules(rules));
  return lines.flatMap((line, index) => {
    const name = names[index];
    if (index > 0 && name === names[index - 1]) return [line];
    return [...(name ? ["", ...wrapped(name, WIDTH)] : []), headings, line];
  });
}

async function dailySections({ history }: Context): Promise<Section[]> {
  const games = await dailyGames(history);
  return games.size > 0 ? [["Daily board", tellStreaks(games, localDate(new Date()))]] : [];
}

function shotsSection({ rules, wins, best, mean, histogram }: ShotStatistics): Section {
  const most = Math.max(...histogram.map((bar) => bar.wins));
  const bars = histogram.map((bar) => [
    `${bar.from}-${bar.to}`,
    `${bar.wins}`,
    "█".repeat(Math.ceil(bar.wins * Math.min(WIDEST_WIN, LONGEST_BAR / most))),
  ]);
  return [
    `Shots to win: ${describeRules(rules)}`,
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

async function scroll({ dialogue }: Context, sections: readonly Section[]): Promise<void> {
  let [top, page] = [0, 1];
  const scene: Scene = (canvas) => {
    const lines = linesOf(sections, canvas);
    page = Math.max(1, canvas.rows - 1);
    top = Math.max(0, Math.min(lines.length - page, top));
    const body = lines.slice(top, top + page);
    return {
      title: "Progress",
      status: lines.length > page ? `Lines ${top + 1}-${top + body.length} of ${lines.length}` : undefined,
      body: body.map((line) => padded(line, WIDTH + 2)),
      prompt: "Enter goes back",
      keys: "↑ ↓ scroll   ← → page   Esc back",
    };
  };
  const press = (key: Key): string | undefined => {
    const forwards: Partial<Record<Key, number>> = {
      down: 1,
      right: page,
      pagedown: page,
      space: page,
      end: Infinity,
    };
    const backwards: Partial<Record<Key, number>> = { up: 1, left: page, pageup: page, home: top };
    top += (forwards[key] ?? 0) - (backwards[key] ?? 0);
    return key === "escape" ? "" : undefined;
  };
  await dialogue.askFor(
    scene,
    (text) => (text === "" ? accept(text) : refuse("The arrow keys scroll, and Enter alone goes back.")),
    { press },
  );
}
