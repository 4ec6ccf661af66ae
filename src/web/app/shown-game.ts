import type { GameTypes } from "../../core/game.ts";
import type { LocalGame } from "../../play/local-game.ts";
import { fileNameOf } from "../../play/storage/game-files.ts";
import { notify } from "../ui/notices.tsx";
import { type Pace, Playback } from "./playback.ts";
import { askToPersist, gameHistory, watchStorage } from "./storage.ts";

/** How long another tab that has moved is given to bring the computer's reply. It may have been closed. */
const WAIT_FOR_OTHER_TAB = 3000;

export interface ShownGame<Types extends GameTypes> {
  readonly playback: Playback<Types>;
  close(): void;
}

/** Plays out a game of this device on the screen, in step with the other tabs that have it open. */
export function showGame<Types extends GameTypes>(
  game: LocalGame<Types>,
  pace: Pace<Types> = {},
): ShownGame<Types> {
  const playback = new Playback(game, pace);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stops = [
    game.subscribe(({ failure, isPractice }) => {
      if (failure) notify(failure);
      if (game.record.moves.length > 0 && !isPractice) askToPersist();
    }),
    watchStorage((name = fileNameOf(game.saved.id)) => {
      if (name !== fileNameOf(game.saved.id)) return;
      game.followOtherWindow();
      clearTimeout(timer);
      timer = setTimeout(() => game.goOn(), WAIT_FOR_OTHER_TAB);
    }),
  ];
  game.goOn();
  if (!game.record.practice) void gameHistory.tidy(game.saved.id);
  return {
    playback,
    close() {
      for (const stop of stops) stop();
      clearTimeout(timer);
      playback.close();
    },
  };
}
