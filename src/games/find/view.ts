import { PLAYER, type Status } from "../../core/game.ts";
import type { Cell } from "../../core/grid.ts";
import { itemAt } from "../../core/result.ts";
import { type Counts, DIFFICULTIES, scoreOf } from "./difficulty.ts";
import type { Item } from "./items/item.ts";
import { describeKind, type KindView } from "./items/kinds.ts";
import { MAP_GRID } from "./location.ts";
import { distanceToShip } from "./map.ts";
import type { FindSetup } from "./setup.ts";
import { type FindState, statusOf } from "./state.ts";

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
  const steps = state.steps.map(({ cell, item, uncovers, lives, story }) => ({
    cell,
    item: inSight.get(item),
    uncovered: inSight.get(uncovers),
    lives,
    story,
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
