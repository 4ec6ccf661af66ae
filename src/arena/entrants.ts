/** Who plays: the levels, command lines and submissions that the arguments stand for. */
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Launch } from "../bots/bot-process.ts";
import { accept, messageOf, type Result, refuseWith } from "../core/result.ts";
import { printable, quoted } from "../core/text.ts";
import { type Level, levelNamed } from "../games/battleship/rules/state.ts";
import {
  entryOf,
  nameOfSubmission,
  sourceExtensionOf,
  startOf,
  submissionsIn,
} from "./submissions/folder.ts";
import { Languages } from "./submissions/languages.ts";
import { type Launcher, openSandbox, withoutSandbox } from "./submissions/sandbox.ts";

const MOST_PLAYERS = 500;

/** A player of the arena. It has a `level`, a `launch` or a `fault`. */
export interface Entrant {
  /** No two have the same. */
  readonly name: string;
  /** What stands for it on the command line. */
  readonly argument: string;
  /** Whether that is a folder of bots. */
  readonly isFromFolder?: boolean;
  /** Where a submission lies. */
  readonly path?: string;
  readonly level?: Level;
  readonly launch?: Launch;
  /** Why it cannot be started, in the rest of a sentence about it. */
  readonly fault?: string;
}

export interface EntrantOptions {
  /** The path of `flotilla` itself. */
  readonly command: string;
  readonly sandbox: boolean;
  /** The names to keep, in this order. */
  readonly only?: readonly string[];
  /** The files and folders that the run writes. */
  readonly outputs?: readonly string[];
  /** Whether a folder is one submission, and not a class of them. */
  readonly isFolderOneBot?: boolean;
  /** Whether even a file that the shell could run is a submission. */
  readonly isFileNeverCommand?: boolean;
}

type Listed = Pick<Entrant, "name" | "argument" | "isFromFolder" | "path">;

/** A refusal is wrong usage. It throws where submissions need a sandbox and there is none. */
export function entrantsOf(args: readonly string[], options: EntrantOptions): Result<Entrant[]> {
  let listed: Listed[] = [];
  for (const argument of args) {
    const found = listedBy(argument, options);
    if (!found.ok) return found;
    listed = listed.concat(found.value);
  }
  const kept = chosen(numbered(listed), options.only);
  if (!kept.ok) return kept;
  if (kept.value.length > MOST_PLAYERS)
    return refuseWith(`the arena takes at most ${MOST_PLAYERS} players, not ${kept.value.length}.`);

  const folders = listed.flatMap(({ path }) => (path ? [dirname(path)] : []));
  const needsSandbox = options.sandbox && kept.value.some(({ path }) => path);
  const launcher = needsSandbox ? openSandbox([...new Set(folders)]) : withoutSandbox;
  const languages = new Languages(options.command);
  return accept(
    kept.value.map((item): Entrant => {
      const { path, argument } = item;
      const level = levelNamed(argument);
      if (!path) return { ...item, ...(level ? { level } : { launch: { command: argument } }) };
      const launch = launchOf(path, languages, launcher);
      return { ...item, ...(launch.ok ? { launch: launch.value } : { fault: printable(launch.reason) }) };
    }),
  );
}

/** A refusal's reason finishes a sentence that starts with the bot's name. */
function launchOf(path: string, languages: Languages, launcher: Launcher): Result<Launch> {
  try {
    const entry = entryOf(path);
    if (!entry.ok) return entry;
    const program = languages.programFor(entry.value);
    return program.ok ? accept(launcher(program.value, entry.value)) : program;
  } catch (error) {
    const cause = path.includes("\ufffd") ? "Its name is not in UTF-8, so rename it." : messageOf(error);
    return refuseWith(`cannot be read. ${cause}`);
  }
}

function listedBy(argument: string, options: EntrantOptions): Result<Listed[]> {
  const { outputs = [], only, sandbox, isFolderOneBot, isFileNeverCommand } = options;
  const asGiven = accept([{ name: argument, argument }]);
  const submission = (path: string): Listed => ({ name: nameOfSubmission(path), argument, path });
  if (argument.trim() === "") return refuseWith("a player cannot be blank.");
  if (levelNamed(argument)) return asGiven;
  if (!existsSync(argument)) {
    if (/^\S+[/\\]$/.test(argument)) return refuseWith(`there is no folder ${argument}`);
    const isMissingFile = isFileNeverCommand && !/\s/.test(argument) && sourceExtensionOf(argument);
    return isMissingFile ? refuseWith(`there is no file ${argument}`) : asGiven;
  }
  if (!statSync(argument).isDirectory()) {
    if (isFileNeverCommand || !isCommand(argument)) return accept([submission(argument)]);
    if (sandbox) console.error(printable(`${argument} is run as a command, outside the sandbox.`));
    return asGiven;
  }
  if (isFolderOneBot) return accept([submission(argument)]);
  const { paths, skipped } = submissionsIn(argument, outputs);
  if (skipped.length > 0 && !only) console.error(printable(`Skipped in ${argument}: ${skipped.join(", ")}`));
  if (paths.length === 0) return refuseWith(`there is no bot in the folder ${argument}`);
  return accept(paths.map((path) => ({ ...submission(path), isFromFolder: true })));
}

/** Whether the shell would run this file by its name, as it does `./bot.py` if that is an executable script. */
function isCommand(file: string): boolean {
  if (/[\s'"`$;&|<>()*?]/.test(file)) return false;
  if (!/[/\\]/.test(file)) return !sourceExtensionOf(file);
  try {
    accessSync(file, constants.X_OK);
    // On a USB stick, and on Windows' disks in WSL, every file is executable.
    return !sourceExtensionOf(file) || startOf(file).toString("latin1", 0, 2) === "#!";
  } catch {
    return false;
  }
}

/** A name that comes again is numbered. */
function numbered(entrants: readonly Listed[]): Listed[] {
  const given = new Set(entrants.map(({ name }) => name));
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    let { name } = entrant;
    for (let entry = 2; taken.has(name) || (name !== entrant.name && given.has(name)); entry++)
      name = `${entrant.name} (${entry})`;
    taken.add(name);
    return { ...entrant, name };
  });
}

function chosen(entrants: Listed[], only: readonly string[] | undefined): Result<Listed[]> {
  if (!only) return accept(entrants);
  // A file's accents may be stored apart from their letters, and are not typed so.
  const asTyped = (name: string): string => printable(name).normalize();
  const kept = new Set<Listed>();
  for (const wanted of only) {
    const entrant =
      entrants.find(({ name }) => name === wanted) ??
      entrants.find(({ name }) => asTyped(name) === asTyped(wanted));
    if (!entrant)
      return refuseWith(`no player is called ${quoted(wanted)}. A file's name counts without its extension.`);
    kept.add(entrant);
  }
  return accept([...kept]);
}
