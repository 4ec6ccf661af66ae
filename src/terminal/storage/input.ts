// What a command reads from the file that it is given, or from standard input.
import { createReadStream } from "node:fs";
import { decodeText } from "../../core/encoding.ts";
import { LARGEST_FILE_BYTES } from "../../core/format.ts";
import { type Result, refuseWith } from "../../core/result.ts";
import { causeOf } from "./disk.ts";

/**
 * Failing to read it is an error.
 * @param thing What it holds, as "position".
 * @param command The one whose help shows such a thing.
 */
export async function readInput<Value>(
  file: string | undefined,
  thing: string,
  command: string,
  parse: (text: string) => Result<Value>,
): Promise<Value> {
  if (file === undefined && process.stdin.isTTY)
    console.error(`Type or paste a ${thing}, then press Ctrl-D. "flotilla ${command} --help" shows one.`);
  return orFail(file, parse(orFail(file, await readText(file, thing))));
}

/** Turns a refusal into an error that names the file. */
export function orFail<Value>(file: string | undefined, result: Result<Value>): Value {
  if (!result.ok) throw new Error(file === undefined ? result.reason : `${file}: ${result.reason}`);
  return result.value;
}

async function readText(file: string | undefined, thing: string): Promise<Result<string>> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > LARGEST_FILE_BYTES) return refuseWith(`The ${thing} is larger than the limit of 1 MB.`);
    }
  } catch (error) {
    return refuseWith(causeOf(error));
  }
  return decodeText(Buffer.concat(chunks));
}
