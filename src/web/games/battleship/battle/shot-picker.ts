import { batch, signal } from "@preact/signals";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import { mayMove } from "../../../../core/game.ts";
import { type Cell, sameCell } from "../../../../core/grid.ts";
import { accept, type Result, refuse } from "../../../../core/result.ts";
import { counted } from "../../../../core/text.ts";
import { whyTried } from "../../../../games/battleship/rules/board.ts";
import { markAt } from "../../../../games/battleship/rules/position.ts";
import { announce } from "../../../ui/announcer.tsx";
import type { Remark } from "../../../ui/remark.ts";
import type { Table } from "../table.ts";

/** Turns the player's choices on the enemy's board into shots, or into the marks of a salvo. */
export class ShotPicker {
  /** The squares marked for the next salvo. */
  readonly marked = signal<readonly Cell[]>([]);

  constructor(
    private readonly table: Table,
    private readonly remark: Remark,
  ) {}

  choose(cell: Cell): void {
    this.attempt(() => {
      const { playback } = this.table;
      const mark = markAt(playback.latest.enemy.marks, cell) ?? "untouched";
      if (mark !== "untouched") return refuse(whyTried(cell, mark));
      playback.catchUpAfterPaint();
      const { status, own, opponent, rules } = playback.latest;
      if (status.over) return accept(undefined);
      if (!own.ready) {
        // Against the computer the first shot starts the game. Two people each say when they are ready.
        const ready =
          opponent === "friend" ? refuse("Place your fleet and press Ready first.") : this.table.ready();
        if (!ready.ok) {
          // Placing goes on, and it works from the view on the screen, so that must not be held back.
          playback.catchUp();
          return ready;
        }
      }
      return rules.firing === "salvo" ? this.toggle(cell) : this.table.fire([cell]);
    });
  }

  fireSalvo(): void {
    this.attempt(() => {
      this.table.playback.catchUpAfterPaint();
      const { shotsDue, status, seat } = this.table.playback.latest;
      const marked = this.marked.value;
      if (!mayMove(status, seat)) return refuse("It is not your turn.");
      if (marked.length < shotsDue)
        return refuse(`Mark ${counted(shotsDue - marked.length, "more square")} first.`);
      const fired = this.table.fire(marked);
      if (fired.ok) this.marked.value = [];
      return fired;
    });
  }

  private toggle(cell: Cell): Result<unknown> {
    const { shotsDue } = this.table.playback.latest;
    const others = this.marked.value.filter((other) => !sameCell(other, cell));
    const isNew = others.length === this.marked.value.length;
    if (isNew && others.length >= shotsDue)
      return refuse("Every shot is marked. Fire the salvo, or unmark a square.");
    this.marked.value = isNew ? [...others, cell] : others;
    announce(
      `${makeCoordinate(cell)} ${isNew ? "marked" : "unmarked"}, ${this.marked.value.length} of ${shotsDue}.`,
    );
    return accept(undefined);
  }

  private attempt(act: () => Result<unknown>): void {
    if (this.table.playback.view.status.over) return;
    batch(() => {
      this.remark.clear();
      const result = act();
      if (!result.ok) this.remark.refuse(result.reason);
    });
  }
}
