import type { MatchDetails } from "../../../core/record.ts";
import { EasyOpponent } from "../../../games/battleship/opponents/easy.ts";
import { HABITS_NAME, Habits, habitsFormat } from "../../../games/battleship/opponents/habits.ts";
import { NormalOpponent } from "../../../games/battleship/opponents/normal.ts";
import type { BattleshipMove } from "../../../games/battleship/rules/state.ts";
import { chooseMove } from "../../../games/battleship/rules/turns.ts";
import type { BattleshipView } from "../../../games/battleship/rules/view.ts";
import { Stored } from "../../app/storage.ts";
import { afterPaint } from "../../ui/after-paint.ts";
import { notify } from "../../ui/notices.tsx";
import { Thinker } from "./worker/thinker.ts";

/** What `expert` has learnt of the player on this device. */
export const habits = new Stored(HABITS_NAME, habitsFormat, Habits.none);

/** The computer's seat. It is given views only. The two quick levels think in the page, and the others in a worker. */
export class Computer {
  private readonly thinker = new Thinker();
  /** The view that it is thinking about. An answer about any other is stale. */
  private pondered: BattleshipView | undefined;
  private putOff: (() => void) | undefined;

  /** It starts to think once the player's own shot is on the screen, unless it is hurried. */
  consider(view: BattleshipView, details: MatchDetails, play: (move: BattleshipMove) => void): void {
    if (this.pondered) return;
    this.pondered = view;
    this.putOff = () =>
      this.think(view, details, (move) => {
        if (this.pondered !== view) return;
        this.pondered = undefined;
        play(move);
      });
    afterPaint(() => this.hurry());
  }

  hurry(): void {
    const { putOff } = this;
    this.putOff = undefined;
    putOff?.();
  }

  /** Drops the move that it is thinking about. */
  interrupt(): void {
    this.pondered = undefined;
    this.putOff = undefined;
  }

  close(): void {
    this.interrupt();
    this.thinker.close();
  }

  private think(
    view: BattleshipView,
    { seed, practice }: MatchDetails,
    answer: (move: BattleshipMove) => void,
  ): void {
    const level = view.opponent;
    if (level !== "hard" && level !== "expert") {
      answer(chooseMove(level === "easy" ? new EasyOpponent() : new NormalOpponent(), view, seed));
      return;
    }
    const known = habitsFormat.make(practice ? Habits.none : habits.value);
    this.thinker.ask("move", { level, habits: known, view, seed }, (move) => {
      if (!move.ok) notify(`${move.reason} The computer plays at level normal until it can be.`);
      answer(move.ok ? move.value : chooseMove(new NormalOpponent(), view, seed));
    });
  }
}
