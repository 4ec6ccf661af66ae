import type { Command } from "commander";
import { parsePublicUrl } from "../online/public-url.ts";
import type { TerminalOptions } from "../terminal/context.ts";
import { readOption } from "../terminal/options.ts";
import { runInTerminal, withTerminalOptions } from "./play.ts";

const EXAMPLES = `
The link or code holds the fleet, so no server is needed. Open the one that your
friend sends back with "flotilla join".

Examples:
  flotilla challenge
  flotilla challenge --public-url https://games.example/flotilla/`;

export function declareChallengeCommand(program: Command): void {
  const command = program
    .command("challenge")
    .description("hide a fleet, and make a link for a friend to sink it")
    .option(
      "--public-url <URL>",
      "the page that the link opens; without it you get a code",
      readOption(parsePublicUrl),
    );
  withTerminalOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async ({ publicUrl, ...options }: TerminalOptions & { publicUrl?: string }) => {
      const { makeChallenge } = await import("../terminal/games/battleship/solo/challenge.ts");
      await runInTerminal(options, (context) => makeChallenge(context, publicUrl));
    });
}
