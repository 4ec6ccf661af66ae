import type { Command } from "commander";
import { listed, quoted } from "../core/text.ts";
import { seedOption } from "../terminal/options.ts";

interface BotCommandOptions {
  readonly seed?: string;
  readonly learn?: boolean;
}

const EXAMPLES = `
It reads one JSON object a line, and answers on standard output.

Examples:
  flotilla bot expert --seed 1 < messages.jsonl
  flotilla arena hard "flotilla bot expert --learn"`;

export function declareBotCommand(program: Command): void {
  program
    .command("bot")
    .description("run a built-in opponent that speaks the bot protocol")
    .argument("<LEVEL>", "easy, normal, skilled, hard or expert")
    .option("--seed <S>", "any text; the same seed and input give the same answers", seedOption)
    .option("--learn", "adapt to the opponent from game to game (level expert)")
    .addHelpText("after", EXAMPLES)
    .action(
      async (name: string, { seed = crypto.randomUUID(), learn }: BotCommandOptions, command: Command) => {
        const { LEVELS, levelNamed } = await import("../games/battleship/rules/state.ts");
        const { serveBot } = await import("../bots/level-bot.ts");
        const level = levelNamed(name);
        if (!level) command.error(`error: ${quoted(name)} is not a level. Choose ${listed(LEVELS, "or")}.`);
        await serveBot(level, { seed, learn });
      },
    );
}
