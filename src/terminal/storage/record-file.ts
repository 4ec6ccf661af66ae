import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import type { Game, GameTypes } from "../../core/game.ts";
import { Match } from "../../core/match.ts";
import { type MatchRecord, recordFormat } from "../../core/record.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import type { Command } from "../ui/dialogue.ts";
import type { Terminal } from "../ui/terminal.ts";
import { causeOf, readText, writeText } from "./disk.ts";

/** The record in a file. Failing to open a file that was asked for by name is an error. */
export function readRecord(path: string): MatchRecord {
  try {
    const text = readText(path);
    const record = text === undefined ? refuse("There is no such file.") : recordFormat.parse(text);
    if (record.ok) return record.value;
    throw new Error(record.reason);
  } catch (error) {
    throw cannotOpen(path, causeOf(error));
  }
}

export function readMatch<Types extends GameTypes>(game: Game<Types>, path: string): Match<Types> {
  const match = Match.replay(game, readRecord(path));
  if (!match.ok) throw cannotOpen(path, match.reason);
  return match.value;
}

export function cannotOpen(path: string, reason: string): Error {
  return new Error(`Could not open ${path}. ${reason}`);
}

/** `save FILE`, for whichever record is current when it is typed. */
export function saveCommand(terminal: Terminal, current: () => MatchRecord | undefined): Command {
  const run = (path: string): void => {
    const record = current();
    const saved = !record
      ? refuse("There is no game to save yet.")
      : path === ""
        ? refuse("Name a file, as in: save game.json")
        : saveRecord(path, record);
    if (saved.ok) terminal.say(`Saved to ${saved.value}`, "good");
    else terminal.say(saved.reason, "bad");
  };
  return { usage: "save FILE", meaning: "keep this game in a file", run };
}

/** Saves under a name that was typed at a prompt. It replaces another saved game, and nothing else. */
function saveRecord(typedPath: string, record: MatchRecord): Result<string> {
  // No shell has seen this name, so quotes and a leading ~ are still in it.
  const path = resolve(typedPath.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=[/\\])/, homedir));
  if (!existsSync(dirname(path))) return refuse(`Could not save. There is no folder ${dirname(path)}.`);
  try {
    const existing = readText(path) ?? "";
    if (existing.trim() !== "" && !recordFormat.parse(existing).ok) {
      return refuse(`${path} holds something other than a saved game. Choose another name.`);
    }
    writeText(path, recordFormat.make(record));
    return accept(path);
  } catch (error) {
    return refuse(`Could not save to ${path}. ${causeOf(error)}`);
  }
}
