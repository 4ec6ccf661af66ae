import { type Labels, squareName } from "../games/battleship/formats/board-labels.ts";
import { parseLabelledPosition } from "../games/battleship/formats/notation.ts";
import { type Odds, oddsOf } from "../games/battleship/odds/odds.ts";
import { orFail, readInput } from "../terminal/storage/input.ts";
import { makeHeatMap } from "./heat-map.ts";

/** Prints the odds of the position in a file, or on standard input. */
export async function printOdds(file: string | undefined, json: boolean): Promise<void> {
  const { position, labels, readings } = await readInput(file, "position", "odds", parseLabelledPosition);
  const odds = orFail(file, oddsOf(position));
  const colourDepth = process.stdout.isTTY ? process.stdout.getColorDepth() : 1;
  if (json) console.log(makeJson(labels, odds, readings));
  else console.log([makeHeatMap(position, labels, odds, colourDepth >= 8), ...readings].join("\n"));
}

function makeJson(labels: Labels, odds: Odds, readings: readonly string[]): string {
  const counts = odds.exact ? { total: odds.total, counts: odds.counts } : {};
  const best = odds.best ? squareName(labels, odds.best) : null;
  return JSON.stringify({
    exact: odds.exact,
    ...counts,
    chances: odds.chances,
    best,
    ...(readings.length > 0 && { readings }),
  });
}
