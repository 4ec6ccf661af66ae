import { signal } from "@preact/signals";
import { type Game, type GameTypes, PLAYER } from "../../core/game.ts";
import { accept, type Result, refuseWith } from "../../core/result.ts";
import { CurrentGame } from "../../play/current-game.ts";
import { HISTORY_FOLDER } from "../../play/storage/game-files.ts";
import type { SavedGame } from "../../play/storage/saved-game.ts";
import { tellNotLoaded } from "../ui/lazy.tsx";
import type { Pace, Playback } from "./playback.ts";
import { showGame } from "./shown-game.ts";
import { gameHistory, watchStorage } from "./storage.ts";

export interface Attempt<Types extends GameTypes> {
  /** `saved` holds any secrets, and is for saving to a file. */
  readonly game: { readonly saved: SavedGame };
  readonly playback: Playback<Types>;
}

/** The one attempt at a daily game or a challenge, which every tab shows. */
export class AttemptPlay<Types extends GameTypes> {
  /** Undefined while it is being looked for. */
  readonly attempt = signal<Result<Attempt<Types>> | undefined>(undefined);
  private readonly current: CurrentGame<Types>;
  private stops: (() => void)[] = [];
  private isClosed = false;

  constructor(
    rules: Game<Types>,
    private readonly find: () => Promise<Result<SavedGame>>,
    private readonly pace?: Pace<Types>,
  ) {
    this.current = new CurrentGame(gameHistory, rules);
  }

  /** Whether the player has made a move. */
  get isBegun(): boolean {
    return this.current.game?.record.moves.some(({ seat }) => seat === PLAYER) ?? false;
  }

  async open(): Promise<void> {
    const saved = await this.find().catch((error: unknown) => {
      console.error(error);
      return refuseWith(tellNotLoaded());
    });
    // The player may have made a first move meanwhile.
    if (this.isClosed || this.isBegun) return;
    for (const stop of this.stops) stop();
    const game = saved.ok ? this.current.open(saved.value) : saved;
    if (!game.ok) {
      this.attempt.value = game;
      return;
    }
    const { playback, close } = showGame(game.value, this.pace);
    // Until this tab moves, another may begin the attempt.
    const unwatch = watchStorage((name = HISTORY_FOLDER) => {
      if (name.startsWith(HISTORY_FOLDER) && !this.isBegun) void this.open();
    });
    this.stops = [close, unwatch];
    this.attempt.value = accept({ game: game.value, playback });
  }

  close(): void {
    this.isClosed = true;
    for (const stop of this.stops) stop();
  }
}
