import { createReadStream } from "node:fs";
import { decodeText } from "../core/encoding.ts";
import { LARGEST_FILE_BYTES } from "../core/format.ts";
import { type Result, refuseWith } from "../core/result.ts";
import { type Labels, squareName } from "../games/battleship/formats/board-labels.ts";
import { parseLabelledPosition } from "../games/battleship/formats/notation.ts";
import { type Odds, oddsOf } from "../games/battleship/odds/odds.ts";
import { causeOf } from "../terminal/storage/disk.ts";
import { makeHeatMap } from "./heat-map.ts";

/** Prints the odds of the position in a file, or on standard input. */
export async function printOdds(file: string | undefined, json: boolean): Promise<void> {
  const orFail = <Value>(result: Result<Value>): Value => {
    if (!result.ok) throw new Error(file === undefined ? result.reason : `${file}: ${result.reason}`);
    return result.value;
  };
  if (file === undefined && process.stdin.isTTY) {
    console.error('Type or paste a position, then press Ctrl-D. "flotilla odds --help" shows one.');
  }
  const { position, labels, readings } = orFail(parseLabelledPosition(orFail(await readText(file))));
  const odds = orFail(oddsOf(position));
  const colourDepth = process.stdout.isTTY ? process.stdout.getColorDepth() : 1;
  if (json) console.log(makeJson(labels, odds, readings));
  else console.log([makeHeatMap(position, labels, odds, colourDepth >= 8), ...readings].join("\n"));
}

async function readText(file: string | undefined): Promise<Result<string>> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > LARGEST_FILE_BYTES) return refuseWith("The position is larger than the limit of 1 MB.");
    }
  } catch (error) {
    return refuseWith(causeOf(error));
  }
  return decodeText(Buffer.concat(chunks));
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
