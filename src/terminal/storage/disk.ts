import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { writeFileSync as writeAtomically } from "atomically";
import { LARGEST_FILE_BYTES, tooLarge } from "../../core/format.ts";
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
const LOCK_ATTEMPTS = 1000;
const LOCK_PAUSE_MILLISECONDS = 10;
/** The name of a file that is being written, with the id of the process that writes it. */
const TEMPORARY = /^\.flotilla-(\d+)\.tmp$/;

/** Why a file could not be used, as a sentence. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error);
}

/** Undefined if there is no such file. */
export function readBytes(path: string, largestBytes = LARGEST_FILE_BYTES): Buffer | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? CAUSES.EISDIR : "It is not an ordinary file.");
  if (stats.size > largestBytes) throw new Error(tooLarge(largestBytes).reason);
  return readFileSync(path);
}

/**
 * Replaces a file in one step, so that a crash leaves the old text or the new, and never half.
 * @param scratch The folder of the temporary file, on the same disk.
 */
export function writeText(path: string, text: string, scratch?: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  // Renaming over a file ignores its permissions, and so does root.
  if (stats && (stats.mode & WRITE_BITS) === 0) throw new Error("It is read-only.");
  if (stats) accessSync(path, constants.W_OK);
  mkdirSync(dirname(path), { recursive: true });
  const tmpCreate = (realPath: string): string => {
    const folder = scratch ?? dirname(realPath);
    removeLeftovers(folder);
    return join(folder, `.flotilla-${process.pid}.tmp`);
  };
  writeAtomically(path, text, { tmpCreate });
}

/** Removes the temporary files of games that were killed in the middle of a write. */
export function removeLeftovers(folder: string): void {
  try {
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      const pid = TEMPORARY.exec(name)?.[1];
      if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true });
    }
  } catch (error) {
    // A folder that cannot be used is reported when something is read or written there.
    if (!(codeOf(error) in CAUSES)) throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

/** Waits until no other Flotilla holds the lock for this path, and takes it. Returns a way to release it. */
export function lock(path: string): () => void {
  mkdirSync(dirname(path), { recursive: true });
  // Two games that both find a stale lock could both take it over, so they queue behind a second one.
  const leaveQueue = waitForLock(`${path}.queue`);
  try {
    return waitForLock(path);
  } finally {
    leaveQueue();
  }
}

export function whileLocked<Value>(path: string, action: () => Value): Value {
  const unlock = lock(path);
  try {
    return action();
  } finally {
    unlock();
  }
}

function waitForLock(path: string): () => void {
  // Loaded at the first save, because it would be a fifth of the wait for a game's first prompt.
  const { lockSync }: typeof import("proper-lockfile") = createRequire(import.meta.url)("proper-lockfile");
  for (let attempt = 1; ; attempt++) {
    try {
      return lockSync(path, { realpath: false, stale: STALE_MILLISECONDS });
    } catch (error) {
      if (codeOf(error) !== "ELOCKED" || attempt === LOCK_ATTEMPTS) throw error;
      // The library never finds a lock stale that is dated in the future, as one is after the clock has been set back.
      const dated = statSync(`${path}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (dated > Date.now() + STALE_MILLISECONDS) rmSync(`${path}.lock`, { recursive: true, force: true });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK_PAUSE_MILLISECONDS);
    }
  }
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "";
}
