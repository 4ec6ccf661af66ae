import { type Command, Option } from "commander";
import { quoted } from "../core/text.ts";
import { deleteGame } from "../play/history-list.ts";
import type { Context, TerminalOptions } from "../terminal/context.ts";
import { pagesOf, showHistory } from "../terminal/history.ts";
import { runInTerminal, withTerminalOptions } from "./play.ts";

interface HistoryOptions extends TerminalOptions {
  readonly json?: boolean;
  readonly delete?: string;
}

const EXAMPLES = `
Examples:
  flotilla history
  flotilla replay mjl3k2x9f4a7
  flotilla battleship --open mjl3k2x9f4a7
  flotilla history --delete mjl3k2x9f4a7`;

export function declareHistoryCommand(program: Command): void {
  const command = program
    .command("history")
    .description("list every game that you have played, to continue, review or delete")
    .option("--json", "print the list as JSON")
    .addOption(new Option("--delete <ID>", "delete a game").conflicts("json"));
  withTerminalOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(({ json, delete: id, ...options }: HistoryOptions) => {
      if (id !== undefined) return runInTerminal({ plain: true }, (context) => deleteById(context, id));
      return json ? runInTerminal({ plain: true }, printJson) : runInTerminal(options, showHistory);
    });
}

async function printJson(context: Context): Promise<void> {
  const games = [];
  for await (const rows of pagesOf(context))
    games.push(...rows.map(({ id, game, outcome, started }) => ({ id, game, outcome, started })));
  console.log(JSON.stringify(games, null, 2));
}

async function deleteById({ history, terminal }: Context, id: string): Promise<void> {
  const isKept = async (): Promise<boolean> => (await history.ids()).includes(id);
  if (!(await isKept())) throw new Error(`The history has no game with the id ${quoted(id)}.`);
  await deleteGame(history, id);
  if (await isKept()) throw new Error(`The game ${id} could not be deleted.`);
  terminal.say(`The game ${id} is deleted.`);
}
