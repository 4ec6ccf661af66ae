import { batch, computed, type Signal, signal } from "@preact/signals";
import type { GameTypes } from "../../core/game.ts";
import type { LiveGame, Snapshot } from "../../play/live-game.ts";
import { clearAnnouncements } from "../ui/announcer.tsx";
import { LOSS, playSound, WIN } from "../ui/sound.ts";

/** How a game's moves are played out. */
export interface Pace<Types extends GameTypes> {
  /** The milliseconds to wait before showing the next snapshot, given those since the last was shown. */
  pauseBefore?(shown: Snapshot<Types>, next: Snapshot<Types>, elapsed: number): number;
  /** Tells what has just been shown, in words and sound. */
  announce?(before: Snapshot<Types>, after: Snapshot<Types>): void;
}

/** Plays out, at a pace that a person can follow, what has already happened in a game and been saved. */
export class Playback<Types extends GameTypes = GameTypes> {
  /** What was there when the screen was opened or handed over. It was never played out, so it is not animated. */
  first: Snapshot<Types>;
  private readonly current: Signal<Snapshot<Types>>;
  private readonly waiting = signal<readonly Snapshot<Types>[]>([]);
  private readonly newest = computed(() => this.waiting.value.at(-1) ?? this.current.value);
  private readonly newestNotes = computed(() => this.latest.notes);
  private readonly unsubscribe: () => void;
  private timer?: ReturnType<typeof setTimeout>;
  private shownAt = 0;

  constructor(
    readonly game: LiveGame<Types>,
    private readonly pace: Pace<Types>,
  ) {
    this.first = game.snapshot;
    this.current = signal(game.snapshot);
    game.markOutcomeSeen();
    this.unsubscribe = game.subscribe((snapshot) =>
      batch(() => {
        this.waiting.value = [...this.waiting.value, snapshot];
        if (!this.timer) this.playOn();
      }),
    );
  }

  /** What is on the screen, which may be a few moves behind the rules. */
  get shown(): Snapshot<Types> {
    return this.current.value;
  }

  get view(): Types["view"] {
    return this.shown.view;
  }

  /** What the screen is about to show. */
  get next(): Snapshot<Types> | undefined {
    return this.waiting.value[0];
  }

  /** What the screen is catching up with. */
  get latest(): Snapshot<Types> {
    return this.newest.value;
  }

  /** The latest notes. Unlike `latest`, they redraw nothing when a move begins to wait. */
  get notes(): unknown {
    return this.newestNotes.value;
  }

  /** Shows everything at once, so that a quick player never waits. */
  catchUp(): void {
    batch(() => {
      while (this.next) this.showNext();
    });
  }

  close(): void {
    clearTimeout(this.timer);
    this.unsubscribe();
  }

  private playOn(): void {
    for (let next = this.next; next; next = this.next) {
      const pause = this.pace.pauseBefore?.(this.shown, next, performance.now() - this.shownAt) ?? 0;
      if (pause > 0) {
        const land = (): void => {
          this.showNext();
          this.playOn();
        };
        this.timer = setTimeout(() => batch(land), pause);
        return;
      }
      this.showNext();
    }
  }

  private showNext(): void {
    const before = this.shown;
    const [after = before, ...later] = this.waiting.value;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.waiting.value = later;
    this.current.value = after;
    this.shownAt = performance.now();
    if (before.isHandover || after.isHandover) {
      // Nothing of one seat may outlive the handover.
      this.first = after;
      clearAnnouncements();
    } else {
      // The boards change places with the seat, which must not set off their bursts again.
      if (before.seat !== after.seat) this.first = after;
      this.pace.announce?.(before, after);
    }
    if (!after.status.over || before.status.over) return;
    if (after.status.winner !== undefined) playSound(after.status.winner === after.seat ? WIN : LOSS);
    this.game.markOutcomeSeen();
  }
}
