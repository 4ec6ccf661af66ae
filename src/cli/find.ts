import type { Command } from "commander";
import {
  type Counts,
  checkCounts,
  DIFFICULTIES,
  type Difficulty,
  parseDifficulty,
  SQUARES,
} from "../games/find/difficulty.ts";
import { parseName } from "../games/find/name.ts";
import { readOption, wholeNumberOption } from "./options.ts";
import { type PlayOptions, play, withPlayOptions } from "./play.ts";

interface FindCommandOptions extends PlayOptions, Partial<Counts> {
  readonly name?: string;
  readonly difficulty?: Difficulty;
  readonly scores?: string;
  readonly sonar?: boolean;
}

const EXAMPLES = `
Minefield, custom numbers and sonar are unranked. A number that is left out
comes from the difficulty, or else from beginner.

Examples:
  flotilla find
  flotilla find --name "Mary Ann" --difficulty advance
  flotilla find --ships 10 --traps 200 --sonar`;

export function declareFindCommand(program: Command): void {
  const count = wholeNumberOption(0, SQUARES);
  const command = program
    .command("find")
    .description("play Find the Battleship")
    .option("--name <N>", "your name, for the Top 10", readOption(parseName))
    .option("--difficulty <D>", "beginner, intermediate, advance or minefield", readOption(parseDifficulty))
    .option("--scores <FILE>", "the Top 10 file to use")
    .option("--ships <N>", "a custom number of ships", count)
    .option("--traps <N>", "a custom number of traps", count)
    .option("--potions <N>", "a custom number of potions", count)
    .option("--sonar", "empty water shows the distance to the nearest ship");
  withPlayOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async (options: FindCommandOptions) => {
      const custom = customCounts(options);
      const checked = custom && checkCounts(custom);
      if (checked?.ok === false) command.error(`error: ${checked.reason}`);
      const { FindScreen } = await import("../terminal/games/find/screen.ts");
      await play(
        options,
        (context) => new FindScreen(context, { ...options, difficulty: custom ?? options.difficulty }),
      );
    });
}

function customCounts({
  difficulty = "beginner",
  ships,
  traps,
  potions,
}: FindCommandOptions): Counts | undefined {
  if ((ships ?? traps ?? potions) === undefined) return undefined;
  const preset = DIFFICULTIES[difficulty];
  return { ships: ships ?? preset.ships, traps: traps ?? preset.traps, potions: potions ?? preset.potions };
}
