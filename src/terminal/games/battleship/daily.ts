// `flotilla daily`.

import type { Refusal } from "../../../core/result.ts";
import { counted } from "../../../core/text.ts";
import { battleship } from "../../../games/battleship/rules/game.ts";
import { dailyShareText } from "../../../play/battleship/share-text.ts";
import type { Attempts } from "../../../play/daily/attempts.ts";
import { dailyAttempts, dailyGameOn, streaksOf } from "../../../play/daily/attempts.ts";
import { monthOf } from "../../../play/daily/calendar.ts";
import { localDate } from "../../../play/daily/dates.ts";
import { drawMonth } from "../../calendar.ts";
import type { Context } from "../../context.ts";
import type { Command } from "../../ui/dialogue.ts";
import type { Canvas } from "../../ui/terminal.ts";
import { measure, openSolo, showEnding, sinkFleet, tellSoloResult } from "./solo/play.ts";
import { soloScreen } from "./solo/screens.ts";

/**
 * Plays a date's board, or today's. It goes on from where it was left, and once it is sunk shows the result again.
 * @returns Why the board cannot be opened, if it cannot.
 */
export async function playDaily(
  context: Context,
  { date = localDate(new Date()), commands }: { date?: string; commands?: readonly Command[] },
): Promise<Refusal | undefined> {
  const { terminal, dialogue, history } = context;
  const saved = await dailyGameOn(history, battleship.id, date);
  const opened = saved.ok ? openSolo(context, saved.value) : saved;
  if (!opened.ok) return opened;
  const game = opened.value;
  const screen = soloScreen(context, `Daily board · ${date}`);
  const { isLate } = game.saved.daily ?? {};
  if (!terminal.isFullScreen) terminal.say(`The daily board of ${date}.`);
  if (isLate) terminal.say("An earlier day's board does not count towards a streak.", "notice");
  await sinkFleet(context, screen, game, `flotilla daily --date ${date}`, commands);

  const result = await measure(context, game);
  const attempts = await dailyAttempts(history, battleship.id);
  const today = localDate(new Date());
  const { current, longest } = streaksOf(attempts, today);
  const calendar = () =>
    dialogue.page("Daily boards", (canvas) => drawCalendar(attempts, monthOf(date), canvas));
  const share = () =>
    terminal.handOver(dailyShareText(date, result, result.expert, date === today ? current : 0));
  await showEnding(context, screen, game, {
    panel: () => [...tellSoloResult(result), "", `Streak: ${counted(current, "day")}  Longest: ${longest}`],
    next: ["leave", "leave"],
    choices: { share, calendar },
  });
  if (terminal.isFullScreen) return undefined;
  terminal.print((canvas) => ["", ...drawCalendar(attempts, monthOf(date), canvas), "", "To share:"]);
  await share();
  return undefined;
}

function drawCalendar(attempts: Attempts, month: string, canvas: Canvas): string[] {
  return [
    ...drawMonth(attempts, month, canvas),
    "",
    "Shots are [on the day] or (later). Dots mark an unfinished board.",
    "To play an earlier day: flotilla daily --date YYYY-MM-DD",
  ];
}
