import type { Command } from "commander";
import { inTerminal } from "../terminal/context.ts";
import { loadAim, loadProgress, showProgress } from "../terminal/progress.ts";
import { dataFolder } from "./data-folder.ts";
import { reportOf } from "./stats-json.ts";

const EXAMPLES = `
Examples:
  flotilla stats
  flotilla stats --json`;

export function declareStatsCommand(program: Command): void {
  program
    .command("stats")
    .description("show your wins and losses, personal bests, aim and habits")
    .option("--json", "print them as JSON")
    .addHelpText("after", EXAMPLES)
    .action(({ json }: { readonly json?: boolean }) =>
      inTerminal(dataFolder(), { plain: true }, async (context) => {
        if (!json) return showProgress(context);
        const progress = await loadProgress(context);
        console.log(JSON.stringify(reportOf(progress, await loadAim(context, progress)), null, 2));
      }),
    );
}
