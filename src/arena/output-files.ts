import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf } from "../core/result.ts";

/** Does some writing, and says of a failure what it was for, as in "Games cannot be saved in out." */
export function writing(failure: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new Error(`${failure} ${messageOf(error)}`);
  }
}

export function prepareFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  accessSync(folder, constants.W_OK);
}

/** It leaves a file that is there as it is. */
export function prepareFile(file: string): void {
  if (existsSync(file)) closeSync(openSync(file, "r+"));
  else prepareFolder(dirname(file));
}
