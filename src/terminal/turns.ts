import { once } from "node:events";
import type { GameTypes } from "../core/game.ts";
import { refuseWith } from "../core/result.ts";
import type { LiveGame, Snapshot } from "../play/live-game.ts";
import type { Context } from "./context.ts";
import type { Screen } from "./screen.ts";
import { Interruption, type Key, type Scene } from "./ui/terminal.ts";

/** A number, which a ship's direction may follow. */
const COLUMN_ALONE = /^\p{Nd}+(?: [a-z]+)?$/iu;

/** Tells what happens in a game and asks for the player's moves, whoever the opponent is, until it is done. */
export async function playTurns<Types extends GameTypes>(
  { dialogue }: Context,
  screen: Screen<Types>,
  game: LiveGame<Types>,
  isDone = (): boolean => game.snapshot.status.over,
  /** Takes the place of the question, where a program plays the seat. It returns once there is news. */
  act?: (news: AbortSignal) => Promise<void>,
): Promise<void> {
  let shown = game.snapshot;
  let news = new AbortController();
  const untold: Snapshot<Types>[] = [];
  const unsubscribe = game.subscribe((snapshot) => {
    untold.push(snapshot);
    news.abort();
  });

  /** A row that was typed alone, and waits for its column. */
  let row: string | undefined;
  let askedSeat = shown.seat;
  const scene: Scene = (canvas) => ({
    ...screen.draw(shown, canvas),
    isBoard: true,
    ...(row && !shown.status.over && { prompt: `Which column of row ${row}`, preset: undefined }),
  });
  const press = (key: Key): string | undefined => {
    row = undefined;
    return screen.press(key, shown);
  };

  const ask = async (signal: AbortSignal): Promise<void> => {
    // Between two people, one Enter too many must not make the other's move.
    const isDeliberate = shown.seat !== askedSeat || shown.isHandover || shown.status.over;
    askedSeat = shown.seat;
    const typed = await dialogue.ask(scene, { press, signal, isDeliberate });
    const text = row && COLUMN_ALONE.test(typed) ? `${row} ${typed}` : typed;
    row = shown.isHandover || shown.status.over ? undefined : screen.loneRowIn(shown, text);
    if (row) return;
    if (text.toLowerCase() === "review" && !shown.status.over)
      return dialogue.explain(refuseWith("The review comes when this game is over."));
    if (!screen.isTooEarly(shown, text)) return dialogue.explain(await screen.answer(game, text));
    dialogue.putBack(text);
    if (!signal.aborted) await once(signal, "abort");
  };

  try {
    await screen.enter(game);
    for (;;) {
      for (let next = untold.shift(); next; next = untold.shift()) {
        await screen.announce(shown, next);
        shown = next;
      }
      if (shown.failure) throw new Error(shown.failure);
      if (isDone()) return;
      news = new AbortController();
      await (shown.isBusy ? once(news.signal, "abort") : (act ?? ask)(news.signal)).catch(
        (error: unknown) => {
          if (!Interruption.is(error, "news")) throw error;
        },
      );
    }
  } finally {
    unsubscribe();
  }
}
