/** Finds the bots in a folder, as a course's site exports them. */
import {
  closeSync,
  type Dirent,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
} from "node:fs";
import { basename, dirname, extname, join, parse, resolve } from "node:path";
import { accept, type Result, refuseWith } from "../../core/result.ts";
import { listed } from "../../core/text.ts";

const SOURCE_EXTENSIONS = [".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".java"] as const;
export type SourceExtension = (typeof SOURCE_EXTENSIONS)[number];

/** What systems, editors and archivers leave behind. */
const LITTER =
  /^(\.|~\$|(__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini|README(\.md|\.txt)?)$)|~$/i;
/** In order of choice, since a `run` script may call a `main`, which may import a `bot`. */
const ENTRY_NAMES = ["run", "main", "bot"];
const ARCHIVE = /\.(zip|tar|gz|tgz|rar|7z)$/i;
/** The first bytes of a script, and of a program for Linux, Windows or macOS. */
const PROGRAM_STARTS = ["#!", "\u007fELF", "MZ", "\u00cf\u00fa\u00ed\u00fe"];
const START_BYTES = 65_536;
const DEEPEST_WRAPPING = 5;

/** The file that starts a bot. */
export interface EntryFile {
  readonly folder: string;
  readonly file: string;
  /** Whether the rest of the folder belongs to others. */
  readonly isAlone: boolean;
}

/**
 * Everything in a folder is a submission, however broken, except for what is named as skipped.
 * @param outputs The paths that this run writes, which an earlier one may have left there.
 */
export function submissionsIn(
  folder: string,
  outputs: readonly string[],
): { paths: string[]; skipped: string[] } {
  const isSkipped = (name: string): boolean =>
    LITTER.test(name) || outputs.some((output) => resolve(output) === resolve(folder, name));
  const names = readdirSync(folder).sort();
  return {
    paths: names.filter((name) => !isSkipped(name)).map((name) => join(folder, name)),
    skipped: names.filter(isSkipped),
  };
}

/** A folder's name, or a file's without its extension. The dot of "J. Smith" starts no extension. */
export function nameOfSubmission(path: string): string {
  const name = basename(resolve(path));
  return existsSync(path) && statSync(path).isDirectory() ? name : name.replace(/(?<=.)\.[a-z\d]+$/i, "");
}

/** A refusal's reason finishes a sentence that starts with the bot's name. Throws if the submission cannot be read. */
export function entryOf(path: string): Result<EntryFile> {
  const whole = resolve(path);
  const found = lstatSync(whole);
  if (found.isDirectory()) return entryIn(whole);
  // A link could lead to a classmate's work, or to the marker's own files.
  return found.isFile()
    ? entryAt(whole)
    : refuseWith("is a link or a device, not a file. Put a copy in its place.");
}

export function sourceExtensionOf(file: string): SourceExtension | undefined {
  return SOURCE_EXTENSIONS.find((extension) => extension === extname(file).toLowerCase());
}

/** As much of a file as tells what it is. */
export function startOf(path: string): Buffer {
  const file = openSync(path, "r");
  try {
    const bytes = Buffer.alloc(START_BYTES);
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

function entryAt(path: string): Result<EntryFile> {
  if (canRun(path)) return accept({ folder: dirname(path), file: basename(path), isAlone: true });
  if (ARCHIVE.test(path)) return refuseWith("is an archive. Unpack it into a folder.");
  return refuseWith("is no program: a bot is a .py, .js, .ts or .java file, or an executable.");
}

function entryIn(folder: string, depth = 0): Result<EntryFile> {
  const contents = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !LITTER.test(name));
  const namesOf = (isWanted: (item: Dirent) => boolean): string[] =>
    contents
      .filter(isWanted)
      .map(({ name }) => name)
      .sort();
  const programs = namesOf((item) => item.isFile() && canRun(join(folder, item.name)));
  const [named] = ENTRY_NAMES.flatMap((entry) =>
    programs.filter((name) => parse(name).name.toLowerCase() === entry),
  );
  const file = named ?? (programs.length === 1 ? programs[0] : undefined);
  if (file) return accept({ folder, file, isAlone: false });
  if (programs.length > 1) {
    const some = listed(programs.slice(0, 3));
    return refuseWith(`has several programs, such as ${some}, and none is called bot, main or run.`);
  }
  // Unpacking an archive often leaves one folder inside another.
  const [inner, ...others] = namesOf((item) => item.isDirectory());
  if (inner && others.length === 0 && depth < DEEPEST_WRAPPING)
    return entryIn(join(folder, inner), depth + 1);
  if (contents.some(({ name }) => ARCHIVE.test(name)))
    return refuseWith("holds an archive. Unpack it there.");
  return refuseWith("has no bot.*, main.* or run script that can be run.");
}

/** By its name or its first bytes. The mark of an executable does not survive a zip file, and a USB stick puts it on everything. */
function canRun(path: string): boolean {
  if (sourceExtensionOf(path) || /^run$|\.sh$/i.test(basename(path))) return true;
  const start = startOf(path).toString("latin1", 0, 4);
  return PROGRAM_STARTS.some((known) => start.startsWith(known));
}
