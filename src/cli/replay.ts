import type { Command } from "commander";
import type { TerminalOptions } from "../terminal/context.ts";
import { coordinatesOption } from "../terminal/options.ts";
import { runInTerminal } from "./play.ts";

const EXAMPLES = `
Type "save FILE" at any prompt to make such a file, or save one from the browser.

Examples:
  flotilla replay game.json
  flotilla replay game.json --plain`;

export function declareReplayCommand(program: Command): void {
  program
    .command("replay")
    .description("show a saved game, with its review")
    .argument("<FILE>", "the saved game, its id in the history, or a share link")
    .option("--plain", "print it all at once, as with a pipe")
    .addOption(coordinatesOption())
    .addHelpText("after", EXAMPLES)
    .action(async (file: string, options: TerminalOptions) => {
      const { replay } = await import("../terminal/replay.ts");
      await runInTerminal(options, (context) => replay(context, file));
    });
}
