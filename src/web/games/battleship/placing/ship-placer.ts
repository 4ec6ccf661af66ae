import { batch, computed, signal } from "@preact/signals";
import { makeCoordinate } from "../../../../core/coordinates.ts";
import { type Cell, type Direction, sameCell, turned } from "../../../../core/grid.ts";
import { itemAt, unwrap } from "../../../../core/result.ts";
import { snap } from "../../../../games/battleship/placement/snapping.ts";
import { Fleet } from "../../../../games/battleship/rules/fleet.ts";
import type { ShipSpec } from "../../../../games/battleship/rules/rules.ts";
import type { Placement } from "../../../../games/battleship/rules/ship.ts";
import { ownFleet } from "../../../../games/battleship/rules/view.ts";
import type { Remark } from "../../../ui/remark.ts";
import { playSound } from "../../../ui/sound.ts";
import { preferences } from "../preferences.ts";
import { SHIP_PLACED } from "../sounds.ts";
import type { Table } from "../table.ts";

/** Placing the fleet: which ship is in hand, and where it would land. Ships go by their number in the fleet. */
export class ShipPlacer {
  /** How the toolbar's ships lie. */
  readonly direction = signal<Direction>("horizontal");
  readonly selected = signal<number | undefined>(undefined);
  readonly preview = signal<{ ship: ShipSpec; placement: Placement } | undefined>(undefined);
  private readonly placed = computed(() => ownFleet(this.table.playback.view));
  private lastMoved: number | undefined;
  private pointedAt: Cell | undefined;

  constructor(
    private readonly table: Table,
    private readonly remark: Remark,
  ) {}

  get fleet(): Fleet {
    return this.placed.value;
  }

  /** The layout of the player's last battle, if it suits these rules. */
  get lastFleet(): Fleet | undefined {
    const fleet = Fleet.of(this.table.playback.view.rules, preferences.value.layout);
    return fleet.ok ? fleet.value : undefined;
  }

  shipAt(index: number): ShipSpec {
    return itemAt(this.table.playback.view.rules.fleet, index);
  }

  directionOf(index: number): Direction {
    return this.fleet.layout[index]?.direction ?? this.direction.value;
  }

  /** A click on a ship selects it, and a second turns it. */
  chooseShip(index: number): void {
    if (this.selected.value === index) {
      this.rotate();
      return;
    }
    this.selected.value = index;
    this.remark.say(
      `${this.shipAt(index).name} selected. Choose a square for its front, or select it again to turn it.`,
    );
  }

  chooseSquare(cell: Cell): void {
    const { fleet } = this;
    const selected = this.selected.value;
    if (selected === undefined) {
      const front = fleet.shipAt(cell)?.placement;
      if (front) this.chooseShip(fleet.layout.indexOf(front));
      else this.remark.say("Choose a ship first, then the square for its front.");
      return;
    }
    const front = fleet.layout[selected];
    if (front && sameCell(front, cell)) this.rotate();
    else this.drop(selected, { ...cell, direction: this.directionOf(selected) });
  }

  /** Turns the selected ship about its front. With none selected, it turns the one just moved, or the toolbar's. */
  rotate(index = this.selected.value ?? this.lastMoved): void {
    const placement = index === undefined ? undefined : this.fleet.layout[index];
    if (index !== undefined && placement) {
      this.place(index, { ...placement, direction: turned(placement.direction) });
    } else if (this.fleet.unplaced.length > 0) {
      this.direction.value = turned(this.direction.value);
      this.remark.say(`The toolbar's ships are now ${this.direction.value}.`);
      this.pointAt(this.pointedAt);
    } else {
      this.remark.say("Choose the ship to turn first.");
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
    if (JSON.stringify(preview) !== JSON.stringify(this.preview.peek())) this.preview.value = preview;
  }

  letGo(): void {
    batch(() => {
      this.selected.value = undefined;
      this.preview.value = undefined;
      this.remark.clear();
    });
  }

  scatter(): void {
    this.changeWholeFleet(() => this.table.scatter(), "Fleet placed at random.");
  }

  clear(): void {
    this.changeWholeFleet(() => this.table.arrange(Fleet.empty(this.fleet.rules)), "Fleet cleared.");
  }

  restore(fleet: Fleet): void {
    this.changeWholeFleet(() => this.table.arrange(fleet), "Fleet placed as last time.");
  }

  private changeWholeFleet(change: () => void, done: string): void {
    batch(() => {
      this.letGo();
      this.lastMoved = undefined;
      change();
      this.remark.say(done);
    });
    playSound(SHIP_PLACED);
  }

  private place(index: number, wanted: Placement): void {
    const { fleet } = this;
    const { name } = this.shipAt(index);
    const placement = snap(fleet, index, wanted);
    if (!placement) {
      this.remark.refuse(`There is no ${wanted.direction} space for the ${name}. Move another ship first.`);
      return;
    }
    batch(() => {
      this.lastMoved = index;
      this.preview.value = undefined;
      this.table.arrange(unwrap(fleet.place(index, placement)));
      this.remark.say(`${name} placed at ${makeCoordinate(placement)}, ${placement.direction}.`);
    });
    playSound(SHIP_PLACED);
  }
}
