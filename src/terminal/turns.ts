import { once } from "node:events";
import type { GameTypes } from "../core/game.ts";
import type { LiveGame, Snapshot } from "../play/live-game.ts";
import type { Context } from "./context.ts";
import type { Screen } from "./screen.ts";
import { Interruption } from "./ui/terminal.ts";

/** Tells what happens in a game and asks for the player's moves, whoever the opponent is, until it is done. */
export async function playTurns<Types extends GameTypes>(
  { dialogue }: Context,
  screen: Screen<Types>,
  game: LiveGame<Types>,
  isDone = (): boolean => game.snapshot.status.over,
): Promise<void> {
  let shown = game.snapshot;
  let news = new AbortController();
  const untold: Snapshot<Types>[] = [];
  const unsubscribe = game.subscribe((snapshot) => {
    untold.push(snapshot);
    news.abort();
  });

  const ask = async (signal: AbortSignal): Promise<void> => {
    const text = await dialogue.ask((canvas) => screen.draw(shown, canvas), {
      press: (key) => screen.press(key, shown),
      signal,
      isDeliberate: shown.isHandover || shown.status.over,
    });
    if (!screen.isTooEarly(shown, text)) return dialogue.explain(await screen.answer(game, text));
    dialogue.putBack(text);
    if (!signal.aborted) await once(signal, "abort");
  };

  try {
    await screen.enter(game);
    for (;;) {
      for (let next = untold.shift(); next; next = untold.shift()) {
        await screen.tell(shown, next);
        shown = next;
      }
      if (shown.failure) throw new Error(shown.failure);
      if (isDone()) return;
      news = new AbortController();
      await (shown.isBusy ? once(news.signal, "abort") : ask(news.signal)).catch((error: unknown) => {
        if (!Interruption.is(error, "news")) throw error;
      });
    }
  } finally {
    unsubscribe();
  }
}
