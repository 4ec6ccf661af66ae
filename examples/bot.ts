// A small Battleship bot: it hunts on a checkerboard, and fires next to a hit until the ship sinks.
//
//     flotilla arena normal "npx tsx examples/bot.ts"
import { createInterface } from "node:readline";

type Square = readonly [row: number, column: number];

let size = 10;
let lengths: number[] = [];
let touching = true;
const tried = new Set<string>();
/** Hits on ships that are still afloat. */
const hits = new Set<string>();

// A fixed seed makes a run of the arena repeatable.
let seed = 1;
function pick<Item>(items: readonly Item[]): Item {
  seed = (seed * 48_271) % 2_147_483_647;
  return items[seed % items.length] as Item;
}

const nameOf = ([row, column]: Square): string => `${String.fromCharCode(65 + row)}${column + 1}`;
const squares = (): Square[] =>
  Array.from({ length: size * size }, (_, at) => [Math.floor(at / size), at % size]);

function tryToPlace(): object[] | undefined {
  const taken: Square[] = [];
  const gap = touching ? 1 : 2;
  const isFree = ([row, column]: Square): boolean =>
    row < size &&
    column < size &&
    taken.every(([r, c]) => Math.abs(r - row) >= gap || Math.abs(c - column) >= gap);
  const ships: object[] = [];
  for (const length of lengths) {
    const places = squares().flatMap(([row, column]) => {
      const steps = [...Array(length).keys()];
      return [
        { direction: "horizontal", hull: steps.map((step): Square => [row, column + step]) },
        { direction: "vertical", hull: steps.map((step): Square => [row + step, column]) },
      ].map((place) => ({ ...place, at: nameOf([row, column]) }));
    });
    const open = places.filter(({ hull }) => hull.every(isFree));
    // On a crowded board the first ships may leave no room for the last.
    if (open.length === 0) return undefined;
    const { at, direction, hull } = pick(open);
    taken.push(...hull);
    ships.push({ at, direction, length });
  }
  return ships;
}

function shoot(): string {
  const untried = squares().filter((square) => !tried.has(nameOf(square)));
  const besideHit = untried.filter(([row, column]) =>
    [-1, 1].some((step) => hits.has(nameOf([row + step, column])) || hits.has(nameOf([row, column + step]))),
  );
  const checkerboard = untried.filter(([row, column]) => (row + column) % 2 === 0);
  return nameOf(pick([besideHit, checkerboard].find((choices) => choices.length > 0) ?? untried));
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "start") {
    ({ size, ships: lengths, touching } = message);
    tried.clear();
    hits.clear();
  } else if (message.type === "place") {
    let ships = tryToPlace();
    while (!ships) ships = tryToPlace();
    console.log(JSON.stringify({ ships }));
  } else if (message.type === "shoot") {
    // The squares that are already in this salvo.
    for (const cell of message.chosen ?? []) tried.add(cell);
    console.log(JSON.stringify({ cell: shoot() }));
  } else if (message.type === "result") {
    tried.add(message.cell);
    if (message.outcome === "hit") hits.add(message.cell);
    for (const cell of message.cells ?? []) hits.delete(cell);
  }
});
