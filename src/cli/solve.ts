import type { Command } from "commander";

const EXAMPLES = `
A puzzle lists the fleet, each row with its number, and the columns' numbers:
  fleet: 3 2 2 1 1 1
  . . . . . .  4      .        empty
  . . . . . v  1      ~        water
  . . . . . .  2      o        a ship of one square
  . . . . . .  2      < > ^ v  a ship's left, right, top and bottom ends
  . . . . . .  0      #        a middle
  . . o . . .  1      x        a piece of unknown shape
  3 1 3 0 1 2         ?        a hidden number

Examples:
  flotilla solve puzzle.txt
  flotilla solitaire --grade hard --print | flotilla solve --json`;

export function declareSolveCommand(program: Command): void {
  program
    .command("solve")
    .description("solve a puzzle of Battleship Solitaire, and explain every step")
    .argument("[FILE]", "the puzzle; standard input without it")
    .option("--count", "count all its solutions")
    .option("--json", "print the solution and the steps as JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (file: string | undefined, options: { count?: boolean; json?: boolean }) => {
      const { printSolution } = await import("./print-solution.ts");
      await printSolution(file === "-" ? undefined : file, options);
    });
}
