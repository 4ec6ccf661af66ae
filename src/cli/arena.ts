import { type Command, InvalidArgumentError, Option } from "commander";
import type { Outputs } from "../arena/arena.ts";
import type { OneGame } from "../arena/one-game.ts";
import { SERIES_KINDS } from "../arena/series.ts";
import { counted, listed } from "../core/text.ts";
import { wholeNumberOption } from "../terminal/options.ts";
import { type PlanOptions, planOf, poolOf, WORKER_COMMAND, withPlanOptions } from "./arena-plan.ts";

interface ArenaOptions extends PlanOptions, Outputs {
  readonly jobs?: number;
  readonly game?: Omit<OneGame, "warmUp">;
  readonly warmUp?: number;
}

const MOST_GAMES = 100_000;
const EXAMPLES = `
Examples:
  flotilla arena submissions/ --csv marks.csv --report report/
  flotilla arena normal hard expert
  flotilla arena hard "python3 bot.py" --games 1000 --seed trial
  flotilla arena hard "python3 bot.py" --salvo --size 12 --save games
  flotilla arena bot.py --seed trial --game edge:17`;

export function declareArenaCommand(program: Command): void {
  const arena = program
    .command("arena")
    .description("measure and rank Battleship players, or mark a folder of bots")
    .argument(
      "<PLAYER...>",
      "easy, normal, skilled, hard, expert, a bot's file, a folder of bots, or a command line in quotes",
    )
    .option(
      "--games <N>",
      "games against each kind of fleet and each rival",
      wholeNumberOption(1, MOST_GAMES),
      100,
    )
    .option("--jobs <N>", "games to play at once (default: one for each core)", wholeNumberOption(1, 256))
    .option("--csv <FILE>", "write the ranking for a spreadsheet", pathOption)
    .option("--report <FOLDER>", "write the ranking as HTML, with a page for each player", pathOption)
    .option(
      "--save <FOLDER>",
      "keep the best and worst games, and every forfeit, with their transcripts",
      pathOption,
    )
    .option("--json", "print the results as JSON")
    .option(
      "--only <NAME>",
      "play only this one of the players; it may be repeated",
      (name, names: string[] = []) => [...names, name],
    )
    .addOption(
      new Option("--game <SERIES:N>", "play just one game, as in edge:17, and print its transcript")
        .argParser(gameOption)
        .conflicts(["csv", "report", "save", "json"]),
    )
    .option(
      "--warm-up <N>",
      "with --game, first play so many of the games before it",
      wholeNumberOption(0, MOST_GAMES),
    );
  withPlanOptions(arena).addHelpText("after", EXAMPLES).action(run);

  program.command(WORKER_COMMAND, { hidden: true }).action(async () => {
    const { serveArena } = await import("../arena/pool.ts");
    serveArena();
  });
}

async function run(players: string[], options: ArenaOptions, command: Command): Promise<void> {
  const { game, warmUp = 0, only, csv, report, save, jobs } = options;
  if (warmUp > (game?.game ?? 0))
    command.error("error: --warm-up needs a --game with at least as many games before it.");
  const outputs = [csv, report, save].filter((path) => path !== undefined);
  const plan = await planOf(players, { ...options, outputs, isFolderOneBot: game && !only }, command);
  if (!game) {
    const { runArena } = await import("../arena/arena.ts");
    return runArena(plan, options, await poolOf(jobs));
  }
  const seats = game.kind === "duel" ? 2 : 1;
  if (plan.entrants.length !== seats)
    command.error(
      `error: a game of the series ${game.kind} needs ${counted(seats, "player")}, not ${plan.entrants.length}.`,
    );
  if (options.seed === undefined) command.error("error: --game needs the --seed of the run that it was in.");
  const { playOneGame } = await import("../arena/one-game.ts");
  return playOneGame(plan, { ...game, warmUp }, await poolOf(jobs));
}

function pathOption(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("Give a path.");
  return text;
}

function gameOption(text: string): ArenaOptions["game"] {
  const [name, number] = text.split(":");
  const kind = SERIES_KINDS.find((known) => known === name);
  if (kind && number) return { kind, game: wholeNumberOption(1, MOST_GAMES)(number) - 1 };
  throw new InvalidArgumentError(
    `Give a series and a number, as in edge:17. The series are ${listed(SERIES_KINDS)}.`,
  );
}
