import type { Command } from "commander";
import { type PlanOptions, planOf, poolOf, withPlanOptions } from "./arena-plan.ts";

const GAMES = 10;
const EXAMPLES = `
Examples:
  flotilla check bot.py
  flotilla check my-bot/ --no-sandbox
  flotilla check "node bot.js"`;

export function declareCheckCommand(program: Command): void {
  const check = program
    .command("check")
    .description("try one bot in a few games, and say what it does wrong")
    .argument("<BOT>", "its file, its folder, or its command line in quotes");
  withPlanOptions(check)
    .addHelpText("after", EXAMPLES)
    .action(async (bot: string, options: PlanOptions, command: Command) => {
      const plan = await planOf(
        [bot],
        { seed: "check", ...options, games: GAMES, isFolderOneBot: true, isFileNeverCommand: true },
        command,
      );
      const { checkBot } = await import("../arena/check.ts");
      if (!(await checkBot(plan, await poolOf(1)))) process.exitCode ??= 1;
    });
}
