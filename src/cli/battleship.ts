import { type Command, Option } from "commander";
import { PLAYER } from "../core/game.ts";
import { CLASSIC_RULES, parseFleet } from "../games/battleship/rules/presets.ts";
import { LARGEST_SIZE, type Rules, SMALLEST_SIZE } from "../games/battleship/rules/rules.ts";
import { type BattleshipSetup, OPPONENTS } from "../games/battleship/rules/state.ts";
import { readOption, wholeNumberOption } from "./options.ts";
import { type PlayOptions, play, withPlayOptions } from "./play.ts";

interface BattleshipOptions extends PlayOptions, Partial<Pick<Rules, "fleet" | "size">> {
  readonly level: BattleshipSetup["opponent"];
  readonly touch: boolean;
  readonly shootAgain?: boolean;
  readonly salvo?: boolean;
}

const EXAMPLES = `
Examples:
  flotilla battleship --level expert
  flotilla battleship --level friend --salvo
  flotilla battleship --fleet sea-battle --no-touch --shoot-again
  flotilla battleship --size 8 --fleet 4,3,3,2`;

export function declareBattleshipCommand(program: Command): void {
  const command = program
    .command("battleship")
    .description("play Battleship against the computer or a friend")
    .addOption(
      new Option("--level <L>", "the opponent; friend is two players at this keyboard")
        .choices(OPPONENTS)
        .default("normal"),
    )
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
    );
  withPlayOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async (options: BattleshipOptions) => {
      const setup = { rules: rulesOf(options), opponent: options.level, first: PLAYER };
      const { battleship } = await import("../games/battleship/rules/game.ts");
      const started = battleship.start(setup);
      if (!started.ok) command.error(`error: ${started.reason}`);
      const { BattleshipScreen } = await import("../terminal/games/battleship/screen.ts");
      await play(options, (context) => new BattleshipScreen(context, setup));
    });
}

function rulesOf({ size, fleet, touch, salvo, shootAgain }: BattleshipOptions): Rules {
  return {
    size: size ?? CLASSIC_RULES.size,
    fleet: fleet ?? CLASSIC_RULES.fleet,
    touching: touch,
    firing: salvo ? "salvo" : shootAgain ? "shoot-again" : "single",
  };
}
