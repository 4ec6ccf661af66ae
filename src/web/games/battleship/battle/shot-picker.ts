import { batch, signal } from "@preact/signals";
import { mayMove } from "../../../../core/game.ts";
import { type Cell, isAmong, sameCell } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { Plane, type Point } from "../../../../core/naming.ts";
import { accept, type Result, refuseWith } from "../../../../core/result.ts";
import { alreadyTried } from "../../../../games/battleship/rules/board.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { markAt } from "../../../../games/battleship/rules/position.ts";
import type { Playback } from "../../../app/playback.ts";
import { announce } from "../../../ui/announcer.tsx";
import { coordinates, namingFor, setByScreen } from "../../../ui/board/naming.ts";
import type { Remark } from "../../../ui/remark.ts";
import { changeNotes, notesOf } from "../notes.ts";
import { getReady } from "../preferences.ts";

/** A point that the player has chosen, and must name before it counts. */
export interface Unnamed {
  readonly plane: Plane;
  readonly cell: Cell;
  readonly wrongNames: readonly Point[];
}

/** Turns the player's choices on the enemy's board into shots, or into the marks of a salvo. */
export class ShotPicker {
  private readonly chosen = signal<Unnamed | undefined>(undefined);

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

  /** Whether a chosen square is marked for a salvo, and not fired at. */
  get isMarking(): boolean {
    return this.playback.view.rules.firing === "salvo";
  }

  get demandsNames(): boolean {
    return setByScreen.value?.onNamed !== undefined;
  }

  /** It lapses when a clock fires there, or the game ends. */
  get unnamed(): Unnamed | undefined {
    const [chosen, { enemy, status }] = [this.chosen.value, this.playback.view];
    return chosen && !status.over && markAt(enemy.marks, chosen.cell) === "untouched" ? chosen : undefined;
  }

  choose(cell: Cell): void {
    this.take(cell, !this.demandsNames || isAmong(cell, this.marked));
  }

  /** Takes a square that has been named rightly. False if it was refused, as out of turn. */
  confirm(cell: Cell): boolean {
    const isTaken = this.take(cell, true);
    if (isTaken) this.letGo();
    return isTaken;
  }

  noteWrongName(named: Point): void {
    const { unnamed } = this;
    this.chosen.value = unnamed && { ...unnamed, wrongNames: [...unnamed.wrongNames, named] };
  }

  letGo(): void {
    this.chosen.value = undefined;
  }

  private take(cell: Cell, isSettled: boolean): boolean {
    return this.attempt(() => {
      const { game } = this.playback;
      const { own, enemy, opponent, rules } = game.snapshot.view;
      const tried = alreadyTried(enemy.marks, cell, coordinates.value);
      if (tried) return tried;
      // Against the computer the first shot starts the game. Two people each say when they are ready.
      if (!own.ready && opponent === "friend")
        return refuseWith(t("Place your fleet and press Ready first."));
      const plane = namingFor(rules.size);
      if (!isSettled && plane instanceof Plane) {
        this.chosen.value = { plane, cell, wrongNames: [] };
        return accept(undefined);
      }
      const ready = own.ready ? undefined : getReady(game);
      if (ready?.ok === false) return ready;
      return this.isMarking ? this.toggle(cell) : game.play({ type: "fire", cells: [cell] });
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
    const { shotsDue, rules } = this.playback.latest.view;
    const others = this.marked.filter((other) => !sameCell(other, cell));
    const isNew = others.length === this.marked.length;
    if (isNew && others.length >= shotsDue)
      return refuseWith(t("Every shot is marked. Fire the salvo, or unmark a square."));
    const marked = isNew ? [...others, cell] : others;
    changeNotes(this.playback, { marked });
    const [square, count] = [namingFor(rules.size).name(cell), marked.length];
    announce(
      isNew
        ? t("{square} marked, {count} of {shotsDue}.", { square, count, shotsDue })
        : t("{square} unmarked, {count} of {shotsDue}.", { square, count, shotsDue }),
    );
    return accept(undefined);
  }

  private attempt(act: () => Result<unknown>): boolean {
    const { playback, remark } = this;
    // At one device, the board on the screen is not yet the next player's target.
    if (playback.latest.isHandover || playback.latest.seat !== playback.shown.seat) return false;
    return batch(() => {
      playback.catchUp();
      if (playback.view.status.over) return false;
      remark.clear();
      const result = act();
      if (!result.ok) remark.refuse(result.reason);
      return result.ok;
    });
  }
}
