import { Command, CommanderError } from "commander";
import { CATALOGUE } from "../catalogue/catalogue.ts";
import { messageOf } from "../core/result.ts";
import { printable } from "../core/text.ts";

const FAILURE = 1;
const WRONG_USAGE = 2;
const LONGEST_USAGE_LINE = 400;

/** Commander repeats the argument that it refuses, which may be huge or hold escape codes. */
export function tidyUsageError(text: string): string {
  const tidy = (line: string): string =>
    line.length > LONGEST_USAGE_LINE ? `${line.slice(0, 100)}…${line.slice(-200)}` : line;
  return text
    .split("\n")
    .map((line) => printable(tidy(line)))
    .join("\n");
}

export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    console.error(`flotilla: ${printable(messageOf(error))}`);
    process.exitCode = FAILURE;
  }
}

/** Ends the program for an error that nothing caught. */
export function crash(error: NodeJS.ErrnoException): void {
  // Whoever was reading the output has seen enough.
  if (error?.code === "EPIPE") process.exit(0);
  // The last to listen speaks after a full screen has been put away.
  process.on("exit", () => reportFailure(error));
  process.exit(FAILURE);
}

declare const FLOTILLA_VERSION: string;

/** Every command, in the order of the help. */
const COMMANDS: Record<string, () => Promise<(program: Command) => unknown>> = {
  menu: async () => (await import("./play.ts")).declareMenuCommand,
  ...Object.fromEntries(
    CATALOGUE.map((listing) => [
      listing.id,
      async () => async (program: Command) =>
        (await import("./play.ts")).declareGameCommand(program, listing),
    ]),
  ),
  daily: async () => (await import("./daily.ts")).declareDailyCommand,
  challenge: async () => (await import("./challenge.ts")).declareChallengeCommand,
  history: async () => (await import("./history.ts")).declareHistoryCommand,
  stats: async () => (await import("./stats.ts")).declareStatsCommand,
  scores: async () => (await import("./scores.ts")).declareScoresCommand,
  replay: async () => (await import("./replay.ts")).declareReplayCommand,
  web: async () => (await import("./web.ts")).declareWebCommand,
  join: async () => (await import("./join.ts")).declareJoinCommand,
  odds: async () => (await import("./odds.ts")).declareOddsCommand,
  solve: async () => (await import("./solve.ts")).declareSolveCommand,
  bot: async () => (await import("./bot.ts")).declareBotCommand,
  check: async () => (await import("./check.ts")).declareCheckCommand,
  arena: async () => (await import("./arena.ts")).declareArenaCommand,
};

/** The options of the menu and of every game. They may come before the game's name too. */
const MODES = ["--plain", "--brief", "--mute"];

const EXAMPLES = `
With no command, flotilla shows a menu of the games. It takes --plain, --brief and --mute.

Examples:
  flotilla
  flotilla battleship --level expert
  flotilla daily
  flotilla find --name "Mary Ann" --difficulty beginner
  flotilla web`;

const program = new Command("flotilla")
  .description(
    "Battleship, Find the Battleship, 21 Sticks, Dice and Battleship Solitaire, in the terminal and the browser.",
  )
  .version(FLOTILLA_VERSION)
  .showSuggestionAfterError()
  .addHelpText("after", EXAMPLES)
  .configureOutput({ outputError: (text, write) => write(tidyUsageError(text)) })
  .exitOverride();

async function run(typed: readonly string[]): Promise<void> {
  // Commander's own default command would swallow a mistyped one, which should get a suggestion.
  const start = typed.findIndex((arg) => !MODES.includes(arg));
  const args = start < 0 ? ["menu", ...typed] : [...typed.slice(start), ...typed.slice(0, start)];
  // A command that is named loads alone. Help and suggestions need them all.
  const named = Object.entries(COMMANDS).find(([name]) => name === args[0]);
  for (const [, load] of named ? [named] : Object.entries(COMMANDS)) await (await load())(program);
  await program.parseAsync(args, { from: "user" });
}

process.on("uncaughtException", crash);
run(process.argv.slice(2)).catch(reportFailure);
