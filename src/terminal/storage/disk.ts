import { accessSync, constants, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { sync as writeAtomically } from "write-file-atomic";
import { decodeText } from "../../core/encoding.ts";
import { LARGEST_FILE_BYTES, TOO_LARGE } from "../../core/format.ts";
import { messageOf } from "../../core/result.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "It is a folder, not a file.",
  EACCES: "Permission is denied.",
  EPERM: "Permission is denied.",
  EROFS: "The disk is read-only.",
  ENOSPC: "The disk is full.",
  ENOTDIR: "Part of its path is not a folder.",
  EEXIST: "Part of its path is not a folder.",
  ENAMETOOLONG: "Its name is too long.",
  ELOCKED: "Another game is keeping it locked.",
};
const WRITE_BITS = 0o222;

/** A lock whose owner was killed is taken over after this long. Holding one takes a few milliseconds. */
const STALE_MILLISECONDS = 3000;
const LOCKING = {
  realpath: false,
  stale: STALE_MILLISECONDS,
  retries: { retries: 600, factor: 1, minTimeout: 15, maxTimeout: 30, randomize: true },
  // The action is synchronous, so by the time that this is heard there is nothing left to stop.
  onCompromised: (): void => {},
};

/** Why a file could not be used, as a sentence. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

/** A file's text in whatever encoding it was saved; undefined if there is no such file. */
export function readText(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? CAUSES.EISDIR : "It is not an ordinary file.");
  if (stats.size > LARGEST_FILE_BYTES) throw new Error(TOO_LARGE);
  return decodeText(readFileSync(path));
}

/** Replaces a file in one step, so that a crash leaves the old text or the new, and never half. */
export function writeText(path: string, text: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  // Renaming over a file ignores its permissions, and so does root.
  if (stats && (stats.mode & WRITE_BITS) === 0) throw new Error("It is read-only.");
  if (stats) accessSync(path, constants.W_OK);
  mkdirSync(dirname(path), { recursive: true });
  writeAtomically(path, text);
}

/** Runs an action while no other Flotilla is running one for the same path. */
export async function whileLocked<Value>(path: string, action: () => Value): Promise<Value> {
  const { lock } = await import("proper-lockfile");
  mkdirSync(dirname(path), { recursive: true });
  // The library would go on trying for a lock that it has no permission to make.
  accessSync(dirname(path), constants.W_OK);
  // Two games that both find a stale lock could both take it over, so they queue behind a second one.
  const leaveQueue = await lock(`${path}.queue`, LOCKING);
  const release = await lock(path, LOCKING).finally(() => leaveQueue().catch(ignore));
  try {
    return action();
  } finally {
    await release().catch(ignore);
  }
}

/** A lock that will not go soon turns stale. */
function ignore(): void {}
