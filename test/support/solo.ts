// @ts-nocheck: like the tests, this is not type-checked, though scripts and benchmarks import it.

// What to fire at a daily board or a challenge's fleet.
import { makeCoordinate } from "../../src/core/coordinates.ts";
import { Grid, sameCell } from "../../src/core/grid.ts";
import { unwrap } from "../../src/core/result.ts";
import { Fleet } from "../../src/games/battleship/rules/fleet.ts";
import { battleship } from "../../src/games/battleship/rules/game.ts";
import { CLASSIC_RULES } from "../../src/games/battleship/rules/presets.ts";
import { dailyLayout } from "../../src/games/battleship/solo/daily-fleet.ts";
import { parseChallengeLink } from "../../src/play/battleship/challenge.ts";
import { CurrentGame } from "../../src/play/current-game.ts";
import { dailyGameOn } from "../../src/play/daily/attempts.ts";

/** A round that misses first, and sinks the fleet with its last shot. */
export function roundIn(layout, shots = 17) {
  const ships = unwrap(Fleet.of(CLASSIC_RULES, layout)).ships.flatMap((ship) => ship.cells);
  const water = new Grid(10).cells().filter((cell) => !ships.some((other) => sameCell(other, cell)));
  return { layout, shots: [...water.slice(0, shots - ships.length), ...ships] };
}

export const dailySquares = (date, shots) => roundIn(dailyLayout(date), shots).shots.map(makeCoordinate);

/** Decodes the fleet that a link leaves to its reader, as a determined person could. */
export function challengeSquares(link, shots) {
  const { first, second = first } = unwrap(parseChallengeLink(link)).challenge;
  return roundIn(second.layout, shots).shots.map(makeCoordinate);
}

/** The first link or code. */
export const challengeLinkIn = (text) => /\S+#\/challenge\/\S+/.exec(text)[0];

export function fire(game, cells) {
  for (const cell of cells) unwrap(game.play({ type: "fire", cells: [cell] }));
}

/** Sinks a date's fleet in so many shots, going on from any that are fired already, or stops after some of them. */
export async function playDaily(history, date, { shots = 17, stopAt = shots } = {}) {
  const game = openSolo(history, unwrap(await dailyGameOn(history, "battleship", date)));
  fire(game, roundIn(dailyLayout(date), shots).shots.slice(game.snapshot.view.shots.length, stopAt));
  return game;
}

export const openSolo = (history, saved) => unwrap(new CurrentGame(history, battleship).open(saved));
