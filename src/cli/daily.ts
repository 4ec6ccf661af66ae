import { Argument, type Command } from "commander";
import { CATALOGUE } from "../catalogue/catalogue.ts";
import type { Refusal } from "../core/result.ts";
import { parseDate } from "../play/daily/calendar.ts";
import { localDate } from "../play/daily/dates.ts";
import { USUAL_DAILY } from "../play/storage/saved-game.ts";
import type { TerminalOptions } from "../terminal/context.ts";
import { coordinatesOption, readOption } from "../terminal/options.ts";
import { loadDaily } from "../terminal/screen.ts";
import { runInTerminal, withTerminalOptions } from "./play.ts";

const EXAMPLES = `
Everyone has the same game, and a new one at midnight. Only your first attempt
counts: the same command goes on with it, or shows its result.

Examples:
  flotilla daily
  flotilla daily --date 2026-03-31
  flotilla daily solitaire`;

interface DailyOptions extends TerminalOptions {
  readonly date?: string;
  readonly print?: boolean;
}

export function declareDailyCommand(program: Command): void {
  const games = CATALOGUE.filter(({ today }) => today).map(({ id }) => id);
  const command = program
    .command("daily")
    .description("play a game of the day")
    .addArgument(new Argument("[GAME]", "which game").choices(games).default(USUAL_DAILY))
    .option("--date <YYYY-MM-DD>", "an earlier day's", readOption(parseDate))
    .option("--print", "only write a puzzle, as text")
    .addOption(coordinatesOption());
  withTerminalOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async (game: string, { date = localDate(new Date()), print, ...options }: DailyOptions) => {
      const { playDaily, dailyText } = await loadDaily(game);
      if (print && !dailyText)
        command.error(
          "error: --print would give this game away. It is for a puzzle: flotilla daily solitaire --print",
        );
      if (print && date > localDate(new Date())) command.error(`error: The game of ${date} is not open yet.`);
      if (print && dailyText) return void process.stdout.write(dailyText(date));
      let refusal: Refusal | undefined;
      await runInTerminal(options, async (context) => {
        refusal = await playDaily(context, { date });
      });
      if (refusal) command.error(`error: ${refusal.reason}`);
    });
}
