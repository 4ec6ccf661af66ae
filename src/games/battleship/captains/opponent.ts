import type { Cell } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import { drawFleetBy } from "../opponents/fleet-kinds.ts";
import type { Habits } from "../opponents/habits.ts";
import { opponentFor } from "../opponents/levels.ts";
import { scoreOf } from "../opponents/normal.ts";
import { bestCells, Opponent } from "../opponents/opponent.ts";
import type { Fleet } from "../rules/fleet.ts";
import { cellsMarked, type Position } from "../rules/position.ts";
import type { Rules } from "../rules/rules.ts";
import { narrowsHiding } from "./habits.ts";
import type { Captain } from "./roster.ts";

/** Later than any square that a habit ranks. */
const UNRANKED = 1000;

/** A level with a captain's habit and lapses. Like any level, it is given only the position. */
export class CaptainOpponent extends Opponent {
  private readonly level: Opponent;

  /** @param learnt What is known of the player, which only level `expert` uses. */
  constructor(
    private readonly captain: Captain,
    learnt?: Habits,
  ) {
    super();
    this.level = opponentFor(captain.level, learnt);
  }

  override hide(rules: Rules, random: Random): Fleet {
    const { habit } = this.captain;
    if (!narrowsHiding(habit)) return this.level.hide(rules, random);
    const { allows = () => true, keepsApart = false } = habit;
    return drawFleetBy((hull, size) => Number(allows(hull, size)), keepsApart, rules, random);
  }

  aim(position: Position, shots: number, random: Random): Cell[] {
    const { habit, lapses } = this.captain;
    const untried = cellsMarked(position.marks, "untouched");
    // Not even a lapse fires where the rules allow no ship.
    const rankOf = (cell: Cell): number =>
      scoreOf(position, cell) < 0
        ? UNRANKED + 1
        : (habit.searchRank?.(cell, position.marks.length) ?? UNRANKED);
    const isSearching = cellsMarked(position.marks, "hit").length === 0;
    const isByHabit = isSearching && untried.some((cell) => rankOf(cell) < UNRANKED);
    return isByHabit || random.fraction() < lapses
      ? bestCells(untried, shots, (cell) => -rankOf(cell), random)
      : this.level.aim(position, shots, random);
  }
}
