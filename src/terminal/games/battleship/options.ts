import { type Command, InvalidArgumentError, Option } from "commander";
import { PLAYER } from "../../../core/game.ts";
import { type Coordinates, suitsSize } from "../../../core/naming.ts";
import { type Result, refuseWith } from "../../../core/result.ts";
import { battleship } from "../../../games/battleship/rules/game.ts";
import { CLASSIC_RULES, PRESETS, presetOf } from "../../../games/battleship/rules/presets.ts";
import { LARGEST_SIZE, type Rules, SMALLEST_SIZE } from "../../../games/battleship/rules/rules.ts";
import { parseFleet } from "../../../games/battleship/rules/rules-text.ts";
import {
  type BattleshipSetup,
  levelNamed,
  OPPONENTS,
  type Players,
} from "../../../games/battleship/rules/state.ts";
import { parsePlayers } from "../../../play/battleship/players.ts";
import { coordinatesOption, readOption, wholeNumberOption } from "../../options.ts";
import type { Setting } from "../../screen.ts";

export interface RulesOptions extends Partial<Pick<Rules, "fleet" | "size">> {
  readonly touch?: boolean;
  readonly shootAgain?: boolean;
  readonly salvo?: boolean;
}

export interface BattleshipOptions extends RulesOptions {
  readonly level?: BattleshipSetup["opponent"];
  /** The command line of a bot to play against. */
  readonly bot?: string;
  readonly timeout?: number;
  readonly names?: Players;
  readonly coordinates?: Coordinates;
  /** A preset's name, from the menu. */
  readonly rules?: string;
}

const EXAMPLES = `
Examples:
  flotilla battleship --level expert
  flotilla battleship --bot "python3 bot.py"
  flotilla battleship --level friend --salvo
  flotilla battleship --names Ana,Ben
  flotilla battleship --fleet sea-battle --no-touch --shoot-again
  flotilla battleship --size 8 --fleet 4,3,3,2
  flotilla battleship --coordinates quadrants`;

export const USUAL_TIMEOUT = 5000;
/** From -5 to 5. */
const QUADRANTS_SIZE = 11;

const wordFor = (preset: string): string => preset.toLowerCase().replace(" ", "-");

const NAMED_RULES = new Map(Object.entries(PRESETS).map(([name, rules]) => [wordFor(name), rules]));

export const SETTINGS: readonly Setting[] = [
  { name: "level", words: OPPONENTS, preset: "normal" },
  { name: "rules", words: [...NAMED_RULES.keys()], preset: "classic" },
];

export function declareOptions(command: Command): void {
  const level = new Option("--level <L>", "the opponent; friend is two players at this keyboard");
  const bot = new Option("--bot <COMMAND>", "play against a bot: its command line, in quotes");
  const names = new Option("--names <A,B>", "two players at this keyboard, each name up to 20 characters");
  command
    .addOption(level.choices(OPPONENTS).default("normal"))
    .addOption(bot.argParser(commandOption).conflicts("level"))
    .addOption(names.argParser(readOption(parseNames)).implies({ level: "friend" }).conflicts("bot"))
    .addOption(timeoutOption())
    .addOption(coordinatesOption())
    .hook("preAction", () => {
      const {
        coordinates = "letters",
        size = QUADRANTS_SIZE,
        names,
        level,
      } = command.opts<BattleshipOptions>();
      if (names && level !== "friend")
        command.error(`error: --names is for two players, not for --level ${level}.`);
      if (!suitsSize(coordinates, size))
        command.error(`error: Quadrants have (0, 0) in the middle, so the size must be odd, not ${size}.`);
    });
  withRulesOptions(command).addHelpText("after", EXAMPLES);
}

function parseNames(text: string): Result<Players> {
  const names = text.split(/[,，、،]/);
  return names.length === 2
    ? parsePlayers(names)
    : refuseWith("Give two names with one comma between, as in Ana,Ben.");
}

export function commandOption(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("Give the command that runs the bot.");
  if (levelNamed(text)) throw new InvalidArgumentError("That is a level, so give it to --level.");
  return text;
}

export function presetOption(text: string): keyof typeof PRESETS {
  const rules = NAMED_RULES.get(wordFor(text));
  const preset = rules && presetOf(rules);
  if (preset) return preset;
  throw new InvalidArgumentError(`Give one of ${[...NAMED_RULES.keys()].join(", ")}.`);
}

export function timeoutOption(): Option {
  return new Option("--timeout <MS>", "milliseconds that a bot has for an answer")
    .argParser(wholeNumberOption(1, 3_600_000))
    .default(USUAL_TIMEOUT);
}

/** Adds the flags of the house rules. Rules that cannot be played are wrong usage. */
export function withRulesOptions(command: Command): Command {
  return command
    .option(
      "--fleet <F>",
      "classic (default), patrol, sea-battle, or lengths such as 4,3,3,2",
      readOption(parseFleet),
    )
    .option(
      "--size <N>",
      `squares along a side, ${SMALLEST_SIZE} to ${LARGEST_SIZE} (default: 10)`,
      wholeNumberOption(SMALLEST_SIZE, LARGEST_SIZE),
    )
    .option("--no-touch", "ships may not touch, even at the corners")
    .option("--shoot-again", "a hit earns another shot")
    .addOption(
      new Option("--salvo", "a shot each turn for every ship you have afloat").conflicts("shootAgain"),
    )
    .hook("preAction", () => {
      const started = battleship.start(setupOf(command.opts()));
      if (!started.ok) command.error(`error: ${started.reason}`);
    });
}

export function rulesOf({ size, fleet, touch = true, salvo, shootAgain }: RulesOptions): Rules {
  return {
    size: size ?? CLASSIC_RULES.size,
    fleet: fleet ?? CLASSIC_RULES.fleet,
    touching: touch,
    firing: salvo ? "salvo" : shootAgain ? "shoot-again" : "single",
  };
}

export function setupOf({
  level = "normal",
  rules = "",
  bot,
  names,
  coordinates,
  size = coordinates === "quadrants" ? QUADRANTS_SIZE : undefined,
  ...houseRules
}: BattleshipOptions): BattleshipSetup {
  return {
    rules: NAMED_RULES.get(rules) ?? rulesOf({ ...houseRules, size }),
    opponent: bot ? "bot" : level,
    first: PLAYER,
    players: names,
  };
}
