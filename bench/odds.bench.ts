// The engine keeps no cache, so every count here is made in full.
import { isDeepStrictEqual } from "node:util";
import { unwrap } from "../src/core/result.ts";
import { oddsOf } from "../src/games/battleship/odds/odds.ts";
import type { Position } from "../src/games/battleship/rules/position.ts";
import { enumerate } from "../test/support/enumerator.ts";
import { drawn, knownPositions } from "../test/support/known-positions.ts";
import { quantile, report } from "./report.ts";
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

const plainTimes = classic.map((position) => {
  const { value, time } = timed(() => enumerate(position));
  const odds = unwrap(oddsOf(position));
  if (!odds.exact || !isDeepStrictEqual(value, { total: odds.total, counts: odds.counts }))
    throw new Error("The engine and the plain enumerator disagree.");
  return time;
});
report("The plain enumerator on the classic positions, in total", sum(plainTimes) / 1000, "s");
report("The engine is faster by", sum(plainTimes) / sum(times), "×", { atLeast: 30 });
