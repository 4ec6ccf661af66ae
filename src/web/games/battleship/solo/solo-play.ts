import { signal } from "@preact/signals";
import { accept, type Result } from "../../../../core/result.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import type { Opened } from "../../../../play/solo/open.ts";
import { nameOf } from "../../../../play/storage/history.ts";
import { Playback } from "../../../app/playback.ts";
import { askToPersist, gameHistory, watchStorage } from "../../../app/storage.ts";
import { PACE } from "../pace.ts";

export interface Attempt extends Opened {
  readonly playback: Playback<Battleship>;
}

/** The one attempt at a daily board or a challenge, which every tab shows. */
export class SoloPlay {
  /** Undefined while it is being looked for. */
  readonly attempt = signal<Result<Attempt> | undefined>(undefined);
  private stops: (() => void)[] = [];
  private isClosed = false;

  constructor(private readonly find: () => Promise<Result<Opened>>) {}

  async open(): Promise<void> {
    const found = await this.find();
    if (this.isClosed) return;
    for (const stop of this.stops) stop();
    this.attempt.value = found.ok ? accept(this.show(found.value)) : found;
    await gameHistory.archiveOlderGames();
  }

  close(): void {
    this.isClosed = true;
    for (const stop of this.stops) stop();
  }

  private show({ game, friend }: Opened): Attempt {
    const playback = new Playback(game, PACE);
    const follow = (name?: string): void => {
      if (name === nameOf(game.saved.id)) game.followOtherWindow();
      // Until this tab fires, another may begin the attempt.
      else if (game.snapshot.view.shots.length === 0) void this.open();
    };
    this.stops = [() => playback.close(), game.subscribe(askToPersist), watchStorage(follow)];
    return { game, friend, playback };
  }
}
