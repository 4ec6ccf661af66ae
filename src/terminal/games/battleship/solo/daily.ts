// `flotilla daily`.
import type { Refusal } from "../../../../core/result.ts";
import { counted } from "../../../../core/text.ts";
import { dailyShareText } from "../../../../play/battleship/share-text.ts";
import { localDate, monthOf, weeksOf } from "../../../../play/daily/dates.ts";
import { dailyGames, isInStreak, shotsIn, streaksOf } from "../../../../play/solo/attempts.ts";
import { openDaily } from "../../../../play/solo/open.ts";
import { tellDate } from "../../../../play/solo/words.ts";
import type { SavedGame } from "../../../../play/storage/saved-game.ts";
import type { Context } from "../../../context.ts";
import type { Command } from "../../../ui/dialogue.ts";
import { padded } from "../../../ui/layout.ts";
import { STYLES } from "../../../ui/paint.ts";
import type { Canvas } from "../../../ui/terminal.ts";
import { measure, showEnding, sinkFleet, tellSoloResult } from "./play.ts";
import { SoloScreen } from "./screens.ts";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const DAY_WIDTH = 10;

/**
 * Plays a date's board, or today's. It goes on from where it was left, and once it is sunk shows the result again.
 * @returns Why the board cannot be opened, if it cannot.
 */
export async function playDaily(
  context: Context,
  { date = localDate(new Date()), commands }: { date?: string; commands?: readonly Command[] },
): Promise<Refusal | undefined> {
  const { terminal, dialogue, history } = context;
  const opened = await openDaily(history, date, localDate(new Date()));
  if (!opened.ok) return opened;
  const { game } = opened.value;
  const screen = new SoloScreen(context, `Daily board · ${date}`);
  const { isLate } = game.saved.daily ?? {};
  if (!terminal.isFullScreen) terminal.say(`The daily board of ${date}.`);
  if (isLate) terminal.say("An earlier day's board does not count towards a streak.", "notice");
  await sinkFleet(context, screen, game, `flotilla daily --date ${date}`, commands);

  const result = await measure(context, game);
  const games = await dailyGames(history);
  const today = localDate(new Date());
  const { current, longest } = streaksOf(games, today);
  const calendar = () =>
    dialogue.page("Daily boards", (canvas) => drawCalendar(games, monthOf(date), canvas));
  const share = () =>
    terminal.handOver(dailyShareText(date, result, result.expert, date === today ? current : 0));
  await showEnding(context, screen, game, {
    panel: () => [...tellSoloResult(result), "", `Streak: ${counted(current, "day")}  Longest: ${longest}`],
    next: ["leave", "leave"],
    choices: { share, calendar },
  });
  if (terminal.isFullScreen) return undefined;
  terminal.print((canvas) => ["", ...drawCalendar(games, monthOf(date), canvas), "", "To share:"]);
  await share();
  return undefined;
}

function drawCalendar(games: ReadonlyMap<string, SavedGame>, month: string, { paint }: Canvas): string[] {
  const drawDay = (date: string): string => {
    const saved = games.get(date);
    const day = paint(STYLES.faint, date.slice(-2));
    if (!saved) return day;
    if (saved.outcome === "unfinished") return `${day} ...`;
    return `${day} ${isInStreak(saved) ? paint(STYLES.good, `[${shotsIn(saved)}]`) : `(${shotsIn(saved)})`}`;
  };
  const drawRow = (days: readonly string[]): string =>
    days
      .map((day) => padded(day, DAY_WIDTH))
      .join("")
      .trimEnd();
  return [
    paint(STYLES.accent, tellDate(month, { month: "long", year: "numeric" })),
    drawRow(WEEKDAYS),
    ...weeksOf(month).map((week) => drawRow(week.map((date) => (date ? drawDay(date) : "")))),
    "",
    "Shots are [on the day] or (later). Dots mark an unfinished board.",
    "To play an earlier day: flotilla daily --date YYYY-MM-DD",
  ];
}
