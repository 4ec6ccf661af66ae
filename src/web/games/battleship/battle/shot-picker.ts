import { batch } from "@preact/signals";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import { mayMove } from "../../../../core/game.ts";
import { type Cell, sameCell } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { accept, type Result, refuseWith } from "../../../../core/result.ts";
import { alreadyTried } from "../../../../games/battleship/rules/board.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { markAt } from "../../../../games/battleship/rules/position.ts";
import type { Playback } from "../../../app/playback.ts";
import { announce } from "../../../ui/announcer.tsx";
import type { Remark } from "../../../ui/remark.ts";
import { changeNotes, notesOf } from "../notes.ts";
import { getReady } from "../preferences.ts";

/** Turns the player's choices on the enemy's board into shots, or into the marks of a salvo. */
export class ShotPicker {
  constructor(
    private readonly playback: Playback<Battleship>,
    private readonly remark: Remark,
  ) {}

  /** The squares marked for the next salvo. After the loss of a ship, the latest marks give way. */
  get marked(): Cell[] {
    const { enemy, shotsDue } = this.playback.view;
    return notesOf(this.playback)
      .marked.filter((cell) => markAt(enemy.marks, cell) === "untouched")
      .slice(0, shotsDue);
  }

  choose(cell: Cell): void {
    this.attempt(() => {
      const { game } = this.playback;
      const { own, enemy, opponent, rules } = game.snapshot.view;
      const tried = alreadyTried(enemy.marks, cell);
      if (tried) return tried;
      // Against the computer the first shot starts the game. Two people each say when they are ready.
      if (!own.ready && opponent === "friend")
        return refuseWith(t("Place your fleet and press Ready first."));
      const ready = own.ready ? undefined : getReady(game);
      if (ready?.ok === false) return ready;
      return rules.firing === "salvo" ? this.toggle(cell) : game.play({ type: "fire", cells: [cell] });
    });
  }

  fireSalvo(): void {
    this.attempt(() => {
      const { marked, playback } = this;
      const { shotsDue, status, seat } = playback.latest.view;
      if (!mayMove(status, seat)) return refuseWith(t("It is not your turn."));
      const squares = shotsDue - marked.length;
      if (squares > 0)
        return refuseWith(
          t("Mark {squares, plural, one {# more square} other {# more squares}} first.", { squares }),
        );
      return playback.game.play({ type: "fire", cells: marked });
    });
  }

  private toggle(cell: Cell): Result<unknown> {
    const { shotsDue } = this.playback.latest.view;
    const others = this.marked.filter((other) => !sameCell(other, cell));
    const isNew = others.length === this.marked.length;
    if (isNew && others.length >= shotsDue)
      return refuseWith(t("Every shot is marked. Fire the salvo, or unmark a square."));
    const marked = isNew ? [...others, cell] : others;
    changeNotes(this.playback, { marked });
    const [square, count] = [makeCoordinate(cell), marked.length];
    announce(
      isNew
        ? t("{square} marked, {count} of {shotsDue}.", { square, count, shotsDue })
        : t("{square} unmarked, {count} of {shotsDue}.", { square, count, shotsDue }),
    );
    return accept(undefined);
  }

  private attempt(act: () => Result<unknown>): void {
    const { playback, remark } = this;
    if (playback.latest.isHandover) return;
    batch(() => {
      playback.catchUp();
      if (playback.view.status.over) return;
      remark.clear();
      const result = act();
      if (!result.ok) remark.refuse(result.reason);
    });
  }
}
