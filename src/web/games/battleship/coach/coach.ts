import { effect, signal, untracked } from "@preact/signals";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import type { Cell } from "../../../../core/grid.ts";
import { listed, percent } from "../../../../core/text.ts";
import type { Odds } from "../../../../games/battleship/odds/odds.ts";
import { chanceAt, likeliestFirst } from "../../../../games/battleship/rules/position.ts";
import { positionOf } from "../../../../games/battleship/rules/view.ts";
import type { Remark } from "../../../ui/remark.ts";
import type { Playback } from "../playback.ts";
import { OddsFeed } from "../worker/odds-feed.ts";

/** Hints and the heat map. It works from the view on the screen, so it knows no more than the player. */
export class Coach {
  private readonly feed = new OddsFeed();
  /** The scene in which the heat map was switched on: it does not carry over to another game or player. */
  private readonly heatScene = signal<number | undefined>(undefined);
  /** A hint is for one board of marks, and goes when that changes. */
  private readonly request = signal<{ marks: unknown; remark: Remark } | undefined>(undefined);
  private stop: (() => void) | undefined;

  /** @param onHelp Called whenever the player takes help. */
  constructor(
    private readonly playback: Playback,
    private readonly onHelp: () => void,
  ) {}

  get isHeatMapOn(): boolean {
    return this.heatScene.value === this.playback.scene;
  }

  get heatMap(): Odds | undefined {
    return this.isHeatMapOn ? this.feed.latest : undefined;
  }

  /** The best squares for this turn, once a hint has been asked for. */
  get hinted(): Cell[] {
    const { view } = this.playback;
    const odds = this.isHintWanted ? this.feed.of(positionOf(view)) : undefined;
    if (!odds?.ok) return [];
    return likeliestFirst(view.enemy.marks, odds.value.chances).slice(0, view.shotsDue);
  }

  open(): void {
    this.stop = effect(() => {
      if (!this.isHeatMapOn && !this.isHintWanted) return;
      const position = positionOf(this.playback.view);
      this.feed.want(position);
      const odds = this.feed.of(position);
      const remark = this.isHintWanted ? this.request.value?.remark : undefined;
      if (odds) untracked(() => remark?.say(odds.ok ? this.tellHint(odds.value) : odds.reason));
    });
  }

  close(): void {
    this.stop?.();
    this.feed.close();
  }

  hint(remark: Remark): void {
    this.playback.catchUp();
    this.onHelp();
    this.request.value = { marks: this.playback.view.enemy.marks, remark };
  }

  toggleHeatMap(): void {
    if (!this.isHeatMapOn) this.onHelp();
    this.heatScene.value = this.isHeatMapOn ? undefined : this.playback.scene;
  }

  private get isHintWanted(): boolean {
    return this.request.value?.marks === this.playback.view.enemy.marks;
  }

  private tellHint(odds: Odds): string {
    const squares = this.hinted.map(
      (cell) => `${makeCoordinate(cell)} (${percent(chanceAt(odds.chances, cell))})`,
    );
    return `The ${odds.exact ? "" : "estimated "}best chance of a hit is at ${listed(squares)}.`;
  }
}
