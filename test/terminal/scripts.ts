// What to type to win or lose a seeded game, worked out from the same rules that the command runs.

import { makeCoordinate } from "../../src/core/coordinates.ts";
import { Grid } from "../../src/core/grid.ts";
import { Match } from "../../src/core/match.ts";
import { Random } from "../../src/core/random.ts";
import { unwrap } from "../../src/core/result.ts";
import { opponentFor } from "../../src/games/battleship/opponents/levels.ts";
import { CLASSIC_RULES, fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import type { Rules } from "../../src/games/battleship/rules/rules.ts";
import { Ship } from "../../src/games/battleship/rules/ship.ts";
import type { Level } from "../../src/games/battleship/rules/state.ts";
import { diceSetup } from "../../src/games/dice/game.ts";
import type { Difficulty } from "../../src/games/find/difficulty.ts";
import { cellsOf, TRAP_KINDS } from "../../src/games/find/items.ts";
import { MAP_GRID, makeLocation } from "../../src/games/find/location.ts";
import { findSetup } from "../../src/games/find/setup.ts";
import { sticks } from "../../src/games/sticks/game.ts";
import { sticksComputer, winningMove } from "../../src/games/sticks/strategy.ts";

/** A board on which a game, and its review, take no time. */
export const SMALL = {
  args: ["--size", "6", "--fleet", "3,2"],
  rules: { ...CLASSIC_RULES, size: 6, fleet: fleetOfLengths([3, 2]) },
};

export function enemySquares(seed: string, rules: Rules = CLASSIC_RULES, level: Level = "normal") {
  const { layout } = opponentFor(level).hide(rules, new Random(`${seed}/fleet`));
  const hulls = rules.fleet.map((spec, index) => new Ship(spec, layout[index]).cells.map(makeCoordinate));
  const ships = hulls.flat();
  const squares = new Grid(rules.size).cells().map(makeCoordinate);
  return { hulls, ships, water: squares.filter((square) => !ships.includes(square)) };
}

export function findSquares(seed: string, difficulty: Difficulty = "beginner") {
  const { items } = unwrap(findSetup({ name: "Anyone", difficulty, sonar: false }, seed));
  const taken = new Set(items.flatMap(cellsOf).map(makeLocation));
  return {
    ships: items.filter(({ kind }) => kind === "ship").map(makeLocation),
    traps: items.filter(({ kind }) => TRAP_KINDS.includes(kind)).map(makeLocation),
    water: MAP_GRID.cells()
      .map(makeLocation)
      .filter((location) => !taken.has(location)),
  };
}

/** The steps of a win at beginner that takes so many of them, at least five. */
export function findWin(seed: string, steps = 5): string[] {
  const { ships, water } = findSquares(seed);
  return [...water.slice(0, steps - 5), ...ships.slice(0, 5)];
}

export function diceSeed(isWon: boolean): string {
  const seeds = Array.from({ length: 100 }, (_, index) => String(index));
  return seeds.find((seed) => diceSetup(seed).rolls.reduce((sum, roll) => sum + roll) > 18 === isWon);
}

const { ships, water } = enemySquares("a", SMALL.rules);
const ROLLS = ["", "", "", "", ""];

/** Each game with the arguments and lines that win it, and those that lose it. Spare lines come last. */
export const ENDINGS = {
  battleship: {
    win: { args: ["--seed", "a", ...SMALL.args], lines: ["random", ...ships] },
    lose: { args: ["--seed", "a", ...SMALL.args], lines: ["random", ...water] },
  },
  find: {
    win: { args: ["--seed", "a"], lines: ["Mary Ann", "beginner", ...findWin("a")] },
    lose: { args: ["--seed", "a"], lines: ["Mary Ann", "advanced", ...findSquares("a", "advance").traps] },
  },
  sticks: {
    // The first player can force a win against any reply, and these are the moves for this seed's replies.
    win: { args: ["--seed", "a", "--level", "perfect"], lines: sticksWin("a") },
    lose: { args: ["--seed", "a", "--level", "perfect"], lines: Array<string>(11).fill("1") },
  },
  dice: {
    win: { args: ["--seed", diceSeed(true)], lines: ROLLS },
    lose: { args: ["--seed", diceSeed(false)], lines: ROLLS },
  },
};

function sticksWin(seed: string): string[] {
  let match = unwrap(Match.start(sticks, { level: "perfect" }, { seed }));
  const lines: string[] = [];
  while (!match.status.over) {
    const move = winningMove(match.view(0).sum);
    lines.push(String(move));
    match = unwrap(match.play(0, move));
    match = unwrap(match.play(1, sticksComputer.chooseMove(match.view(1), { seed })));
  }
  return lines;
}
