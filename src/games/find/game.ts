/**
 * Find the Battleship. Ships, traps and potions lie hidden on a masked map, and the player unmasks one
 * location a step. Five ships win, the fewer steps the better; running out of lives loses.
 */
import { COMPUTER, type Game, PLAYER, type Status } from "../../core/game.ts";
import { type Cell, sameCell } from "../../core/grid.ts";
import { t } from "../../core/messages.ts";
import { accept, itemAt, refuse } from "../../core/result.ts";
import { cellSchema } from "../../core/schema.ts";
import {
  type Counts,
  checkCounts,
  DIFFICULTIES,
  difficultyName,
  SHIPS_TO_WIN,
  STARTING_LIVES,
  scoreOf,
} from "./difficulty.ts";
import { describeKind, type Effect, type Item, type KindView } from "./items.ts";
import { MAP_GRID, makeLocation, onMap } from "./location.ts";
import { distanceToShip, SeaMap } from "./map.ts";
import { type FindSetup, setupSchema } from "./setup.ts";

/** A location that the player unmasked, and what came of it. */
export interface Step extends Effect {
  readonly cell: Cell;
  /** What lay there, unless it was empty water. */
  readonly item?: Item;
  /** What the sonar read there, at the time. */
  readonly reading?: number;
}

export interface FindState {
  readonly setup: FindSetup;
  readonly map: SeaMap;
  readonly hidden: readonly Item[];
  readonly steps: readonly Step[];
  readonly lives: number;
  readonly shipsFound: number;
}

export function statusOf({ lives, shipsFound }: FindState): Status {
  if (lives === 0) return { over: true, winner: COMPUTER };
  return shipsFound >= SHIPS_TO_WIN ? { over: true, winner: PLAYER } : { over: false, toMove: [PLAYER] };
}

/** A ship, trap or potion that is in sight. */
export interface ItemView extends KindView {
  /** From the leftmost or topmost. */
  readonly cells: readonly Cell[];
  /** False for an item that is shown only because the game is over. */
  readonly found: boolean;
}

/** A step and all that it revealed. */
export interface StepView {
  readonly cell: Cell;
  /** What lay there, unless it was empty water. */
  readonly item?: ItemView;
  /** What a potion brought to light. */
  readonly uncovered?: ItemView;
  /** Lives gained, or lost if negative. */
  readonly lives: number;
  readonly story: string;
  /** With sonar, for empty water: the distance to the nearest ship that is hidden now. */
  readonly distance?: number;
}

/** What the player knows. It has no trace of a hidden item, until the game is over. */
export interface FindView extends Omit<FindSetup, "items"> {
  readonly status: Status;
  readonly counts: Counts;
  readonly lives: number;
  readonly shipsFound: number;
  readonly steps: readonly StepView[];
  /** The items that are in sight. */
  readonly items: readonly ItemView[];
  /** Whether a win can enter the Top 10. */
  readonly ranked: boolean;
  /** A custom map has none. */
  readonly par?: number;
  /** For a win on a map that has a par. */
  readonly score?: number;
}

export function viewOf(state: FindState): FindView {
  const { setup, map, lives, shipsFound } = state;
  const { items: places, ...choices } = setup;
  const status = statusOf(state);
  const hidden = new Set(state.hidden);
  const inSight = new Map<Item | undefined, ItemView>();
  for (const [index, item] of map.items.entries()) {
    if (hidden.has(item) && !status.over) continue;
    inSight.set(item, {
      ...describeKind(itemAt(places, index).kind),
      cells: item.cells,
      found: !hidden.has(item),
    });
  }
  const steps = state.steps.map(({ cell, item, uncovers, lives, reading }) => ({
    cell,
    item: inSight.get(item),
    uncovered: inSight.get(uncovers),
    lives,
    // It is put into words when it is read, since the page may have changed its language by then.
    get story() {
      return item?.tell(uncovers) ?? tellWater(reading);
    },
    distance: setup.sonar && !item && !status.over ? distanceToShip(cell, state.hidden) : undefined,
  }));
  const preset = setup.difficulty === "custom" ? undefined : DIFFICULTIES[setup.difficulty];
  const isWon = status.over && status.winner === PLAYER;
  return {
    ...choices,
    status,
    counts: map.counts,
    lives,
    shipsFound,
    steps,
    items: [...inSight.values()],
    ranked: preset?.ranked === true && !setup.sonar,
    par: preset?.par,
    score: preset && isWon ? scoreOf(preset.par, steps.length) : undefined,
  };
}

/** What one square of the map shows. */
export interface Square {
  /** Its character on a map of text. */
  readonly symbol: string;
  readonly masked: boolean;
  /** False while it is masked, and for a square that is shown only because the game is over. */
  readonly found: boolean;
  readonly item?: ItemView;
  readonly distance?: number;
}

export const MASK_SYMBOL = "#";
export const WATER_SYMBOL = ".";
/** For a sonar reading that does not fit in one digit. */
export const FAR_SYMBOL = ">";

/** Every square of the map, a row at a time. */
export function squaresOf({ status, steps, items }: FindView): Square[][] {
  const unvisited = { symbol: status.over ? WATER_SYMBOL : MASK_SYMBOL, masked: !status.over, found: false };
  const squares = Array.from({ length: MAP_GRID.rows }, () =>
    new Array<Square>(MAP_GRID.columns).fill(unvisited),
  );
  for (const { cell, distance } of steps) {
    const symbol = distance === undefined ? WATER_SYMBOL : distance > 9 ? FAR_SYMBOL : String(distance);
    itemAt(squares, cell.row)[cell.column] = { symbol, masked: false, found: true, distance };
  }
  for (const item of items) {
    const square = { symbol: item.symbol, masked: false, found: item.found, item };
    for (const { row, column } of item.cells) itemAt(squares, row)[column] = square;
  }
  return squares;
}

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

  start(setup) {
    const map = SeaMap.of(setup.items);
    if (!map.ok) return map;
    const counts = checkCounts(map.value.counts);
    if (!counts.ok) return counts;
    if (!keepsToItsDifficulty(setup, map.value))
      return refuse("map-unlike-difficulty", "Its map is not one of {difficulty}'s.", {
        difficulty: difficultyName(setup.difficulty),
      });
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
    if (isOpen)
      return refuse("already-open", "{location} is already open. Choose another location.", {
        location: makeLocation(cell),
      });

    const others = state.hidden.filter((other) => other !== item);
    const effect = item?.trigger(others) ?? { lives: 0 };
    const reading = state.setup.sonar && !item ? distanceToShip(cell, others) : undefined;
    return accept({
      ...state,
      hidden: others.filter((other) => other !== effect.uncovers),
      steps: [...state.steps, { cell, item, reading, ...effect }],
      lives: Math.max(0, state.lives + effect.lives),
      shipsFound: state.shipsFound + [item, effect.uncovers].filter((seen) => seen?.family === "ship").length,
    });
  },
};

function tellWater(distance: number | undefined): string {
  if (distance === undefined) return t("Empty water.");
  return t(
    "Empty water. The nearest hidden ship is {distance, plural, one {# square} other {# squares}} away.",
    { distance },
  );
}

/** A record that claims a ranked difficulty must have that difficulty's counts. */
function keepsToItsDifficulty({ difficulty }: FindSetup, { counts }: SeaMap): boolean {
  if (difficulty === "custom" || !DIFFICULTIES[difficulty].ranked) return true;
  const { ships, traps, potions } = DIFFICULTIES[difficulty];
  return counts.ships === ships && counts.traps === traps && counts.potions === potions;
}
