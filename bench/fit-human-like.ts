// Fits the square weights of human-like fleets, and prints them for opponents/placement-weights.ts.
// Usage: tsx bench/fit-human-like.ts FILE, where FILE is JSON whose `counts` say, a row at a time,
// how many people's classic fleets had a ship on each square.
import { readFileSync } from "node:fs";
import { line } from "../src/core/grid.ts";
import { Random } from "../src/core/random.ts";
import { itemAt, unwrap } from "../src/core/result.ts";
import { CandidateBoard } from "../src/games/battleship/odds/candidates.ts";
import { FULL_BUDGET } from "../src/games/battleship/odds/odds.ts";
import { solve } from "../src/games/battleship/odds/solve.ts";
import { CLASSIC_RULES } from "../src/games/battleship/rules/presets.ts";
import { lengthsOf } from "../src/games/battleship/rules/rules.ts";

const ROUNDS = 400;
/** A square's weight also moves its neighbours' chances, so each round goes only part of the way. */
const DAMPING = 0.4;

const [file] = process.argv.slice(2);
if (!file) throw new Error("Name the file of counts to fit.");
const counts: number[] = JSON.parse(readFileSync(file, "utf8")).counts.flat();

const { size, fleet } = CLASSIC_RULES;
const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
const wanted = counts.map((count) => (count * sum(lengthsOf(fleet))) / sum(counts));
const board = CandidateBoard.open(size, lengthsOf(fleet), true);

function chancesWith(weights: readonly number[]): number[] {
  const ofCandidates = board.weigh((candidate) =>
    line(candidate, candidate.direction, candidate.length).reduce(
      (product, { row, column }) => product * itemAt(weights, row * size + column),
      1,
    ),
  );
  const { total, layouts } = unwrap(solve(board, ofCandidates, FULL_BUDGET, new Random("fit")));
  return [...board.perSquare(layouts)].map((count) => count / total);
}

let weights = wanted.map(() => 1);
for (let round = 0; round < ROUNDS; round++) {
  const chances = chancesWith(weights);
  weights = weights.map((weight, at) => weight * (itemAt(wanted, at) / itemAt(chances, at)) ** DAMPING);
}

const scale = Math.exp(sum(weights.map(Math.log)) / weights.length);
const rounded = weights.map((weight) => Number((weight / scale).toFixed(3)));
for (let row = 0; row < size; row++)
  console.log(`  [${rounded.slice(row * size, (row + 1) * size).join(", ")}],`);
const errors = chancesWith(rounded).map((chance, at) => Math.abs(chance - itemAt(wanted, at)));
console.error(`The largest error in a square's chance is ${Math.max(...errors).toFixed(4)}.`);
