// `flotilla daily solitaire`.

import type { Refusal } from "../../../core/result.ts";
import { solitaire } from "../../../games/solitaire/game.ts";
import { makePuzzleText } from "../../../games/solitaire/text.ts";
import { tellTime } from "../../../games/solitaire/words.ts";
import { CurrentGame } from "../../../play/current-game.ts";
import { dailyAttempts, dailyGameOn, streaksOf } from "../../../play/daily/attempts.ts";
import { monthOf } from "../../../play/daily/calendar.ts";
import { localDate } from "../../../play/daily/dates.ts";
import { tellStreaks } from "../../../play/daily/words.ts";
import { setupOn } from "../../../play/solitaire/daily-puzzle.ts";
import { dailyShareText } from "../../../play/solitaire/result.ts";
import { drawMonth } from "../../calendar.ts";
import type { Context } from "../../context.ts";
import { pastOf } from "../../replay.ts";
import { saveCommand } from "../../storage/record-file.ts";
import { playTurns } from "../../turns.ts";
import type { Command } from "../../ui/dialogue.ts";
import { browse } from "../../ui/replay.ts";
import { Interruption, type Page, type Scene } from "../../ui/terminal.ts";
import { PuzzleScreen } from "./puzzle-screen.ts";

export function dailyText(date: string): string {
  return makePuzzleText(setupOn(date).puzzle);
}

/** Goes on from where the puzzle was left, and once it is solved shows the result again. */
export async function playDaily(
  context: Context,
  { date = localDate(new Date()), commands = [] }: { date?: string; commands?: readonly Command[] },
): Promise<Refusal | undefined> {
  const { terminal, dialogue, history } = context;
  const saved = await dailyGameOn(history, solitaire.id, date);
  const opened = saved.ok ? new CurrentGame(history, solitaire).open(saved.value) : saved;
  if (!opened.ok) return opened;
  const game = opened.value;
  const title = `Daily puzzle · ${date}`;
  const screen = new PuzzleScreen(context, () => setupOn(date), title);
  dialogue.offer(
    () => screen.help,
    [...screen.commands(() => game.snapshot), saveCommand(terminal, () => game.record), ...commands],
  );
  if (!terminal.isFullScreen) terminal.say(`The daily puzzle of ${date}.`);
  if (game.saved.daily?.isLate)
    terminal.say("An earlier day's puzzle does not count towards a streak.", "notice");
  try {
    await playTurns(context, screen, game);
    game.markOutcomeSeen();
  } catch (error) {
    if (history.isStored(game.saved.id) && !Interruption.is(error, "menu"))
      terminal.say(`To continue this puzzle: flotilla daily solitaire --date ${date}`);
    throw error;
  }

  const { snapshot, record } = game;
  const [attempts, today] = [await dailyAttempts(history, solitaire.id), localDate(new Date())];
  const streak = date === today ? streaksOf(attempts, today).current : 0;
  const month: Page = (canvas) => [
    ...drawMonth(attempts, monthOf(date), canvas, tellTime),
    "",
    `Times are [on the day] or (later). ${tellStreaks(attempts, today)}`,
  ];
  const choices = {
    share: () => terminal.handOver(dailyShareText(date, snapshot, streak)),
    calendar: () => dialogue.page("Daily puzzles", month),
    review: () => browse(dialogue, screen.replay(pastOf(solitaire, record, snapshot), title)),
  };
  const scene: Scene = (canvas) => ({
    ...screen.drawEnding(snapshot, canvas),
    prompt: `Streak: ${streaksOf(attempts, today).current}   Share, calendar, review or leave?`,
    preset: "leave",
    keys: "Enter leave   share   calendar   review   save FILE   quit",
  });
  while (terminal.isFullScreen) {
    const answer = await dialogue.choose(scene, ["share", "calendar", "review", "leave"], {
      isDeliberate: true,
    });
    if (answer === "leave") return undefined;
    await choices[answer]();
  }
  terminal.show((canvas) => screen.drawEnding(snapshot, canvas));
  terminal.print((canvas) => ["", ...month(canvas), "", "To share:"]);
  await choices.share();
  return undefined;
}
