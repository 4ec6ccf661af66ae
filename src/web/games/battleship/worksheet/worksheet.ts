// The board that someone copies from a real game. This file needs no browser.

import { type Cell, DIRECTIONS, Grid, isAmong, step } from "../../../../core/grid.ts";
import { accept, type Result, refuse } from "../../../../core/result.ts";
import {
  cellsMarked,
  type Mark,
  type Marks,
  markAt,
  type Position,
} from "../../../../games/battleship/rules/position.ts";
import { lengthsOf, type Rules } from "../../../../games/battleship/rules/rules.ts";
import { cellsOf } from "../../../../games/battleship/rules/ship.ts";
import { type Wreck, without, wrecksIn, wrecksOver } from "./wrecks.ts";

/** What marking a square as sunk leads to. */
export interface Sinking {
  readonly cell: Cell;
  /** With the square marked, and no wreck on it yet. */
  readonly marked: Worksheet;
  /** The ships that it could be part of, longest first. */
  readonly candidates: readonly Wreck[];
  /** The one that is plain enough to take without asking. */
  readonly likely?: Wreck;
  /** If the square made a wreck longer: the worksheet in which it starts another ship instead. */
  readonly apart?: Worksheet;
}

/** A fleet, the marks made so far and the wrecks. The ships afloat are never stored, so they cannot disagree. */
export class Worksheet {
  constructor(
    /** The lengths of all the ships, sunk or not. */
    readonly fleet: readonly number[],
    readonly touching: boolean,
    /** What was marked on each square, which a wreck may cover. */
    readonly marks: Marks,
    readonly wrecks: readonly Wreck[] = [],
  ) {}

  static empty({ size, fleet, touching }: Rules): Worksheet {
    return new Worksheet(
      lengthsOf(fleet),
      touching,
      new Grid(size).map(() => "untouched"),
    );
  }

  static of(position: Position): Worksheet {
    const wrecks = wrecksIn(position);
    const fleet = [...position.afloat, ...lengthsOf(wrecks)].sort((one, other) => other - one);
    return new Worksheet(fleet, position.touching, position.marks, wrecks);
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
    return cellsMarked(this.marks, "sunk").filter((cell) => !this.wreckAt(cell));
  }

  wreckAt(cell: Cell): Wreck | undefined {
    return this.wrecks.find((wreck) => isAmong(cell, cellsOf(wreck)));
  }

  /** Marks a square. Any mark but sunk takes away a wreck that lay there. */
  mark(cell: Cell, mark: Mark): Worksheet {
    const wreck = mark !== "sunk" && this.wreckAt(cell);
    const sheet = wreck ? this.withoutWreck(wreck) : this;
    return sheet.changed({ marks: withMark(sheet.marks, [cell], mark) });
  }

  /**
   * Marks a square that has no wreck as sunk, and finds the ships that could have sunk there.
   * @param growing The wreck that was made just before, which a square at its end makes longer.
   */
  sink(cell: Cell, growing?: Wreck): Sinking {
    const alone = this.mark(cell, "sunk");
    // Where ships may not touch, a square at the end of any wreck can only be more of it.
    const lengthened = this.wrecks.filter(
      (wreck) => (!this.touching || wreck === growing) && this.lengthens(cell, wreck),
    );
    const loosened = lengthened.flatMap(cellsOf).filter((square) => markAt(this.marks, square) !== "hit");
    const marked = this.changed({
      marks: withMark(alone.marks, loosened, "sunk"),
      wrecks: this.wrecks.filter((wreck) => !lengthened.includes(wreck)),
    });
    const { marks } = marked.position;
    const touchesNoOtherHit = (wreck: Wreck): boolean =>
      cellsOf(wreck)
        .flatMap(sidesOf)
        .every((side) => markAt(marks, side) !== "hit" || isAmong(side, cellsOf(wreck)));
    const candidates = marked.candidatesAt(cell).filter((wreck) => this.touching || touchesNoOtherHit(wreck));
    const [likely, rival] = candidates.length === 1 ? candidates : candidates.filter(touchesNoOtherHit);
    const apart = this.touching && lengthened.length > 0 ? alone : undefined;
    return { cell, marked, candidates, likely: rival ? undefined : likely, apart };
  }

  /** @param wreck One of the candidates that `sink` gave for this worksheet. */
  withWreck(wreck: Wreck): Worksheet {
    return this.changed({ wrecks: [...this.wrecks, wreck] });
  }

  /** The ship is afloat again. Its hits stay, and the squares that were marked as sunk are cleared. */
  withoutWreck(wreck: Wreck): Worksheet {
    const sunk = cellsOf(wreck).filter((cell) => markAt(this.marks, cell) === "sunk");
    const wrecks = this.wrecks.filter((other) => other !== wreck);
    return this.changed({ marks: withMark(this.marks, sunk, "untouched"), wrecks });
  }

  withFleet(fleet: readonly number[]): Result<Worksheet> {
    const lengths = lengthsOf(this.wrecks);
    const unlisted = lengths.find((_, index) => !without(fleet, lengths.slice(0, index + 1)));
    if (unlisted === undefined) return accept(this.changed({ fleet }));
    return refuse("wreck-not-in-fleet", "List the sunk ships too. The one of length {length} is missing.", {
      length: unlisted,
    });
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

  private changed(changes: Partial<Pick<Worksheet, "fleet" | "touching" | "marks" | "wrecks">>): Worksheet {
    const { fleet, touching, marks, wrecks } = { ...this, ...changes };
    return new Worksheet(fleet, touching, marks, wrecks);
  }

  private lengthens(cell: Cell, wreck: Wreck): boolean {
    const directions = wreck.length === 1 ? DIRECTIONS : [wreck.direction];
    const ends = directions.flatMap((direction) => [
      step(wreck, direction, -1),
      step(wreck, direction, wreck.length),
    ]);
    // Beside a hit, the square may just as well be the last of another ship.
    const isBesideHit = sidesOf(cell).some(
      (side) => markAt(this.marks, side) === "hit" && !this.wreckAt(side),
    );
    return isAmong(cell, ends) && !(this.touching && isBesideHit) && wreck.length < Math.max(...this.fleet);
  }

  /** Each ship afloat that could lie over a loose square, with a hit or a sunk mark at both of its ends. */
  private candidatesAt(cell: Cell): Wreck[] {
    const { afloat, marks } = this.position;
    const loose = this.looseSquares;
    const isLoose = (square: Cell): boolean => isAmong(square, loose);
    const fits = (wreck: Wreck): boolean => {
      const cells = cellsOf(wreck);
      // Between two sunk marks, the untried squares need not be marked one by one.
      const isBridged = (index: number): boolean =>
        index > cells.findIndex(isLoose) && index < cells.findLastIndex(isLoose);
      return cells.every((square, index) => {
        const mark = markAt(marks, square);
        return mark === "hit" || isLoose(square) || (mark === "untouched" && isBridged(index));
      });
    };
    const fitting = wrecksOver(cell, afloat).filter(fits);
    // A ship takes in all the sunk marks that it can, so that none is left over.
    const looseIn = (wreck: Wreck): number => cellsOf(wreck).filter(isLoose).length;
    const least = Math.max(1 + sidesOf(cell).filter(isLoose).length, ...fitting.map(looseIn));
    return fitting.filter((wreck) => looseIn(wreck) >= least);
  }
}

function sidesOf(cell: Cell): Cell[] {
  return DIRECTIONS.flatMap((direction) => [step(cell, direction, -1), step(cell, direction, 1)]);
}

function withMark(marks: Marks, cells: readonly Cell[], mark: Mark): Marks {
  return new Grid(marks.length).map((cell) =>
    isAmong(cell, cells) ? mark : (markAt(marks, cell) ?? "untouched"),
  );
}
