// The commands that play in the terminal.

import { type Command, Option } from "commander";
import { newDetails } from "../play/current-game.ts";
import type { Listing } from "../play/listing.ts";
import { type Context, inTerminal, type TerminalOptions } from "../terminal/context.ts";
import { LocalPlay, type PlayOptions } from "../terminal/local-play.ts";
import { seedOption } from "../terminal/options.ts";
import { loadTerminalGame } from "../terminal/screen.ts";
import { dataFolder } from "./data-folder.ts";

export function withTerminalOptions(command: Command): Command {
  return command
    .option("--plain", "read and print line by line, as with a pipe")
    .option("--brief", "as --plain, but print a board only when you type board")
    .option("--mute", "never ring the bell");
}

export function runInTerminal(
  options: TerminalOptions,
  activity: (context: Context) => Promise<void>,
): Promise<void> {
  return inTerminal(dataFolder(), options, activity);
}

/** A game's command: its own options, and then those of every game. */
export async function declareGameCommand(program: Command, { id, title }: Listing): Promise<void> {
  const entry = await loadTerminalGame(id);
  const command = program.command(id).description(`play ${title}`);
  entry.declareOptions?.(command);
  const own = [...command.options];
  command
    .option("--seed <S>", "any text: the same game each time, as practice", seedOption)
    .option("--resume", "continue the latest game")
    .addOption(
      new Option("--open <FILE>", "continue a game from a file, or by its id in the history").conflicts(
        "resume",
      ),
    );
  if (entry.text)
    command.addOption(new Option("--print", "only write the puzzle, as text").conflicts(["resume", "open"]));
  withTerminalOptions(command).action(
    async (options: PlayOptions & TerminalOptions & { print?: boolean }) => {
      if (options.print && entry.text)
        return void process.stdout.write(await entry.text(newDetails(options.seed).seed, options));
      const hasGameOptions = own.some(
        (option) => command.getOptionValueSource(option.attributeName()) === "cli",
      );
      return runInTerminal(options, (context) =>
        new LocalPlay(context, entry, { ...options, hasGameOptions }).run(),
      );
    },
  );
}

export function declareMenuCommand(program: Command): void {
  withTerminalOptions(program.command("menu", { hidden: true })).action(async (options: TerminalOptions) => {
    const { showMenu } = await import("../terminal/menu.ts");
    await runInTerminal(options, showMenu);
  });
}
