// The engine keeps no cache, so every count here is made in full.
import { isDeepStrictEqual } from "node:util";
import { Grid } from "../src/core/grid.ts";
import { unwrap } from "../src/core/result.ts";
import { oddsOf } from "../src/games/battleship/odds/odds.ts";
import type { Position } from "../src/games/battleship/rules/position.ts";
import { enumerate } from "../test/support/enumerator.ts";
import { crowdedPositions, drawn, knownPositions } from "../test/support/known-positions.ts";
import { quantile, report } from "./report.ts";
import { runnerOf } from "./run-alone.ts";
import { timed } from "./timed.ts";

const RUNS = 5;

const known = knownPositions();
const ofKind = (kind: string): Position[] =>
  known.filter((one) => one.kind === kind).map((one) => one.position);
const sum = (times: readonly number[]): number => times.reduce((total, time) => total + time, 0);
const timeOdds = (position: Position): number => timed(() => oddsOf(position)).time;
const medianTime = (position: Position): number =>
  quantile(
    Array.from({ length: RUNS }, () => timeOdds(position)),
    0.5,
  );

const empty = drawn({ rows: Array(10).fill(".........."), afloat: [5, 4, 3, 3, 2] });
report("Empty board, the first count of a process", timeOdds(empty), "ms", { atMost: 150 });

const classic = ofKind("classic");
const times = classic.map(medianTime);
report(`Empty board, median of ${RUNS} runs, as are those below`, medianTime(empty), "ms", { atMost: 45 });
report(`${classic.length} classic positions, median`, quantile(times, 0.5), "ms", { atMost: 1 });
report("The same, worst", quantile(times, 1), "ms", { atMost: 150 });
report("The same, in total", sum(times), "ms");
report("No touching, worst", quantile(ofKind("no-touch").map(medianTime), 1), "ms", { atMost: 500 });

/** An empty board, but for hits at so many rows and columns from its middle. */
function open(size: number, afloat: number[], touching: boolean, hits: number[][] = []): Position {
  const isHit = (row: number, column: number): boolean =>
    hits.some(([down, across]) => row - size / 2 === down && column - size / 2 === across);
  return {
    marks: new Grid(size).map(({ row, column }) => (isHit(row, column) ? "hit" : "untouched")),
    afloat,
    touching,
  };
}

const block = (side: number, gap: number): number[][] =>
  new Grid(side).cells().map(({ row, column }) => [(row - 2) * gap, (column - 2) * gap]);

/** The slowest that a search for slow positions found, for each method and for passing from one to the next. */
const HARD_POSITIONS: Readonly<Record<string, Position[]>> = {
  "30 crowded positions": crowdedPositions().map(({ position }) => position),
  "Classic fleet, 12×12": [open(12, [5, 4, 3, 3, 2], true)],
  "Classic fleet, 20×20": [open(20, [5, 4, 3, 3, 2], true)],
  "Five long ships, 20×20": [open(20, [9, 8, 7, 6, 5], false), open(20, [12, 11, 10, 9, 8], false)],
  "The same, among hits": [block(2, 1), block(2, 2), block(3, 1)].map((hits) =>
    open(20, [9, 8, 7, 6, 5], true, hits),
  ),
  "15 lengths, 20×20": [[], block(4, 3)].map((hits) =>
    open(
      20,
      Array.from({ length: 15 }, (_, ship) => ship + 2),
      true,
      hits,
    ),
  ),
  "Long ships that barely fit": [open(12, [9, 9, 9, 9, 8, 8, 7, 7], false)],
  "Too many to fit": [open(10, Array(15).fill(3), false), open(14, Array(13).fill(8), false)],
};

const answerAlone = runnerOf<{ answer: string; time: number; peak: number }>("bench/odds-once.ts");
for (const [name, positions] of Object.entries(HARD_POSITIONS)) {
  const answers = positions.map(answerAlone);
  const kinds = [...new Set(answers.map(({ answer }) => answer))].join(", ");
  report(`${name} (${kinds}): slowest`, Math.max(...answers.map(({ time }) => time)), "ms", {
    atMost: 1500,
  });
  report("  Peak memory of the whole process", Math.max(...answers.map(({ peak }) => peak)), "MB", {
    atMost: 200,
  });
}

// The enumerator would take two minutes over the rest, and the engine's lead is greatest on those.
const smaller = known
  .filter(({ kind, total }) => kind === "classic" && total < 1e9)
  .map((one) => one.position);
const plainTimes = smaller.map((position) => {
  const { value, time } = timed(() => enumerate(position));
  const odds = unwrap(oddsOf(position));
  if (!odds.exact || !isDeepStrictEqual(value, { total: odds.total, counts: odds.counts }))
    throw new Error("The engine and the plain enumerator disagree.");
  return time;
});
report(
  `The plain enumerator on the ${smaller.length} smallest classic positions`,
  sum(plainTimes) / 1000,
  "s",
);
report("The engine is faster by", sum(plainTimes) / sum(smaller.map(medianTime)), "×", { atLeast: 30 });
