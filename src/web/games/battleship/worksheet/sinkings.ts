// Which ships a worksheet's sunk marks stand for. Only the marks decide, never the order in which they were made.

import { type Cell, DIRECTIONS, Grid, isAmong, step } from "../../../../core/grid.ts";
import { cellsMarked, type Mark, type Marks, markAt } from "../../../../games/battleship/rules/position.ts";
import { lengthsOf } from "../../../../games/battleship/rules/rules.ts";
import { cellsOf } from "../../../../games/battleship/rules/ship.ts";
import { type Wreck, without, wrecksOver } from "./wrecks.ts";

/** A board on which some wrecks are known, and other sunk marks are still loose. */
export class Sinkings {
  private readonly covered: readonly Cell[];

  constructor(
    private readonly sheet: { fleet: readonly number[]; touching: boolean; marks: Marks },
    readonly wrecks: readonly Wreck[],
  ) {
    this.covered = wrecks.flatMap(cellsOf);
  }

  get looseSquares(): Cell[] {
    return cellsMarked(this.sheet.marks, "sunk").filter((cell) => !isAmong(cell, this.covered));
  }

  /** With every wreck that the marks make plain, those with the most sunk marks first. */
  resolved(): Sinkings {
    const likeliest = (mayBridge: boolean): Wreck | undefined =>
      this.looseSquares
        .flatMap((cell) => this.likelyAt(cell, mayBridge) ?? [])
        .sort((one, other) => this.count(other, "sunk") - this.count(one, "sunk"))[0];
    const next = likeliest(false) ?? likeliest(true);
    return next ? new Sinkings(this.sheet, [...this.wrecks, next]).resolved() : this;
  }

  /** Each ship afloat that could have sunk on a loose square, longest first. */
  wrecksAt(cell: Cell): Wreck[] {
    const afloat = without(this.sheet.fleet, lengthsOf(this.wrecks)) ?? [];
    return wrecksOver(cell, afloat).filter((wreck) => this.fits(wreck));
  }

  /** The one that takes in the most sunk marks or, of several, the only one that leaves no hit beside it. */
  private likelyAt(cell: Cell, mayBridge: boolean): Wreck | undefined {
    const all = this.wrecksAt(cell).filter((wreck) => mayBridge || this.count(wreck, "untouched") === 0);
    const most = Math.max(...all.map((wreck) => this.count(wreck, "sunk")));
    const fullest = all.filter((wreck) => this.count(wreck, "sunk") === most);
    const isBesideHit = (wreck: Wreck): boolean =>
      squaresRound(wreck, sidesOf).some((side) => this.freeMarkAt(side) === "hit");
    const [likely, rival] = fullest.length > 1 ? fullest.filter((wreck) => !isBesideHit(wreck)) : fullest;
    return rival ? undefined : likely;
  }

  private fits(wreck: Wreck): boolean {
    const marks = cellsOf(wreck).map((cell) => this.freeMarkAt(cell));
    // Between two sunk marks, the untried squares need not be marked one by one.
    const isBridged = (index: number): boolean =>
      index > marks.indexOf("sunk") && index < marks.lastIndexOf("sunk");
    const isStruck = (mark?: Mark): boolean => mark === "hit" || mark === "sunk";
    if (!marks.every((mark, index) => isStruck(mark) || (mark === "untouched" && isBridged(index))))
      return false;
    const grid = new Grid(this.sheet.marks.length);
    const isShip = (cell: Cell): boolean => isStruck(this.freeMarkAt(cell)) || isAmong(cell, this.covered);
    return this.sheet.touching || !squaresRound(wreck, (cell) => grid.around(cell)).some(isShip);
  }

  private count(wreck: Wreck, mark: Mark): number {
    return cellsOf(wreck).filter((cell) => this.freeMarkAt(cell) === mark).length;
  }

  /** Undefined off the board, and under a wreck. */
  private freeMarkAt(cell: Cell): Mark | undefined {
    return isAmong(cell, this.covered) ? undefined : markAt(this.sheet.marks, cell);
  }
}

function sidesOf(cell: Cell): Cell[] {
  return DIRECTIONS.flatMap((direction) => [step(cell, direction, -1), step(cell, direction, 1)]);
}

function squaresRound(wreck: Wreck, near: (cell: Cell) => Cell[]): Cell[] {
  const own = cellsOf(wreck);
  return own.flatMap(near).filter((cell) => !isAmong(cell, own));
}
