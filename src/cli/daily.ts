import type { Command } from "commander";
import type { Refusal } from "../core/result.ts";
import { parseDate } from "../play/daily/calendar.ts";
import type { TerminalOptions } from "../terminal/context.ts";
import { coordinatesOption, readOption } from "../terminal/options.ts";
import { runInTerminal, withTerminalOptions } from "./play.ts";

const EXAMPLES = `
Everyone has the same fleet to sink, and a new one at midnight. Only your first
attempt counts: the same command goes on with it, or shows its result.

Examples:
  flotilla daily
  flotilla daily --date 2026-03-31`;

export function declareDailyCommand(program: Command): void {
  const command = program
    .command("daily")
    .description("play the daily board of Battleship")
    .option("--date <YYYY-MM-DD>", "an earlier day's board", readOption(parseDate))
    .addOption(coordinatesOption());
  withTerminalOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async ({ date, ...options }: TerminalOptions & { date?: string }) => {
      const { playDaily } = await import("../terminal/games/battleship/solo/daily.ts");
      let refusal: Refusal | undefined;
      await runInTerminal(options, async (context) => {
        refusal = await playDaily(context, { date });
      });
      if (refusal) command.error(`error: ${refusal.reason}`);
    });
}
