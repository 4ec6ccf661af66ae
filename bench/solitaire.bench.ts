// `npx tsx bench/solitaire.bench.ts [PUZZLES.json [COUNTER.mjs]]`. docs/benchmarks.md describes the two files.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unwrap } from "../src/core/result.ts";
import { makePuzzle } from "../src/games/solitaire/make.ts";
import { EMPTY, givenMarks, rowsOf, withMarking } from "../src/games/solitaire/puzzle.ts";
import { countSolutions } from "../src/games/solitaire/solver/count.ts";
import { explain, hintFor, solutionOf } from "../src/games/solitaire/solver/solve.ts";
import { parsePuzzle } from "../src/games/solitaire/text.ts";
import { quantile, report } from "./report.ts";
import { timed } from "./timed.ts";

interface Published {
  readonly source: string;
  readonly puzzle: string;
  readonly solution: readonly string[];
  readonly solutionsWithNothingGiven?: number;
}

function reportTimes(
  label: string,
  times: readonly number[],
  median: number | undefined,
  worst: number,
): void {
  report(`${label}, median`, quantile(times, 0.5), "ms", median ? { atMost: median } : undefined);
  report(`${label}, worst`, quantile(times, 1), "ms", { atMost: worst });
}

const made = (["easy", "medium", "hard"] as const).flatMap((grade) =>
  Array.from({ length: 100 }, (_, seed) => timed(() => makePuzzle({ size: 10, grade }, String(seed)))),
);
reportTimes(
  "Making a 10×10 puzzle up to hard",
  made.map(({ time }) => time),
  35,
  1000,
);

const hints: number[] = [];
for (const { value: puzzle } of made) {
  for (let marks = givenMarks(puzzle); marks.includes(EMPTY); ) {
    const { value: hint, time } = timed(() => unwrap(hintFor(puzzle, marks)));
    if ("wrong" in hint) throw new Error("A hint led to a wrong mark.");
    marks = withMarking(marks, hint);
    hints.push(time);
  }
}
reportTimes("A hint in those puzzles", hints, undefined, 50);

const [puzzlesPath, counterPath] = process.argv.slice(2);
if (puzzlesPath) {
  const published: Published[] = JSON.parse(readFileSync(puzzlesPath, "utf8")).puzzles;
  const all = published.map((one) => ({ ...one, read: unwrap(parsePuzzle(one.puzzle)) }));
  const isCspLib = ({ source }: Published): boolean => source.startsWith("CSPLib");
  const cspLib = all.filter(isCspLib);

  const explained = all.map((one) => {
    const { value, time } = timed(() => unwrap(explain(one.read, unwrap(solutionOf(one.read)))));
    const marks = value.steps.reduce(withMarking, givenMarks(one.read));
    return { ...one, time, isRight: String(rowsOf(one.read, marks)) === String(one.solution) };
  });
  report(
    "Puzzles explained to their published solution",
    explained.filter(({ isRight }) => isRight).length,
    "",
    { atLeast: all.length },
  );
  reportTimes(
    "Explaining a CSPLib puzzle",
    explained.filter(isCspLib).map(({ time }) => time),
    100,
    2000,
  );

  const matching = cspLib.filter(({ read, solutionsWithNothingGiven }) => {
    const { total, isCutShort } = countSolutions({ ...read, given: EMPTY.repeat(read.given.length) });
    return total === solutionsWithNothingGiven && !isCutShort;
  });
  report("Published counts that are matched", matching.length, "", { atLeast: cspLib.length });

  if (counterPath) {
    const plain = await import(pathToFileURL(counterPath).href);
    const theirs = timed(() => cspLib.map(({ puzzle }) => plain.count(plain.parse(puzzle), 2))).time;
    const ours = timed(() => cspLib.map(({ read }) => countSolutions(read, 2))).time;
    report("Proving one solution of each: the plain counter", theirs, "ms");
    report("The same by the solver", ours, "ms");
    report("How many times faster", theirs / ours, "×", { atLeast: 20 });
  }
}
