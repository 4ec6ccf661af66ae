import { type Command, Option } from "commander";
import { STICKS_LEVELS, type SticksLevel } from "../games/sticks/game.ts";
import { type PlayOptions, play, withPlayOptions } from "./play.ts";

const EXAMPLES = `
Examples:
  flotilla sticks
  flotilla sticks --level perfect`;

export function declareSticksCommand(program: Command): void {
  const command = program
    .command("sticks")
    .description("play 21 Sticks")
    .addOption(new Option("--level <L>", "how the computer plays").choices(STICKS_LEVELS).default("random"));
  withPlayOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async (options: PlayOptions & { readonly level: SticksLevel }) => {
      const { SticksScreen } = await import("../terminal/games/sticks/screen.ts");
      await play(options, (context) => new SticksScreen(context, options.level));
    });
}
