// `flotilla history`: a table in plain text, and on a full screen a list to continue, review, delete or restore from.

import { clamp } from "../core/numbers.ts";
import { accept, itemAt, type Result, refuseWith } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { makeSharedLink } from "../online/shared-link.ts";
import { HistoryList, type HistoryRow } from "../play/history-rows.ts";
import { deletionsDocument } from "../play/storage/documents.ts";
import { DAYS_TO_RESTORE } from "../play/storage/history.ts";
import { routeOf } from "../play/storage/saved-game.ts";
import type { Summary } from "../play/storage/summary.ts";
import type { Context } from "./context.ts";
import { LocalPlay } from "./local-play.ts";
import { replay } from "./replay.ts";
import { loadTerminalGame } from "./screen.ts";
import { stepsThroughList } from "./ui/cursor.ts";
import { leavingCommand } from "./ui/dialogue.ts";
import { padded, wrapped } from "./ui/layout.ts";
import { STYLES } from "./ui/paint.ts";
import { type Canvas, type Frame, Interruption, type Key } from "./ui/terminal.ts";
import { withProgress } from "./ui/with-progress.ts";

const PAGE = 16;
const WIDTH = 78;
const EMPTY = "No games yet. Every game that you make a move in is kept here.";
const NONE_DELETED = `No game has been deleted in the last ${DAYS_TO_RESTORE} days.`;
const ACTIONS = ["continue", "review", "delete", "deleted", "restore", "undo", "back"] as const;
const HELP = {
  rules: ["Every game that has had a move, newest first. The arrow keys choose one."],
  answers: [
    ["continue", "go on with the game, or return to a friend's match"],
    ["review", "step through the game; an unfinished one keeps its secrets"],
    ["delete", "delete the game, and take its result out of the tally"],
    ["undo", "bring back the game that was deleted last"],
    ["deleted", `list the games that can be restored, for ${DAYS_TO_RESTORE} days`],
    ["restore", "bring back a game of that list"],
    ["back", "leave the history; so does Esc"],
  ] as const,
};

export async function readList({ terminal, history }: Context): Promise<HistoryList> {
  await history.tidy();
  return withProgress(terminal, "History", "Reading your games", (onProgress) =>
    HistoryList.read(history, { onProgress }),
  );
}

/** The games a page at a time, so that the first appear at once however many there are. */
export async function* pagesOf(context: Context, showsDeleted: boolean): AsyncGenerator<HistoryRow[]> {
  const list = await readList(context);
  const games = showsDeleted ? list.deleted : list.kept;
  for (let first = 0; first < games.length; first += PAGE) yield list.rows(games.slice(first, first + PAGE));
}

export async function showHistory(context: Context, showsDeleted = false): Promise<void> {
  const { terminal } = context;
  if (terminal.isFullScreen) return new HistoryScreen(context, showsDeleted).run();
  let advice = [showsDeleted ? NONE_DELETED : EMPTY];
  for await (const rows of pagesOf(context, showsDeleted)) {
    terminal.print(() =>
      rows
        .map((row) => [row.id, lineOf(row), linkOf(row), row.note].filter(Boolean).join("  "))
        .map(printable),
    );
    advice = showsDeleted
      ? ["", "To restore: flotilla history --restore ID"]
      : [
          "",
          "To continue: flotilla GAME --open ID, or flotilla join LINK",
          "To review: flotilla replay ID",
          "To delete: flotilla history --delete ID",
        ];
  }
  terminal.print(() => advice);
}

/** @returns What to tell the player. */
export function deleteGame({ history }: Context, row: HistoryRow): Result<string> {
  if (history.isDeleted(row.id)) return accept(`${nameOfGame(row)} is deleted already.`);
  history.delete(row.id);
  if (!history.storage.isSaved(deletionsDocument.name))
    return refuseWith(`${nameOfGame(row)} could not be deleted.`);
  return accept(`${nameOfGame(row)} is deleted. To restore it: flotilla history --restore ${row.id}`);
}

export function restoreGame({ history }: Context, row: HistoryRow): Result<string> {
  if (!history.isDeleted(row.id)) return accept(`${nameOfGame(row)} is in the history already.`);
  history.restore(row.id);
  if (!history.storage.isSaved(deletionsDocument.name))
    return refuseWith(`${nameOfGame(row)} could not be restored.`);
  return accept(`${nameOfGame(row)} is restored.`);
}

function nameOfGame({ id, title, details }: HistoryRow): string {
  return printable(`The game ${id} (${[title, details].filter(Boolean).join(", ")})`);
}

/** What `flotilla join` takes for a game that was played with someone. A challenge does not keep its page, so it is a code. */
function linkOf({ link, saved }: HistoryRow): string | undefined {
  return saved?.challenge ? makeSharedLink(undefined, `#/${routeOf(saved)}`) : link;
}

function lineOf({ started, title, result, details }: HistoryRow): string {
  // Shifted so that its ISO form reads as the local time.
  const local = started && new Date(Date.parse(started) - new Date(started).getTimezoneOffset() * 60_000);
  const date = local ? local.toISOString().slice(0, 16).replace("T", " ") : "earlier";
  return `${padded(date, 18)}${padded(title, 21)}${padded(printable(result), 12)}  ${printable(details)}`;
}

class HistoryScreen {
  private games: readonly Summary[] = [];
  private index = 0;

  constructor(
    private readonly context: Context,
    private readonly showsDeleted: boolean,
  ) {}

  async run(): Promise<void> {
    const { dialogue } = this.context;
    let list = await readList(this.context);
    for (;;) {
      dialogue.offer(() => HELP, []);
      this.games = this.showsDeleted ? list.deleted : list.kept;
      this.index = clamp(this.index, 0, this.games.length - 1);
      const first = this.index - (this.index % PAGE);
      const rows = await list.rows(this.games.slice(first, first + PAGE));
      const chosen = rows[this.index - first];
      const turn = new AbortController();
      const press = (key: Key): string | undefined => {
        this.index += stepsThroughList(key, PAGE);
        if (key === "escape") return "back";
        turn.abort();
        return undefined;
      };
      try {
        const action = await dialogue.choose((canvas) => this.draw(rows, chosen, canvas), ACTIONS, {
          press,
          signal: turn.signal,
        });
        if (action === "back") return;
        const [row] = action === "undo" ? await list.rows(list.deleted.slice(0, 1)) : [chosen];
        if (action === "deleted") await new HistoryScreen(this.context, true).run();
        else if (row) await dialogue.explain(await this.act(action, row));
        else
          await dialogue.explain(
            refuseWith(action === "undo" ? NONE_DELETED : "There is no game to choose."),
          );
      } catch (error) {
        if (!Interruption.is(error, "news") && !Interruption.is(error, "menu")) throw error;
      }
      if (!turn.signal.aborted) list = await readList(this.context);
    }
  }

  private draw(rows: readonly HistoryRow[], chosen: HistoryRow | undefined, { paint }: Canvas): Frame {
    const lines = rows.map((row) => {
      const line = padded(itemAt(wrapped(lineOf(row), WIDTH - 2), 0).replace(/ ·$/, ""), WIDTH - 2);
      return row === chosen ? paint(STYLES.cursor, `› ${line}`) : `  ${line}`;
    });
    const { showsDeleted, games } = this;
    const usual = chosen?.outcome === "unfinished" || chosen?.saved?.challenge ? "continue" : "review";
    const [prompt, preset, keys] = showsDeleted
      ? ["Restore or review", "restore", "Enter restore   review"]
      : ["Continue, review or delete", usual, "Enter open   review   delete   deleted"];
    return {
      title: showsDeleted ? "Deleted games" : "History",
      status: chosen && `${this.index + 1} of ${games.length}`,
      body: ["", ...(games.length > 0 ? lines : [showsDeleted ? NONE_DELETED : EMPTY])],
      caption: chosen && `Its id is ${chosen.id}. ${chosen.note ?? ""}`,
      captionTone: "faint",
      prompt: chosen ? prompt : "Enter goes back",
      preset: chosen ? preset : "back",
      keys: `↑ ↓ ← → choose   ${keys}   Esc back   ? help`,
    };
  }

  private async act(
    action: "continue" | "review" | "delete" | "restore" | "undo",
    row: HistoryRow,
  ): Promise<Result<unknown>> {
    const { context } = this;
    if (action === "review") return this.attempt(() => replay(context, row.id));
    if (action === "continue") return this.continue(row);
    const done = action === "delete" ? deleteGame(context, row) : restoreGame(context, row);
    if (done.ok)
      context.terminal.say(
        action === "delete" ? `${nameOfGame(row)} is deleted. Type undo to restore it.` : done.value,
      );
    return done;
  }

  private async continue(row: HistoryRow): Promise<Result<unknown>> {
    const { saved, note } = row;
    if (!saved) return refuseWith(note ?? "This version of Flotilla does not have that game.");
    const link = linkOf(row);
    if (link) {
      const activity = (await import("./links.ts")).activityAt(link);
      return activity.ok ? this.attempt(() => activity.value(this.context)) : activity;
    }
    const entry = await loadTerminalGame(saved.game);
    const options = { open: saved.id, commands: [leavingCommand("menu", "go back to the history")] };
    return this.attempt(() => new LocalPlay(this.context, entry, options).run());
  }

  /** A game that cannot be opened leaves the list on the screen, with the reason. */
  private async attempt(open: () => Promise<void>): Promise<Result<unknown>> {
    try {
      return accept(await open());
    } catch (error) {
      // Any other kind of error is an interruption, or a fault in the program.
      if (!(error instanceof Error) || error.constructor !== Error) throw error;
      return refuseWith(error.message);
    }
  }
}
