import { batch, type Signal, signal } from "@preact/signals";
import type { Cell } from "../../../core/grid.ts";
import { tellShot } from "../../../games/battleship/rules/narration.ts";
import type { Shot } from "../../../games/battleship/rules/state.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import { afterPaint } from "../../ui/after-paint.ts";
import { announce } from "../../ui/announcer.tsx";
import { LOSS, playSound, WIN } from "../../ui/sound.ts";
import { SHOT_SOUNDS } from "./sounds.ts";

/** From one shot to the enemy's next, in milliseconds: long enough to take the first one in. */
const PAUSE_AFTER = { miss: 600, hit: 750, sunk: 1200 };
const SHORTEST_AIM = 300;
/** Older bursts have long finished. */
const VOLLEYS_ANIMATED = 6;

/** Plays out, at a pace that a person can follow, what has already happened in the rules. */
export class Playback {
  private readonly shown: Signal<BattleshipView>;
  private readonly sights = signal<readonly Cell[]>([]);
  private readonly echoes = signal<readonly Shot[]>([]);
  private readonly jumps = signal(0);
  private waiting: BattleshipView[] = [];
  /** Calls off the pause that the waiting views are held for. */
  private endPause: (() => void) | undefined;
  /** Shots before this one were never played out: they were there when the view was jumped to. */
  private firstLiveShot: number;
  private restUntil = 0;

  constructor(view: BattleshipView) {
    this.shown = signal(view);
    this.firstLiveShot = view.shots.length;
  }

  /** The view on the screen, which may be a few moves behind the rules. */
  get view(): BattleshipView {
    return this.shown.value;
  }

  /** The view that the screen is catching up with. */
  get latest(): BattleshipView {
    return this.waiting.at(-1) ?? this.view;
  }

  /** The player's own shots that have landed, and that the view on the screen does not have yet. */
  get landed(): readonly Shot[] {
    return this.echoes.value;
  }

  /** Where the enemy's next shots are about to land. */
  get incoming(): readonly Cell[] {
    return this.sights.value;
  }

  /** Changes with each jump, so that the screen can drop whatever belonged to the view before. */
  get scene(): number {
    return this.jumps.value;
  }

  /** The shots whose bursts may still be on the screen. */
  get liveShots(): Shot[] {
    const { shots } = this.view;
    const oldest = (shots.at(-1)?.volley ?? 0) - VOLLEYS_ANIMATED;
    return shots.slice(this.firstLiveShot).filter((shot) => shot.volley > oldest);
  }

  /** Shows the view after a move: at once, unless it brings enemy shots, which are aimed first. */
  push(view: BattleshipView): void {
    this.waiting.push(view);
    if (!this.endPause) this.playOn();
    else this.echoes.value = this.newShots(view).filter((shot) => shot.by === view.seat);
  }

  /** Keeps the next frame for the mark of the player's shot alone, so that it comes at once, and then catches up. */
  catchUpAfterPaint(): void {
    this.endPause?.();
    this.endPause = afterPaint(() => this.catchUp());
  }

  /** Catches up with the rules at once, so that a quick player never waits. */
  catchUp(): void {
    batch(() => {
      for (const view of this.cancel()) this.show(view);
    });
  }

  /** Shows a view with no ado, and forgets all that was still to be played. */
  jumpTo(view: BattleshipView): void {
    batch(() => {
      this.cancel();
      this.firstLiveShot = view.shots.length;
      this.shown.value = view;
      this.jumps.value++;
    });
  }

  /** Stops playing, and gives the views that were never shown. */
  cancel(): BattleshipView[] {
    this.endPause?.();
    this.endPause = undefined;
    if (this.echoes.peek().length > 0) this.echoes.value = [];
    if (this.sights.peek().length > 0) this.sights.value = [];
    return this.waiting.splice(0);
  }

  private playOn(): void {
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const incoming = this.newShots(next).filter((shot) => shot.by !== next.seat);
      if (incoming.length > 0) {
        this.sights.value = incoming.map((shot) => shot.cell);
        const timer = setTimeout(
          () => this.land(),
          Math.max(SHORTEST_AIM, this.restUntil - performance.now()),
        );
        this.endPause = () => clearTimeout(timer);
        return;
      }
      this.waiting.shift();
      this.show(next);
    }
  }

  private land(): void {
    batch(() => {
      const [next, ...later] = this.cancel();
      if (next) this.show(next);
      this.waiting = later;
      this.playOn();
    });
  }

  private show(view: BattleshipView): void {
    const shots = this.newShots(view);
    const hasEnded = view.status.over && !this.shown.peek().status.over;
    this.shown.value = view;
    for (const shot of shots) announce(tellShot(view, shot));
    const loudest = (["sunk", "hit", "miss"] as const).find((kind) =>
      shots.some((shot) => shot.outcome === kind),
    );
    if (loudest) {
      playSound(SHOT_SOUNDS[loudest]);
      this.restUntil = performance.now() + PAUSE_AFTER[loudest];
    }
    if (hasEnded) playSound(view.status.winner === view.seat ? WIN : LOSS);
  }

  private newShots(view: BattleshipView): Shot[] {
    return view.shots.slice(this.shown.peek().shots.length);
  }
}
