import type { Command } from "commander";
import type { TerminalOptions } from "../terminal/context.ts";
import { runInTerminal, withTerminalOptions } from "./play.ts";

const EXAMPLES = `
Your friend gets the link from "Play a friend" in the browser. Quitting keeps your
seat: the same command returns to it.

Examples:
  flotilla join "http://192.168.1.20:4747/#/friend/6f1c0d2e9b8a47f3a5c4d3e2f1b0a998"`;

export function declareJoinCommand(program: Command): void {
  const command = program
    .command("join")
    .description("take a seat in a friend's match of Battleship")
    .argument("<LINK>", "the match's link");
  withTerminalOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async (link: string, options: TerminalOptions) => {
      const invitation = (await import("../online/link.ts")).parseLink(link);
      if (!invitation.ok) return command.error(`error: ${invitation.reason}`);
      const { joinLink } = await import("../terminal/games/battleship/friend.ts");
      await runInTerminal(options, (context) => joinLink(context, link));
    });
}
