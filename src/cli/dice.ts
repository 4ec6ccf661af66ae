import type { Command } from "commander";
import { type PlayOptions, play, withPlayOptions } from "./play.ts";

const EXAMPLES = `
Examples:
  flotilla dice
  flotilla dice --seed lucky --plain`;

export function declareDiceCommand(program: Command): void {
  withPlayOptions(program.command("dice").description("play Dice"))
    .addHelpText("after", EXAMPLES)
    .action(async (options: PlayOptions) => {
      const { DiceScreen } = await import("../terminal/games/dice/screen.ts");
      await play(options, (context) => new DiceScreen(context));
    });
}
