import type { Command } from "commander";
import {
  type RulesOptions,
  rulesOf,
  timeoutOption,
  withRulesOptions,
} from "../terminal/games/battleship/options.ts";
import { seedOption, wholeNumberOption } from "../terminal/options.ts";

interface ArenaCommandOptions extends RulesOptions {
  readonly games: number;
  readonly seed?: string;
  readonly timeout: number;
  readonly jobs?: number;
  readonly save?: string;
  readonly json?: boolean;
}

const MOST_PLAYERS = 16;
const WORKER_COMMAND = "arena-worker";
const EXAMPLES = `
Examples:
  flotilla arena normal hard expert
  flotilla arena hard "python3 bot.py" --games 1000 --seed trial
  flotilla arena hard "python3 bot.py" --salvo --size 12 --save games
  flotilla arena "node bot.js 2>>notes.txt" --json`;

export function declareArenaCommand(program: Command): void {
  const arena = program
    .command("arena")
    .description("measure Battleship players, and pair them off")
    .argument("<PLAYER...>", "easy, normal, skilled, hard, expert, or a bot's command line in quotes")
    .option(
      "--games <N>",
      "games against each kind of fleet and each rival",
      wholeNumberOption(1, 100_000),
      100,
    )
    .option("--seed <S>", "any text; the same seed gives the same fleets and results", seedOption)
    .addOption(timeoutOption())
    .option("--jobs <N>", "games to play at once (default: one for each core)", wholeNumberOption(1, 256))
    .option("--save <FOLDER>", "keep the best and worst games, and every forfeit, for flotilla replay")
    .option("--json", "print the results as JSON");
  withRulesOptions(arena)
    .addHelpText("after", EXAMPLES)
    .action(async (players: string[], options: ArenaCommandOptions, command: Command) => {
      if (players.length > MOST_PLAYERS)
        command.error(`error: the arena takes at most ${MOST_PLAYERS} players.`);
      if (players.some((player) => player.trim() === "")) command.error("error: a player cannot be blank.");
      if (options.save?.trim() === "") command.error("error: --save needs the name of a folder.");
      const rules = rulesOf(options);
      const { runArena } = await import("../arena/arena.ts");
      const { games, timeout, seed = crypto.randomUUID().slice(0, 8), jobs, save, json } = options;
      const worker = [process.argv[1] ?? "", WORKER_COMMAND] as const;
      await runArena({ players, games, seed, rules, timeout, save }, { worker, jobs, json });
    });

  program.command(WORKER_COMMAND, { hidden: true }).action(async () => {
    const { serveArena } = await import("../arena/pool.ts");
    serveArena();
  });
}
