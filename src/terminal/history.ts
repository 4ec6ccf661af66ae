// `flotilla history`: a table in plain text, and on a full screen a list to continue, review or delete from.

import { clamp } from "../core/numbers.ts";
import { accept, itemAt, type Result, refuseWith } from "../core/result.ts";
import { printable } from "../core/text.ts";
import { listingOf } from "../play/catalogue.ts";
import { deleteGame, type HistoryRow, readRows } from "../play/history-list.ts";
import type { Context } from "./context.ts";
import { LocalPlay } from "./local-play.ts";
import { replay } from "./replay.ts";
import { loadTerminalGame } from "./screen.ts";
import { stepsThroughList } from "./ui/cursor.ts";
import { leavingCommand } from "./ui/dialogue.ts";
import { padded, wrapped } from "./ui/layout.ts";
import { STYLES } from "./ui/paint.ts";
import { type Canvas, type Frame, Interruption, type Key } from "./ui/terminal.ts";

const PAGE = 16;
const WIDTH = 78;
const EMPTY = "No games yet. Every game that you make a move in is kept here.";
const ACTIONS = ["continue", "review", "delete", "back"] as const;
const HELP = {
  rules: ["Every game that has had a move, newest first. The arrow keys choose one."],
  answers: [
    ["continue", "go on with the game, or return to a friend's match"],
    ["review", "step through the game; an unfinished one keeps its secrets"],
    ["delete", "delete the game, and take its result out of the tally"],
    ["back", "leave the history; so does Esc"],
  ] as const,
};

/** The games a page at a time, so that the first appear at once however many there are. */
export async function* pagesOf({ history }: Context): AsyncGenerator<HistoryRow[]> {
  const ids = await history.ids();
  for (let first = 0; first < ids.length; first += PAGE)
    yield readRows(history, ids.slice(first, first + PAGE));
}

export async function showHistory(context: Context): Promise<void> {
  const { terminal } = context;
  if (terminal.isFullScreen) return new HistoryList(context).run();
  let advice = [EMPTY];
  for await (const rows of pagesOf(context)) {
    terminal.print(() =>
      rows.map((row) => `${row.id}  ${lineOf(row)}${row.link ? `  ${printable(row.link)}` : ""}`),
    );
    advice = ["", "To continue: flotilla GAME --open ID, or flotilla join LINK"];
    advice.push("To review: flotilla replay ID", "To delete: flotilla history --delete ID");
  }
  terminal.print(() => advice);
}

function lineOf({ started, title, result, details }: HistoryRow): string {
  // Shifted so that its ISO form reads as the local time.
  const local = started && new Date(Date.parse(started) - new Date(started).getTimezoneOffset() * 60_000);
  const date = local ? local.toISOString().slice(0, 16).replace("T", " ") : "earlier";
  return `${padded(date, 18)}${padded(title, 21)}${padded(result, 14)}${printable(details)}`;
}

class HistoryList {
  private ids: string[] = [];
  private index = 0;

  constructor(private readonly context: Context) {}

  async run(): Promise<void> {
    const { dialogue, history } = this.context;
    this.ids = await history.ids();
    for (;;) {
      dialogue.offer(() => HELP, []);
      this.index = clamp(this.index, 0, this.ids.length - 1);
      const first = this.index - (this.index % PAGE);
      const rows = await readRows(history, this.ids.slice(first, first + PAGE));
      const chosen = rows.find(({ id }) => id === this.ids[this.index]);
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
        await dialogue.explain(
          chosen ? await this[action](chosen) : refuseWith("There is no game to choose."),
        );
      } catch (error) {
        if (!Interruption.is(error, "news") && !Interruption.is(error, "menu")) throw error;
      }
      if (!turn.signal.aborted) this.ids = await history.ids();
    }
  }

  private draw(rows: readonly HistoryRow[], chosen: HistoryRow | undefined, { paint }: Canvas): Frame {
    const lines = rows.map((row) => {
      const line = padded(itemAt(wrapped(lineOf(row), WIDTH - 2), 0).replace(/ ·$/, ""), WIDTH - 2);
      return row === chosen ? paint(STYLES.cursor, `› ${line}`) : `  ${line}`;
    });
    const preset = chosen && (chosen.outcome === "unfinished" ? "continue" : "review");
    return {
      title: "History",
      status: chosen && `${this.index + 1} of ${this.ids.length}`,
      body: ["", ...(this.ids.length > 0 ? lines : [EMPTY])],
      caption: chosen && `Its id is ${chosen.id}.`,
      captionTone: "faint",
      prompt: chosen ? "Continue, review or delete" : "Enter goes back",
      preset: preset ?? "back",
      keys: "↑ ↓ choose   ← → page   Enter open   review   delete   Esc back   ? help",
    };
  }

  private async continue({ id, game, link }: HistoryRow): Promise<Result<unknown>> {
    if (!listingOf(game)) return refuseWith("This version of Flotilla does not have that game.");
    if (link) {
      const activity = (await import("./games/battleship/online/links.ts")).activityAt(link);
      return activity.ok ? this.attempt(() => activity.value(this.context)) : activity;
    }
    const entry = await loadTerminalGame(game);
    const options = { open: id, commands: [leavingCommand("menu", "go back to the history")] };
    return this.attempt(() =>
      new LocalPlay(this.context, entry.game, entry.screen(this.context, {}), options).run(),
    );
  }

  private review({ id }: HistoryRow): Promise<Result<unknown>> {
    return this.attempt(() => replay(this.context, id));
  }

  private async delete(row: HistoryRow): Promise<Result<unknown>> {
    const { dialogue, history, terminal } = this.context;
    const scene = (): Frame => ({
      title: "History",
      body: ["", lineOf(row).slice(0, WIDTH)],
      prompt: "Delete this game for good? (yes or no)",
      preset: "no",
    });
    if ((await dialogue.choose(scene, ["yes", "no"])) === "yes") {
      await deleteGame(history, row.id);
      terminal.say("The game is deleted.");
    }
    return accept(undefined);
  }

  /** A game that cannot be opened leaves the list on the screen, with the reason. */
  private async attempt(open: () => Promise<void>): Promise<Result<unknown>> {
    try {
      return accept(await open());
    } catch (error) {
      if (error instanceof Interruption || !(error instanceof Error)) throw error;
      return refuseWith(error.message);
    }
  }
}
