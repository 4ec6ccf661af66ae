import type { Command } from "commander";
import { parseName } from "../core/name.ts";
import type { TerminalOptions } from "../terminal/context.ts";
import type { JoinOptions } from "../terminal/games/battleship/online/bot-seat.ts";
import { commandOption, presetOption, timeoutOption } from "../terminal/games/battleship/options.ts";
import { coordinatesOption, readOption } from "../terminal/options.ts";
import { runInTerminal, withTerminalOptions } from "./play.ts";

const EXAMPLES = `
Links are made in the browser. Quitting keeps your place: the same command returns
to it. In a room you go on from game to game until it ends.

Examples:
  flotilla join "http://192.168.1.20:4747/#/friend/6f1c0d2e9b8a47f3a5c4d3e2f1b0a998"
  flotilla join "http://192.168.1.20:4747/#/room/48217730" --name Ada
  flotilla join "http://192.168.1.20:4747/#/room/48217730" --bot "python3 bot.py"
  flotilla join "http://192.168.1.20:4747/#/stranger" --rules salvo`;

export function declareJoinCommand(program: Command): void {
  const command = program
    .command("join")
    .description("play by a link: a friend's match, a challenge, a room, a stranger or a puzzle")
    .argument("<LINK>", "the link, or a code that starts with flotilla#, in quotes")
    .option("--name <N>", "your name in a room or to a friend, up to 20 characters", readOption(parseName))
    .option("--rules <R>", "against a stranger: classic (default), salvo or sea-battle", presetOption)
    .option("--bot <COMMAND>", "let a bot play the seat: its command line, in quotes", commandOption)
    .addOption(timeoutOption())
    .addOption(coordinatesOption());
  withTerminalOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async (link: string, options: JoinOptions & TerminalOptions) => {
      const { activityAt } = await import("../terminal/links.ts");
      const activity = activityAt(link, options);
      if (!activity.ok) return command.error(`error: ${activity.reason}`);
      // A bot reads no keys, so a full screen would only hide its lines.
      await runInTerminal({ ...options, plain: options.plain || options.bot !== undefined }, activity.value);
    });
}
