import type { Command } from "commander";
import { DEFAULT_PORT } from "../online/port.ts";
import { parsePublicUrl } from "../online/public-url.ts";
import type { TerminalOptions } from "../terminal/context.ts";
import { readOption } from "../terminal/options.ts";
import { runInTerminal, withTerminalOptions } from "./play.ts";

const EXAMPLES = `
The link holds the fleet, so no server is needed. Open the link that your friend
sends back with "flotilla join LINK".

Examples:
  flotilla challenge
  flotilla challenge --public-url https://games.example/flotilla/`;

export function declareChallengeCommand(program: Command): void {
  const command = program
    .command("challenge")
    .description("hide a fleet, and make a link for a friend to sink it")
    .option(
      "--public-url <URL>",
      "the page that the link opens in a browser",
      readOption(parsePublicUrl),
      `http://127.0.0.1:${DEFAULT_PORT}/`,
    );
  withTerminalOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async ({ publicUrl, ...options }: TerminalOptions & { publicUrl: string }) => {
      const { makeChallenge } = await import("../terminal/games/battleship/solo/challenge.ts");
      await runInTerminal(options, (context) => makeChallenge(context, publicUrl));
    });
}
