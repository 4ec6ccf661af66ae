import type { Command } from "commander";
import { parseName } from "../../../core/name.ts";
import {
  type Counts,
  checkCounts,
  DIFFICULTIES,
  type Difficulty,
  parseDifficulty,
  SQUARES,
} from "../../../games/find/difficulty.ts";
import type { FindChoices } from "../../../games/find/setup.ts";
import { readOption, wholeNumberOption } from "../../options.ts";

export interface FindOptions extends Partial<FindChoices> {
  /** A Top 10 file to use in place of the ordinary one. Practice is ranked in it too. */
  readonly scores?: string;
}

export interface FindFlags extends Partial<Counts> {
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

export function declareOptions(command: Command): void {
  const count = wholeNumberOption(0, SQUARES);
  command
    .option("--name <N>", "your name, for the Top 10", readOption(parseName))
    .option("--difficulty <D>", "beginner, intermediate, advance or minefield", readOption(parseDifficulty))
    .option("--scores <FILE>", "the Top 10 file to use")
    .option("--ships <N>", "a custom number of ships", count)
    .option("--traps <N>", "a custom number of traps", count)
    .option("--potions <N>", "a custom number of potions", count)
    .option("--sonar", "empty water shows the distance to the nearest ship")
    .addHelpText("after", EXAMPLES)
    .hook("preAction", () => {
      const custom = customCounts(command.opts());
      const checked = custom && checkCounts(custom);
      if (checked?.ok === false) command.error(`error: ${checked.reason}`);
    });
}

export function choicesOf(flags: FindFlags): FindOptions {
  return { ...flags, difficulty: customCounts(flags) ?? flags.difficulty };
}

function customCounts({ difficulty = "beginner", ships, traps, potions }: FindFlags): Counts | undefined {
  if ((ships ?? traps ?? potions) === undefined) return undefined;
  const preset = DIFFICULTIES[difficulty];
  return { ships: ships ?? preset.ships, traps: traps ?? preset.traps, potions: potions ?? preset.potions };
}
