/**
 * The plain way to count layouts: try every place for every ship. It shares no code with the odds engine,
 * whose oracle and baseline it is. A ship's free places are a bit set, and the last ship's are counted by popcount.
 */
import { DIRECTIONS, Grid } from "../../src/core/grid.ts";
import { cellsMarked, markAt, type Position } from "../../src/games/battleship/rules/position.ts";
import { Ship } from "../../src/games/battleship/rules/ship.ts";

interface Place {
  readonly ship: Ship;
  readonly hits: number;
  /** For each ship, its places that go with this one. */
  goesWith: Int32Array[];
  layouts: number;
}

/** The layouts of a position with at least one ship afloat, in all and for each square. */
export function enumerate(position: Position): { total: number; counts: number[][] } {
  const places = position.afloat.map((length) => placesOf(position, length));
  const gap = position.touching ? 1 : 2;
  for (const place of places.flat()) {
    place.goesWith = places.map((list) => bitSet(list, (other) => other.ship.distanceTo(place.ship) >= gap));
  }
  // Ships never overlap, so they cover every hit just when their numbers of hits add up.
  const hits = cellsMarked(position.marks, "hit").length;
  const withHits = places.map((list) =>
    Array.from({ length: hits + 1 }, (_, count) => bitSet(list, (place) => place.hits === count)),
  );
  /** For each number of ships placed, each ship's places that are still free. */
  const free = places.map(() => places.map((list) => bitSet(list, () => true)));

  function placeFrom(ship: number, hitsLeft: number): number {
    if (places.length === 1) return placeAlone();
    if (ship === places.length - 2) {
      // Each of the last two takes a turn as the last, so that the places of both are credited.
      placePair(ship + 1, ship, hitsLeft);
      return placePair(ship, ship + 1, hitsLeft);
    }
    let total = 0;
    for (const [index, place] of places[ship]!.entries()) {
      if (!has(free[ship]![ship]!, index)) continue;
      for (let later = ship + 1; later < places.length; later++) {
        intersect(free[ship + 1]![later]!, free[ship]![later]!, place.goesWith[later]!);
      }
      const layouts = placeFrom(ship + 1, hitsLeft - place.hits);
      place.layouts += layouts;
      total += layouts;
    }
    return total;
  }

  function placeAlone(): number {
    const fitting = places[0]!.filter((place) => place.hits === hits);
    for (const place of fitting) place.layouts = 1;
    return fitting.length;
  }

  function placePair(ship: number, last: number, hitsLeft: number): number {
    const open = free[places.length - 2]!;
    const list = places[ship]!;
    let total = 0;
    for (let index = 0; index < list.length; index++) {
      if (!has(open[ship]!, index)) continue;
      const place = list[index]!;
      const layouts = countShared(
        open[last]!,
        place.goesWith[last]!,
        withHits[last]![hitsLeft - place.hits]!,
      );
      place.layouts += layouts;
      total += layouts;
    }
    return total;
  }

  const total = placeFrom(0, hits);
  const counts = new Grid(position.marks.length).map((cell) =>
    places.flat().reduce((sum, place) => sum + (place.ship.covers(cell) ? place.layouts : 0), 0),
  );
  return { total, counts };
}

function placesOf({ marks, touching }: Position, length: number): Place[] {
  const grid = new Grid(marks.length);
  const directions = length === 1 ? DIRECTIONS.slice(0, 1) : DIRECTIONS;
  const ships = grid
    .cells()
    .flatMap((cell) => directions.map((direction) => new Ship({ name: "", length }, { ...cell, direction })));
  return ships.flatMap((ship) => {
    const under = ship.cells.map((cell) => markAt(marks, cell));
    const hits = under.filter((mark) => mark === "hit").length;
    const untouched = under.filter((mark) => mark === "untouched").length;
    const isByWreck = ship.cells
      .flatMap((cell) => grid.around(cell))
      .some((cell) => markAt(marks, cell) === "sunk");
    const isOpen = untouched > 0 && untouched + hits === length && (touching || !isByWreck);
    return isOpen ? [{ ship, hits, goesWith: [], layouts: 0 }] : [];
  });
}

function bitSet(places: readonly Place[], isIn: (place: Place) => boolean): Int32Array {
  const words = new Int32Array(Math.ceil(places.length / 32));
  for (const [index, place] of places.entries()) if (isIn(place)) words[index >> 5]! |= 1 << (index & 31);
  return words;
}

function has(set: Int32Array, index: number): boolean {
  return (set[index >> 5]! & (1 << (index & 31))) !== 0;
}

function intersect(result: Int32Array, one: Int32Array, other: Int32Array): void {
  for (let word = 0; word < result.length; word++) result[word] = one[word]! & other[word]!;
}

function countShared(one: Int32Array, other: Int32Array, third: Int32Array): number {
  let count = 0;
  for (let word = 0; word < one.length; word++) count += popcount(one[word]! & other[word]! & third[word]!);
  return count;
}

function popcount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
