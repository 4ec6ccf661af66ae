import { signal } from "@preact/signals";
import { accept, type Result } from "../../../../core/result.ts";
import { type Battleship, battleship } from "../../../../games/battleship/rules/game.ts";
import { CurrentGame } from "../../../../play/current-game.ts";
import { HISTORY_FOLDER } from "../../../../play/storage/game-files.ts";
import type { SavedGame } from "../../../../play/storage/saved-game.ts";
import type { Playback } from "../../../app/playback.ts";
import { showGame } from "../../../app/shown-game.ts";
import { gameHistory, watchStorage } from "../../../app/storage.ts";
import { PACE } from "../pace.ts";

export interface Attempt {
  /** `saved` holds the fleet, and is for saving to a file. */
  readonly game: { readonly saved: SavedGame };
  readonly playback: Playback<Battleship>;
}

/** The one attempt at a daily board or a challenge, which every tab shows. */
export class SoloPlay {
  /** Undefined while it is being looked for. */
  readonly attempt = signal<Result<Attempt> | undefined>(undefined);
  private readonly current = new CurrentGame(gameHistory, battleship);
  private stops: (() => void)[] = [];
  private isClosed = false;

  constructor(private readonly find: () => Promise<Result<SavedGame>>) {}

  async open(): Promise<void> {
    const saved = await this.find();
    if (this.isClosed) return;
    for (const stop of this.stops) stop();
    const game = saved.ok ? this.current.open(saved.value) : saved;
    if (!game.ok) {
      this.attempt.value = game;
      return;
    }
    const { playback, close } = showGame(game.value, PACE);
    // Until this tab fires, another may begin the attempt.
    const unwatch = watchStorage((name = HISTORY_FOLDER) => {
      if (name.startsWith(HISTORY_FOLDER) && game.value.snapshot.view.shots.length === 0) void this.open();
    });
    this.stops = [close, unwatch];
    this.attempt.value = accept({ game: game.value, playback });
  }

  close(): void {
    this.isClosed = true;
    for (const stop of this.stops) stop();
  }
}
