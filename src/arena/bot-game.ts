import { parseCoordinate } from "../core/coordinates.ts";
import { type Cell, Grid } from "../core/grid.ts";
import { accept, itemAt, type Result, refuse } from "../core/result.ts";
import { pack } from "../games/battleship/placement/packing.ts";
import { Fleet } from "../games/battleship/rules/fleet.ts";
import { type Mark, markAt, type Position } from "../games/battleship/rules/position.ts";
import { fleetOfLengths } from "../games/battleship/rules/presets.ts";
import { lengthsOf, type Rules } from "../games/battleship/rules/rules.ts";
import type { MessageOf } from "./protocol.ts";

/** What a bot has been told of the game in hand. A message that makes no sense changes nothing. */
export class BotGame {
  /** The opponent's shots, oldest first. */
  readonly incoming: Cell[] = [];
  private readonly grid: Grid;
  private readonly marks: Mark[][];
  private readonly afloat: number[];

  private constructor(readonly rules: Rules) {
    this.grid = new Grid(rules.size);
    this.marks = this.grid.map(() => "untouched");
    this.afloat = lengthsOf(rules.fleet);
  }

  static start({ size, ships, touching }: MessageOf<"start">): Result<BotGame> {
    const rules: Rules = { size, fleet: fleetOfLengths(ships), touching, firing: "single" };
    const packed = pack(Fleet.empty(rules));
    return packed.ok ? accept(new BotGame(rules)) : packed;
  }

  get position(): Position {
    return {
      marks: this.marks.map((row) => [...row]),
      afloat: [...this.afloat],
      touching: this.rules.touching,
    };
  }

  noteResult({ cell, outcome, cells }: MessageOf<"result">): Result<undefined> {
    if (outcome === "sunk" && !cells) return refuse('A sinking needs "cells", the squares of the ship.');
    const squares: Cell[] = [];
    for (const name of outcome === "sunk" ? (cells ?? []) : [cell]) {
      const square = parseCoordinate(name, this.grid);
      if (!square.ok) return square;
      squares.push(square.value);
    }
    if (outcome === "sunk") {
      const ship = this.afloat.indexOf(squares.length);
      if (ship < 0) return refuse(`No ship of length ${squares.length} is afloat.`);
      this.afloat.splice(ship, 1);
      const around = this.rules.touching ? [] : squares.flatMap((square) => this.grid.around(square));
      this.mark(
        around.filter((near) => markAt(this.marks, near) === "untouched"),
        "miss",
      );
    }
    this.mark(squares, outcome);
    return accept(undefined);
  }

  noteIncoming({ cell }: MessageOf<"incoming">): Result<undefined> {
    const square = parseCoordinate(cell, this.grid);
    if (!square.ok) return square;
    if (this.incoming.length < this.rules.size ** 2) this.incoming.push(square.value);
    return accept(undefined);
  }

  private mark(cells: readonly Cell[], mark: Mark): void {
    for (const { row, column } of cells) itemAt(this.marks, row)[column] = mark;
  }
}
