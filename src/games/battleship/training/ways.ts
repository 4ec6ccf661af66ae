/** One square's chance, told by the ways in which the ships afloat could lie over it. */

import { type Cell, isAmong } from "../../../core/grid.ts";
import { type Odds, oddsOf } from "../odds/odds.ts";
import { chanceAt, hasRoomFor, markAt, type Position } from "../rules/position.ts";
import { cellsOf, type Hull, hullsOver } from "../rules/ship.ts";

/** With more ships afloat, counting the rest of the fleet around every place would take seconds. */
const MOST_SHIPS_FITTED = 5;
/** Ways are not equally likely, so a share of them is given as the reason only if it is this near the chance. */
const NEAR_THE_CHANCE = 0.2;
/** Beside a line of hits, a higher chance means that the line may well be two ships. */
const MOST_OFF_THE_LINE = 1 / 3;

/** What a square's chance comes from. */
export type Account =
  /** No ship can lie on it. */
  | "no-room"
  /** A ship that was hit cannot lie anywhere else. */
  | "only-way"
  /** Every layout has a ship on it, though not always the same. */
  | "certain"
  /** A ship that was hit covers it in some of its ways. */
  | "wounded-ship"
  /** It is beside a line of hits. */
  | "off-the-line"
  /** There are hits, and no ship on one reaches it. */
  | "far-from-hits"
  /** All the ways over it, and nothing more. */
  | "all-ways";

export interface Ways {
  readonly cell: Cell;
  readonly account: Account;
  /** The places over the square: those of the wounded ship if there is one, or else all. */
  readonly places: readonly Hull[];
  /** A place counts once for each ship afloat of its length. */
  readonly count: number;
  /** The hits of the ship that the account is about, and all its ways, over this square or not. */
  readonly wounded?: { readonly hits: readonly Cell[]; readonly count: number };
}

/** The account that says most about an untried square, of those that agree with its chance. */
export function waysOver(position: Position, odds: Odds, cell: Cell): Ways {
  const chance = chanceAt(odds.chances, cell);
  const places = odds.exact && chance === 0 ? [] : placesOver(position, cell);
  const all = { cell, places, count: countOf(position, places) };
  if (places.length === 0) return { ...all, account: "no-room" };

  const reached = distinct(places.flatMap((place) => hitsUnder(position, place)));
  const ships = reached
    .sort((one, other) => stepsBetween(one, cell) - stepsBetween(other, cell))
    .map((hit) => ({ hit, places: placesOver(position, hit) }));
  const lone = ships.map((ship) => waysOfShip(position, cell, [ship.hit], ship.places));
  const onlyWay = lone.find((ways) => shareOf(ways) === 1);
  if (onlyWay) return { ...onlyWay, account: "only-way" };
  if (odds.exact && chance === 1) return { ...all, account: "certain" };
  if (ships.length === 0)
    return { ...all, account: position.marks.flat().includes("hit") ? "far-from-hits" : "all-ways" };

  const isOffTheLine = ships.every((ship) => {
    const lines = ship.places.filter((place) =>
      hitsUnder(position, place).some((hit) => stepsBetween(hit, ship.hit) === 1),
    );
    return lines.length > 0 && !lines.some(covers(cell));
  });
  if (isOffTheLine && chance <= MOST_OFF_THE_LINE) return { ...all, account: "off-the-line" };

  const inLine = ships.flatMap((ship) =>
    distinct(ship.places.filter(covers(cell)).map((place) => hitsUnder(position, place)))
      .filter((hits) => hits.length > 1)
      .map((hits) => waysOfShip(position, cell, hits, ship.places)),
  );
  const errorOf = (ways: Ways): number => Math.abs(shareOf(ways) - chance);
  const [nearest] = [...inLine, ...lone].sort((one, other) => errorOf(one) - errorOf(other));
  return nearest && errorOf(nearest) <= NEAR_THE_CHANCE ? nearest : { ...all, account: "all-ways" };
}

export function allWaysOver(position: Position, cell: Cell): Ways {
  const places = placesOver(position, cell);
  return { cell, account: "all-ways", places, count: countOf(position, places) };
}

/** The share of a wounded ship's ways that cover the square. */
export function shareOf({ count, wounded }: Ways): number {
  return wounded ? count / wounded.count : 0;
}

/** Every place over a square where a ship afloat could lie. */
export function placesOver(position: Position, cell: Cell): Hull[] {
  return [...new Set(position.afloat)]
    .flatMap((length) => hullsOver(cell, length))
    .filter((place) => hitsUnder(position, place).length < place.length)
    .filter((place) => hasRoomFor(position, cellsOf(place)) && leavesRoom(position, place));
}

/** The ways of one ship that lies on all these hits. @param overAHit The places over any one of them. */
function waysOfShip(position: Position, cell: Cell, hits: readonly Cell[], overAHit: readonly Hull[]): Ways {
  const possible = overAHit.filter((place) => hits.every((hit) => covers(hit)(place)));
  const places = possible.filter(covers(cell));
  const wounded = { hits, count: countOf(position, possible) };
  return { cell, account: "wounded-ship", places, count: countOf(position, places), wounded };
}

/** Whether the other ships afloat still fit, and explain the other hits, with one ship in this place. */
function leavesRoom(position: Position, place: Hull): boolean {
  const { marks, afloat, touching } = position;
  if (afloat.length > MOST_SHIPS_FITTED) return true;
  return oddsOf({
    marks: marks.map((squares, row) =>
      squares.map((mark, column) => (covers({ row, column })(place) ? "sunk" : mark)),
    ),
    afloat: afloat.toSpliced(afloat.indexOf(place.length), 1),
    touching,
  }).ok;
}

function countOf({ afloat }: Position, places: readonly Hull[]): number {
  return afloat.flatMap((ship) => places.filter(({ length }) => length === ship)).length;
}

function hitsUnder({ marks }: Position, place: Hull): Cell[] {
  return cellsOf(place).filter((cell) => markAt(marks, cell) === "hit");
}

function covers(cell: Cell): (place: Hull) => boolean {
  return (place) => isAmong(cell, cellsOf(place));
}

function stepsBetween(one: Cell, other: Cell): number {
  return Math.abs(one.row - other.row) + Math.abs(one.column - other.column);
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
