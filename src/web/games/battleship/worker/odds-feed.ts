import { signal } from "@preact/signals";
import type { Result } from "../../../../core/result.ts";
import type { Odds } from "../../../../games/battleship/odds/odds.ts";
import type { Position } from "../../../../games/battleship/rules/position.ts";
import { Thinker } from "./thinker.ts";

interface Answer {
  readonly key: string;
  readonly odds: Result<Odds>;
}

/** The odds of a position that keeps changing. Positions that come and go while the worker is busy are skipped. */
export class OddsFeed {
  private readonly thinker = new Thinker();
  private readonly answer = signal<Answer | undefined>(undefined);
  private wanted: Position | undefined;
  private isBusy = false;

  /** The latest odds. They may be a moment old, which is better than a heat map that blinks. */
  get latest(): Odds | undefined {
    const odds = this.answer.value?.odds;
    return odds?.ok ? odds.value : undefined;
  }

  /** The odds of just this position, or undefined until they are worked out. */
  of(position: Position): Result<Odds> | undefined {
    const answer = this.answer.value;
    return answer?.key === JSON.stringify(position) ? answer.odds : undefined;
  }

  want(position: Position): void {
    this.wanted = position;
    const key = JSON.stringify(position);
    if (this.isBusy || this.answer.peek()?.key === key) return;
    this.isBusy = true;
    this.thinker.ask("odds", position, (answer) => {
      this.isBusy = false;
      this.answer.value = { key, odds: answer.ok ? answer.value : answer };
      if (this.wanted) this.want(this.wanted);
    });
  }

  close(): void {
    this.thinker.close();
  }
}
