// The board that someone copies from a real game. This file needs no browser.

import { makeCoordinate } from "../../../../core/coordinates.ts";
import { type Cell, Grid, isAmong } from "../../../../core/grid.ts";
import { accept, type Result, refuse } from "../../../../core/result.ts";
import { type Flaw, findTouchingWrecks, flawOfTouch } from "../../../../games/battleship/formats/flaws.ts";
import { type Mark, type Marks, markAt, type Position } from "../../../../games/battleship/rules/position.ts";
import { lengthsOf, type Rules } from "../../../../games/battleship/rules/rules.ts";
import { cellsOf } from "../../../../games/battleship/rules/ship.ts";
import { Sinkings } from "./sinkings.ts";
import { isUsualFleet, type Wreck, without, wrecksIn } from "./wrecks.ts";

/** A fleet and the marks made so far. The wrecks and the ships afloat follow from them, so they cannot disagree. */
export class Worksheet {
  #sinkings?: Sinkings;

  constructor(
    /** The lengths of all the ships, sunk or not. */
    readonly fleet: readonly number[],
    readonly touching: boolean,
    /** What was marked on each square, which a wreck may cover. */
    readonly marks: Marks,
    /** The wrecks that the person has named, where the marks allow others too. */
    readonly chosen: readonly Wreck[] = [],
  ) {}

  static empty({ size, fleet, touching }: Rules): Worksheet {
    return new Worksheet(
      lengthsOf(fleet),
      touching,
      new Grid(size).map(() => "untouched"),
    );
  }

  /** @param likelyFleet The whole fleet, if the position's sunk squares bear it out. */
  static of(position: Position, likelyFleet: readonly number[] = []): Worksheet {
    const wrecks = wrecksIn(position, likelyFleet);
    const fleet = [...position.afloat, ...lengthsOf(wrecks)].sort((one, other) => other - one);
    return new Worksheet(fleet, position.touching, position.marks, wrecks);
  }

  private get sinkings(): Sinkings {
    this.#sinkings ??= new Sinkings(this, this.chosen).resolved();
    return this.#sinkings;
  }

  get wrecks(): readonly Wreck[] {
    return this.sinkings.wrecks;
  }

  get position(): Position {
    return {
      afloat: without(this.fleet, lengthsOf(this.wrecks)) ?? [],
      touching: this.touching,
      marks: withMark(this.marks, this.wrecks.flatMap(cellsOf), "sunk"),
    };
  }

  /** Squares that are marked as sunk but are not yet part of a wreck. Until they are, there are no odds. */
  get looseSquares(): Cell[] {
    return this.sinkings.looseSquares;
  }

  /** Wrecks that touch where ships may not. While there are any, there are no odds. */
  get flaw(): Flaw | undefined {
    const grid = new Grid(this.marks.length);
    for (const wreck of this.touching ? [] : this.wrecks) {
      for (const cell of cellsOf(wreck)) {
        const other = grid.around(cell).find((near) => (this.wreckAt(near) ?? wreck) !== wreck);
        if (other) return flawOfTouch(cell, other);
      }
    }
    return findTouchingWrecks(this.position);
  }

  /** Every ship that could have sunk on a square, whatever the marks make likely. */
  possibleWrecksAt(cell: Cell): Wreck[] {
    return new Sinkings(this, this.chosen).wrecksAt(cell);
  }

  wreckAt(cell: Cell): Wreck | undefined {
    return this.wrecks.find((wreck) => isAmong(cell, cellsOf(wreck)));
  }

  /** Marks a square. Any mark but sunk takes away a wreck that was chosen, or that rested on the square's old mark. */
  mark(cell: Cell, mark: Mark): Worksheet {
    const wreck = mark !== "sunk" && this.wreckAt(cell);
    const isCleared = wreck && (this.chosen.includes(wreck) || markAt(this.marks, cell) !== "untouched");
    const sheet = isCleared ? this.withoutWreck(wreck) : this;
    return sheet.changed({ marks: withMark(sheet.marks, [cell], mark) });
  }

  /** @param wreck One of this worksheet's possible wrecks. */
  withWreck(wreck: Wreck): Worksheet {
    return this.changed({ chosen: [...this.chosen, wreck] });
  }

  /** The ship is afloat again. Its hits stay, and the squares that were marked as sunk are cleared. */
  withoutWreck(wreck: Wreck): Worksheet {
    const sunk = cellsOf(wreck).filter((cell) => markAt(this.marks, cell) === "sunk");
    const chosen = this.chosen.filter((other) => other !== wreck);
    return this.changed({ marks: withMark(this.marks, sunk, "untouched"), chosen });
  }

  withFleet(fleet: readonly number[]): Result<Worksheet> {
    const lengths = lengthsOf(this.chosen);
    const unlisted = lengths.find((_, index) => !without(fleet, lengths.slice(0, index + 1)));
    if (unlisted === undefined) return accept(this.changed({ fleet }));
    return refuse("wreck-not-in-fleet", "List the sunk ships too. The one of length {length} is missing.", {
      length: unlisted,
    });
  }

  /** Another position in this one's place. A sunk square alone is a ship only in a fleet that has such ships. */
  withPosition(position: Position): Result<Worksheet> {
    const sheet = Worksheet.of(position, this.fleet);
    const isKnownFleet = [this.fleet, position.afloat].some((lengths) => lengths.includes(1));
    const lone =
      isKnownFleet || isUsualFleet(sheet.fleet) ? undefined : sheet.wrecks.find(({ length }) => length === 1);
    if (!lone) return accept(sheet);
    return refuse(
      "lone-sunk-square",
      "{square} is sunk alone, but the fleet has no ship of one square. Mark the whole ship with #.",
      { square: makeCoordinate(lone) },
    );
  }

  withTouching(touching: boolean): Worksheet {
    return this.changed({ touching });
  }

  /** A wreck that no longer fits is afloat again. */
  resized(size: number): Worksheet {
    const grid = new Grid(size);
    const sheet = this.wrecks
      .filter((wreck) => !cellsOf(wreck).every((cell) => grid.contains(cell)))
      .reduce((rest: Worksheet, wreck) => rest.withoutWreck(wreck), this);
    return sheet.changed({ marks: grid.map((cell) => markAt(sheet.marks, cell) ?? "untouched") });
  }

  private changed(changes: Partial<Pick<Worksheet, "fleet" | "touching" | "marks" | "chosen">>): Worksheet {
    const { fleet, touching, marks, chosen } = { ...this, ...changes };
    return new Worksheet(fleet, touching, marks, chosen);
  }
}

function withMark(marks: Marks, cells: readonly Cell[], mark: Mark): Marks {
  return new Grid(marks.length).map((cell) =>
    isAmong(cell, cells) ? mark : (markAt(marks, cell) ?? "untouched"),
  );
}
