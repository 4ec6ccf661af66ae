import { type Command, Option } from "commander";
import { unwrap } from "../core/result.ts";
import { quoted } from "../core/text.ts";
import { DAYS_TO_RESTORE } from "../play/storage/history.ts";
import type { Context, TerminalOptions } from "../terminal/context.ts";
import { deleteGame, pagesOf, readList, restoreGame, showHistory } from "../terminal/history.ts";
import { runInTerminal, withTerminalOptions } from "./play.ts";

interface HistoryOptions extends TerminalOptions {
  readonly json?: boolean;
  readonly deleted?: boolean;
  readonly delete?: string;
  readonly restore?: string;
}

const EXAMPLES = `
Examples:
  flotilla history
  flotilla replay mjl3k2x9f4a7
  flotilla battleship --open mjl3k2x9f4a7
  flotilla history --delete mjl3k2x9f4a7
  flotilla history --restore mjl3k2x9f4a7`;

export function declareHistoryCommand(program: Command): void {
  const command = program
    .command("history")
    .description("list every game that you have played, to continue, review or delete")
    .option("--json", "print the list as JSON")
    .option("--deleted", "list the deleted games that can be restored")
    .addOption(new Option("--delete <ID>", "delete a game").conflicts(["json", "deleted", "restore"]))
    .addOption(
      new Option(
        "--restore <ID>",
        `bring back a game, within ${DAYS_TO_RESTORE} days of deleting it`,
      ).conflicts(["json", "deleted"]),
    );
  withTerminalOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(({ json, deleted = false, delete: toDelete, restore, ...options }: HistoryOptions) => {
      const id = toDelete ?? restore;
      if (id !== undefined)
        return runInTerminal({ plain: true }, (context) =>
          actOn(context, id, toDelete === undefined ? restoreGame : deleteGame),
        );
      if (json) return runInTerminal({ plain: true }, (context) => printJson(context, deleted));
      return runInTerminal(options, (context) => showHistory(context, deleted));
    });
}

async function printJson(context: Context, showsDeleted: boolean): Promise<void> {
  const games = [];
  for await (const rows of pagesOf(context, showsDeleted))
    games.push(...rows.map(({ id, game = null, outcome, started }) => ({ id, game, outcome, started })));
  console.log(JSON.stringify(games, null, 2));
}

async function actOn(context: Context, id: string, act: typeof deleteGame): Promise<void> {
  const list = await readList(context);
  const [row] = await list.rows([...list.kept, ...list.deleted].filter((summary) => summary.id === id));
  if (row) return context.terminal.say(unwrap(act(context, row)));
  if (context.history.isDeleted(id))
    throw new Error(`The game ${id} was deleted over ${DAYS_TO_RESTORE} days ago, and is gone for good.`);
  throw new Error(`The history has no game with the id ${quoted(id)}.`);
}
