/** Who plays: the levels, command lines and submissions that the arguments stand for. */
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Launch } from "../bots/bot-process.ts";
import { accept, type Result, refuseWith } from "../core/result.ts";
import { printable, quoted } from "../core/text.ts";
import { type Level, levelNamed } from "../games/battleship/rules/state.ts";
import { sourceExtensionOf, submissionAt, submissionsIn } from "./submissions/folder.ts";
import { Languages } from "./submissions/languages.ts";
import { openSandbox, withoutSandbox } from "./submissions/sandbox.ts";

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
}

type Listed = Pick<Entrant, "argument" | "isFromFolder" | "path">;

/** A refusal is wrong usage. It throws where submissions need a sandbox and there is none. */
export function entrantsOf(args: readonly string[], options: EntrantOptions): Result<Entrant[]> {
  const listed: Listed[] = [];
  for (const argument of args) {
    const found = listedBy(argument, options);
    if (!found.ok) return found;
    listed.push(...found.value.slice(0, MOST_PLAYERS + 1));
  }
  if (listed.length > MOST_PLAYERS) return refuseWith(`the arena takes at most ${MOST_PLAYERS} players.`);

  const folders = listed.flatMap(({ path }) => (path ? [dirname(path)] : []));
  const launcher =
    options.sandbox && folders.length > 0 ? openSandbox([...new Set(folders)]) : withoutSandbox;
  const languages = new Languages(options.command);
  const entrants = listed.map((item): Entrant => {
    if (!item.path) {
      const level = levelNamed(item.argument);
      return {
        ...item,
        name: item.argument,
        ...(level ? { level } : { launch: { command: item.argument } }),
      };
    }
    const { name, entry } = submissionAt(item.path);
    if (!entry.ok) return { ...item, name, fault: printable(entry.reason) };
    const program = languages.programFor(entry.value);
    return {
      ...item,
      name,
      ...(program.ok ? { launch: launcher(program.value, entry.value) } : { fault: program.reason }),
    };
  });
  return chosen(numbered(entrants), options.only);
}

function listedBy(argument: string, { outputs = [], isFolderOneBot }: EntrantOptions): Result<Listed[]> {
  if (argument.trim() === "") return refuseWith("a player cannot be blank.");
  if (levelNamed(argument)) return accept([{ argument }]);
  if (!existsSync(argument))
    return /^\S+[/\\]$/.test(argument)
      ? refuseWith(`there is no folder ${argument}`)
      : accept([{ argument }]);
  if (!statSync(argument).isDirectory())
    return accept([isCommand(argument) ? { argument } : { argument, path: argument }]);
  if (isFolderOneBot) return accept([{ argument, path: argument }]);
  const { paths, skipped } = submissionsIn(argument, outputs);
  if (skipped.length > 0) console.error(printable(`Skipped in ${argument}: ${skipped.join(", ")}`));
  if (paths.length === 0) return refuseWith(`there is no bot in the folder ${argument}`);
  return accept(paths.map((path) => ({ argument, isFromFolder: true, path })));
}

/** Whether the shell would take the name of this file for a command, as it does `./bot.py` if that is executable. */
function isCommand(file: string): boolean {
  if (/[\s'"`$;&|<>()*?]/.test(file)) return false;
  if (!/[/\\]/.test(file)) return !sourceExtensionOf(file);
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** A name that comes again is numbered. */
function numbered(entrants: readonly Entrant[]): Entrant[] {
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

function chosen(entrants: Entrant[], only: readonly string[] | undefined): Result<Entrant[]> {
  if (!only) return accept(entrants);
  // A file's accents may be stored apart from their letters, and are not typed so.
  const asTyped = (name: string): string => printable(name).normalize();
  const kept = new Set<Entrant>();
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
