// Hints and the heat map. They work from the view, so they know no more than the player.

import { namingOf } from "../../../core/naming.ts";
import { type Result, refuseWith } from "../../../core/result.ts";
import { listed, percent } from "../../../core/text.ts";
import type { Odds } from "../../../games/battleship/odds/odds.ts";
import type { Battleship } from "../../../games/battleship/rules/game.ts";
import { chanceAt, likeliestFirst } from "../../../games/battleship/rules/position.ts";
import { type BattleshipView, positionOf } from "../../../games/battleship/rules/view.ts";
import type { LiveGame } from "../../../play/live-game.ts";
import type { Context } from "../../context.ts";
import { heatLayer } from "./board.ts";
import { type Controls, phaseOf } from "./controls.ts";

export const COACH_HELP = [
  ["hint", "name the likeliest square; the game is then marked as assisted"],
  ["heat", "show or hide every square's chance in percent; !! is certain"],
] as const;

/** Undefined unless the text asks for the coach. */
export async function answerCoach(
  { terminal, coordinates }: Context,
  game: LiveGame<Battleship>,
  controls: Controls,
  text: string,
): Promise<Result<unknown> | undefined> {
  const word = text.toLowerCase();
  const { view, isShared } = game.snapshot;
  if (word !== "hint" && word !== "heat") return undefined;
  if (phaseOf(view) !== "aiming" && (isShared || view.opponent !== "friend"))
    return refuseWith("The coach helps with shots. First place your fleet.");
  const allowed = game.takeHint();
  const odds = allowed.ok ? await oddsFor(view) : allowed;
  if (!odds.ok) return odds;
  const { chances, exact } = odds.value;
  if (word === "heat") {
    controls.heat = controls.heat ? undefined : heatLayer(view.enemy, chances);
    if (controls.heat) terminal.showAllOfNextFrame();
    terminal.say(
      controls.heat ? "The numbers are each square's chance of a hit, in percent." : "The heat map is off.",
      "notice",
    );
    return odds;
  }
  const likeliest = likeliestFirst(view.enemy.marks, chances).slice(0, view.shotsDue);
  const naming = namingOf(coordinates, view.rules.size);
  const squares = likeliest.map(
    (cell) => `${naming.name(cell)} (${exact ? "" : "about "}${percent(chanceAt(chances, cell))})`,
  );
  controls.aiming.cursor = likeliest[0] ?? controls.aiming.cursor;
  terminal.say(`Hint: the best chance of a hit is at ${listed(squares)}.`, "notice");
  return odds;
}

/** Brings a heat map that is showing up to date after the player's shot. */
export async function updateHeat(controls: Controls, view: BattleshipView): Promise<void> {
  if (!controls.heat || view.status.over || view.shots.at(-1)?.by !== view.seat) return;
  const odds = await oddsFor(view);
  controls.heat = heatLayer(view.enemy, odds.ok ? odds.value.chances : []);
}

/** The engine loads only when it is wanted. */
async function oddsFor(view: BattleshipView): Promise<Result<Odds>> {
  return (await import("../../../games/battleship/odds/odds.ts")).oddsOf(positionOf(view));
}
