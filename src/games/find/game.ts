/**
 * Find the Battleship. Ships, traps and potions lie hidden on a masked map, and the player unmasks one
 * location a step. Five ships win, the fewer steps the better; running out of lives loses.
 */
import type { Game } from "../../core/game.ts";
import { type Cell, sameCell } from "../../core/grid.ts";
import { accept, refuse } from "../../core/result.ts";
import { cellSchema } from "../../core/schema.ts";
import { counted } from "../../core/text.ts";
import { checkCounts, DIFFICULTIES, STARTING_LIVES } from "./difficulty.ts";
import type { Effect } from "./items/item.ts";
import { makeLocation, onMap } from "./location.ts";
import { distanceToShip, SeaMap } from "./map.ts";
import { type FindSetup, setupSchema } from "./setup.ts";
import { type FindState, statusOf } from "./state.ts";
import { type FindView, viewOf } from "./view.ts";

/** The types of the setup, state, move and view of Find the Battleship. */
export interface Find {
  readonly setup: FindSetup;
  readonly state: FindState;
  /** The location to unmask. */
  readonly move: Cell;
  readonly view: FindView;
}

/** The rules of Find the Battleship. */
export const find: Game<Find> = {
  id: "find",
  title: "Find the Battleship",
  setupSchema,
  moveSchema: cellSchema,
  status: statusOf,
  view: viewOf,
  tellDetails: ({ difficulty }, moves) => [difficulty, counted(moves.length, "step")],

  start(setup) {
    const map = SeaMap.of(setup.items);
    if (!map.ok) return map;
    const counts = checkCounts(map.value.counts);
    if (!counts.ok) return counts;
    if (!keepsToItsDifficulty(setup, map.value))
      return refuse(`Its map is not one of ${setup.difficulty}'s.`);
    const hidden = map.value.items;
    return accept({ setup, map: map.value, hidden, steps: [], lives: STARTING_LIVES, shipsFound: 0 });
  },

  play(state, _seat, cell) {
    const inside = onMap(cell);
    if (!inside.ok) return inside;
    const item = state.map.itemOn(cell);
    const isOpen = item
      ? !state.hidden.includes(item)
      : state.steps.some((step) => sameCell(step.cell, cell));
    if (isOpen) return refuse(`${makeLocation(cell)} is already open. Choose another location.`);

    const others = state.hidden.filter((other) => other !== item);
    const effect = item?.trigger(others) ?? emptyWater(state, cell);
    return accept({
      ...state,
      hidden: others.filter((other) => other !== effect.uncovers),
      steps: [...state.steps, { cell, item, ...effect }],
      lives: Math.max(0, state.lives + effect.lives),
      shipsFound: state.shipsFound + [item, effect.uncovers].filter((seen) => seen?.family === "ship").length,
    });
  },
};

function emptyWater({ setup, hidden }: FindState, cell: Cell): Effect {
  if (!setup.sonar) return { lives: 0, story: "Empty water." };
  const distance = counted(distanceToShip(cell, hidden), "square");
  return { lives: 0, story: `Empty water. The nearest hidden ship is ${distance} away.` };
}

/** A record that claims a ranked difficulty must have that difficulty's counts. */
function keepsToItsDifficulty({ difficulty }: FindSetup, { counts }: SeaMap): boolean {
  if (difficulty === "custom" || !DIFFICULTIES[difficulty].ranked) return true;
  const { ships, traps, potions } = DIFFICULTIES[difficulty];
  return counts.ships === ships && counts.traps === traps && counts.potions === potions;
}
