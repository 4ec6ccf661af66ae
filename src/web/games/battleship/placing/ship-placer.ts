import { batch, computed, signal } from "@preact/signals";
import { isAlike } from "../../../../core/alike.ts";
import { type Cell, type Direction, sameCell, turned } from "../../../../core/grid.ts";
import { t } from "../../../../core/messages.ts";
import { itemAt, unwrap } from "../../../../core/result.ts";
import { snap } from "../../../../games/battleship/placement/snapping.ts";
import { Fleet } from "../../../../games/battleship/rules/fleet.ts";
import type { Battleship } from "../../../../games/battleship/rules/game.ts";
import { shipName } from "../../../../games/battleship/rules/names.ts";
import type { ShipSpec } from "../../../../games/battleship/rules/rules.ts";
import type { Placement } from "../../../../games/battleship/rules/ship.ts";
import { ownFleet } from "../../../../games/battleship/rules/view.ts";
import { randomFleet } from "../../../../play/battleship/computer.ts";
import type { Playback } from "../../../app/playback.ts";
import { namingFor } from "../../../ui/board/naming.ts";
import { SHIP_PLACED } from "../../../ui/board/sounds.ts";
import type { Remark } from "../../../ui/remark.ts";
import { playSound } from "../../../ui/sound.ts";
import { changeNotes, notesOf } from "../notes.ts";
import { preferences } from "../preferences.ts";

/** Placing the fleet: which ship is in hand, and where it would land. Ships go by their number in the fleet. */
export class ShipPlacer {
  readonly selected = signal<number | undefined>(undefined);
  readonly preview = signal<{ ship: ShipSpec; placement: Placement } | undefined>(undefined);
  /** Counts the ships that the keyboard has taken from the toolbar. */
  readonly placedByKey = signal(0);
  /** Whether the player is moving ships one by one. A phone then gives their own board the whole screen. */
  readonly isArranging = signal(false);
  private readonly placed = computed(() => ownFleet(this.playback.view));
  private attempts = 0;
  private lastMoved: number | undefined;
  private pointedAt: Cell | undefined;

  constructor(
    private readonly playback: Playback<Battleship>,
    private readonly remark: Remark,
  ) {}

  get fleet(): Fleet {
    return this.placed.value;
  }

  /** How the toolbar's ships lie. */
  get direction(): Direction {
    return notesOf(this.playback).direction;
  }

  setDirection(direction: Direction): void {
    changeNotes(this.playback, { direction });
  }

  /** The layout of the player's last battle, if it suits these rules. On a shared device, Player 1 may have just used it. */
  get lastFleet(): Fleet | undefined {
    // The other player could look that layout up in the history.
    if (this.playback.shown.isShared) return undefined;
    const fleet = Fleet.of(this.playback.view.rules, preferences.value.layout);
    return fleet.ok ? fleet.value : undefined;
  }

  shipAt(index: number): ShipSpec {
    return itemAt(this.playback.view.rules.fleet, index);
  }

  directionOf(index: number): Direction {
    return this.fleet.layout[index]?.direction ?? this.direction;
  }

  /** A click on a ship selects it, and a second turns it. */
  chooseShip(index: number): void {
    if (this.selected.value === index) {
      this.rotate();
      return;
    }
    this.selected.value = index;
    this.remark.say(
      t("{ship} selected. Choose a square for its front, or select it again to turn it.", {
        ship: shipName(this.shipAt(index).name),
      }),
    );
  }

  /** With no ship selected, a key on open water places the next one from the toolbar. */
  chooseSquare(cell: Cell, isByKey = false): void {
    const { fleet } = this;
    const there = fleet.shipAt(cell)?.placement;
    const next = isByKey && !there && fleet.unplaced.length > 0 ? fleet.layout.indexOf(null) : undefined;
    const index = this.selected.value ?? next;
    if (index === undefined) {
      if (there) this.chooseShip(fleet.layout.indexOf(there));
      else this.remark.say(t("Choose a ship first, then the square for its front."));
      return;
    }
    const front = fleet.layout[index];
    if (front && sameCell(front, cell)) this.rotate();
    else this.drop(index, { ...cell, direction: this.directionOf(index) });
    if (isByKey && !front && this.fleet.layout[index]) this.placedByKey.value++;
  }

  /** Turns the selected ship about its front. With none selected, it turns the one just moved, or the toolbar's. */
  rotate(index = this.selected.value ?? this.lastMoved): void {
    const placement = index === undefined ? undefined : this.fleet.layout[index];
    if (index !== undefined && placement) {
      this.place(index, { ...placement, direction: turned(placement.direction) });
    } else if (this.fleet.unplaced.length > 0) {
      this.setDirection(turned(this.direction));
      this.remark.say(
        t("The ships to place are now {direction, select, horizontal {horizontal} other {vertical}}.", {
          direction: this.direction,
        }),
      );
      this.pointAt(this.pointedAt);
    } else {
      this.remark.say(t("Choose the ship to turn first."));
    }
  }

  drop(index: number, wanted: Placement): void {
    batch(() => {
      this.letGo();
      this.place(index, wanted);
    });
  }

  /** Previews the selected ship at the square under the pointer or the focus. */
  pointAt(cell: Cell | undefined): void {
    this.pointedAt = cell;
    const index = this.selected.value;
    if (index !== undefined) this.showLanding(index, cell && { ...cell, direction: this.directionOf(index) });
  }

  showLanding(index: number, wanted: Placement | undefined): void {
    const placement = wanted && snap(this.fleet, index, wanted);
    const preview = placement && { ship: this.shipAt(index), placement };
    if (!isAlike(preview, this.preview.peek())) this.preview.value = preview;
  }

  letGo(): void {
    batch(() => {
      this.selected.value = undefined;
      this.preview.value = undefined;
      this.remark.clear();
    });
  }

  scatter(): void {
    const fleet = randomFleet(this.playback.game, Fleet.empty(this.fleet.rules), this.attempts++);
    this.arrange(unwrap(fleet), t("Fleet placed at random."));
  }

  clear(): void {
    this.arrange(Fleet.empty(this.fleet.rules), t("Fleet cleared."));
  }

  restore(fleet: Fleet): void {
    this.arrange(fleet, t("Fleet placed as last time."));
  }

  /** @param moved The ship that has moved, unless the whole fleet has. */
  private arrange({ layout }: Fleet, done: string, moved?: number): void {
    batch(() => {
      if (moved === undefined) this.letGo();
      this.isArranging.value = moved !== undefined;
      this.lastMoved = moved;
      this.preview.value = undefined;
      const placed = this.playback.game.play({ type: "place", layout, ready: false });
      if (!placed.ok) return this.remark.refuse(placed.reason);
      this.remark.say(done);
      playSound(SHIP_PLACED);
    });
  }

  private place(index: number, wanted: Placement): void {
    const { fleet } = this;
    const ship = shipName(this.shipAt(index).name);
    const { direction } = wanted;
    const placement = snap(fleet, index, wanted);
    if (!placement) {
      this.remark.refuse(
        t(
          "There is no {direction, select, horizontal {horizontal} other {vertical}} space for the {ship}. Move another ship first.",
          { direction, ship },
        ),
      );
      return;
    }
    const done = t(
      "{ship} placed at {square}, {direction, select, horizontal {horizontal} other {vertical}}.",
      { ship, square: namingFor(fleet.rules.size).name(placement), direction },
    );
    this.arrange(unwrap(fleet.place(index, placement)), done, index);
  }
}
