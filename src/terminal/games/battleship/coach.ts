import { makeCoordinate } from "../../../core/coordinates.ts";
import { accept, type Result, refuse } from "../../../core/result.ts";
import { listed, percent } from "../../../core/text.ts";
import type { Odds } from "../../../games/battleship/odds/odds.ts";
import { chanceAt, likeliestFirst } from "../../../games/battleship/rules/position.ts";
import { type BattleshipView, positionOf } from "../../../games/battleship/rules/view.ts";
import type { Terminal } from "../../ui/terminal.ts";
import { heatLayer } from "./board.ts";
import { type Controls, phaseOf } from "./controls.ts";

export const COACH_HELP = [
  ["hint", "name the likeliest square; the game is then marked as assisted"],
  ["heat", "show or hide every square's chance in percent; !! is certain"],
] as const;

/** Hints and the heat map at one table. It works from the view, so it knows no more than the player. */
export class Coach {
  private isHeatOn = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly table: Controls,
  ) {}

  /** Undefined unless the text asks for the coach. */
  async answer(view: BattleshipView, text: string): Promise<Result<unknown> | undefined> {
    const word = text.toLowerCase();
    if (word !== "hint" && word !== "heat") return undefined;
    if (phaseOf(view) !== "aiming") return refuse("The coach helps with shots. First place your fleet.");
    if (word === "hint") return this.hint(view);
    this.isHeatOn = !this.isHeatOn;
    this.terminal.say(
      this.isHeatOn ? "The numbers are each square's chance of a hit, in percent." : "The heat map is off.",
      "notice",
    );
    return accept(undefined);
  }

  /** Brings the heat map up to date. */
  async follow(view: BattleshipView): Promise<void> {
    const odds = this.isHeatOn && !view.status.over ? await oddsFor(view) : undefined;
    this.table.heat = odds?.ok ? heatLayer(view.enemy, odds.value.chances) : undefined;
  }

  /** Names the likeliest square, or as many as a salvo has, and moves the cursor there. */
  private async hint(view: BattleshipView): Promise<Result<unknown>> {
    const odds = await oddsFor(view);
    if (!odds.ok) return odds;
    const { chances, exact } = odds.value;
    const likeliest = likeliestFirst(view.enemy.marks, chances).slice(0, view.shotsDue);
    const squares = likeliest.map(
      (cell) => `${makeCoordinate(cell)} (${exact ? "" : "about "}${percent(chanceAt(chances, cell))})`,
    );
    this.table.aiming.cursor = likeliest[0] ?? this.table.aiming.cursor;
    this.terminal.say(`Hint: the best chance of a hit is at ${listed(squares)}.`, "notice");
    return odds;
  }
}

/** The engine loads only when it is wanted. */
async function oddsFor(view: BattleshipView): Promise<Result<Odds>> {
  return (await import("../../../games/battleship/odds/odds.ts")).oddsOf(positionOf(view));
}
