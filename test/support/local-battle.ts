// Battleship on one device, played with no screen.
import { setImmediate as settled } from "node:timers/promises";
import { unwrap } from "../../src/core/result.ts";
import { Fleet } from "../../src/games/battleship/rules/fleet.ts";
import { cellsMarked } from "../../src/games/battleship/rules/position.ts";
import { fleetOfLengths } from "../../src/games/battleship/rules/presets.ts";
import { Computer, fixFleet, randomFleet } from "../../src/play/battleship/computer.ts";
import { think } from "../../src/play/battleship/think.ts";

export const SMALL = { size: 6, fleet: fleetOfLengths([3, 2]), touching: true, firing: "single" };
export const computerOn = (history) => new Computer(history.storage, async (question) => think(question));

export function draft(game, attempt = 0) {
  const { layout } = unwrap(randomFleet(game, Fleet.empty(game.snapshot.view.rules), attempt));
  return unwrap(game.play({ type: "place", layout, ready: false })) ?? layout;
}
export const untried = (game) => cellsMarked(game.snapshot.view.enemy.marks, "untouched");
export const fire = (game, cell = untried(game)[0]) => game.play({ type: "fire", cells: [cell] });
export const ownPlaces = ({ view }) => view.own.ships.map((ship) => ship.placement);

export async function playOut(game) {
  draft(game);
  fixFleet(game);
  while (!game.snapshot.status.over) {
    unwrap(fire(game));
    await settled();
  }
}
