import type { Command } from "commander";
import { unwrap } from "../core/result.ts";
import { runInTerminal } from "./play.ts";

const EXAMPLES = `
Examples:
  flotilla scores
  flotilla scores --scores family.txt --json`;

export function declareScoresCommand(program: Command): void {
  program
    .command("scores")
    .description("show the Top 10 of Find the Battleship")
    .option("--scores <FILE>", "the Top 10 file to read")
    .option("--json", "print it as JSON")
    .addHelpText("after", EXAMPLES)
    .action(async ({ scores, json }: { readonly scores?: string; readonly json?: boolean }) => {
      const { ScoreFile } = await import("../terminal/storage/score-file.ts");
      const { drawScores } = await import("../terminal/games/find/score-table.ts");
      await runInTerminal({ plain: true }, async ({ terminal, dataFolder }) => {
        const list = unwrap(new ScoreFile(dataFolder, scores).read((warning) => terminal.warn(warning)));
        if (json) process.stdout.write(`${JSON.stringify(list.entries, null, 2)}\n`);
        else terminal.print((canvas) => drawScores(list, canvas));
      });
    });
}
