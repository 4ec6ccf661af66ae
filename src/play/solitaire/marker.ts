import { clamp } from "../../core/numbers.ts";
import { itemAt, type Result, refuse } from "../../core/result.ts";
import type { Action, Solitaire, SolitaireView } from "../../games/solitaire/game.ts";
import {
  EMPTY,
  gridOf,
  linesOf,
  type Mark,
  type Marking,
  SHIP,
  WATER,
  withMarking,
} from "../../games/solitaire/puzzle.ts";
import { lineName } from "../../games/solitaire/words.ts";
import type { LiveGame } from "../live-game.ts";

/** A longer wait between two moves was a break, and counts as no more than this. */
const LONGEST_THOUGHT_SECONDS = 600;
const NEXT_MARK: Readonly<Record<string, Mark>> = { [EMPTY]: WATER, [WATER]: SHIP, [SHIP]: EMPTY };

/** What a player does to a puzzle, in either front end. It turns that into moves, and times them. */
export class Marker {
  private countedUpTo: number;

  /** @param now Milliseconds, on a clock that may stand still while the player is away. */
  constructor(
    private readonly game: LiveGame<Solitaire>,
    private readonly now: () => number,
  ) {
    this.countedUpTo = now();
  }

  act(action: Action): Result<unknown> {
    const passed = Math.floor((this.now() - this.countedUpTo) / 1000);
    const played = this.game.play({ actions: [action], seconds: clamp(passed, 0, LONGEST_THOUGHT_SECONDS) });
    // The rest of a second is left for the next move, or quick taps would take no time at all.
    if (played.ok) this.countedUpTo += passed * 1000;
    return played;
  }

  /** From empty to water, to ship, and to empty again. */
  cycle(square: number): Result<unknown> {
    return this.act(markingOf([square], NEXT_MARK[this.view.marks.charAt(square)] ?? EMPTY));
  }

  /** Of several squares, the given ones are left as they are. */
  mark(squares: readonly number[], mark: Mark): Result<unknown> {
    const { puzzle, marks } = this.view;
    const free = squares.filter((square) => puzzle.given[square] === EMPTY);
    const marking = markingOf(free.length > 0 ? free : squares, mark);
    const isSame = free.length > 0 && withMarking(marks, marking) === marks;
    return isSame ? refuse("same-marks", "That would change nothing.") : this.act(marking);
  }

  /** Makes water of a line's empty squares. */
  fill(line: number): Result<unknown> {
    const { puzzle, marks } = this.view;
    const water = itemAt(linesOf(gridOf(puzzle)), line).filter((square) => marks[square] === EMPTY);
    return water.length > 0
      ? this.act({ water })
      : refuse("line-full", "{line} has no empty square.", { line: lineName(puzzle, line) });
  }

  clearAll(): Result<unknown> {
    return this.mark([...Array.from(this.view.marks).keys()], EMPTY);
  }

  private get view(): SolitaireView {
    return this.game.snapshot.view;
  }
}

export function markingOf(squares: readonly number[], mark: Mark): Marking {
  return mark === SHIP ? { ships: squares } : mark === WATER ? { water: squares } : { empty: squares };
}
