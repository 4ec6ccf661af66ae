import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { decodeText } from "../../core/encoding.ts";
import type { GameTypes } from "../../core/game.ts";
import { type MatchRecord, recordFormat } from "../../core/record.ts";
import { accept, type Result, refuseWith, unwrap } from "../../core/result.ts";
import type { CurrentGame } from "../../play/current-game.ts";
import type { LocalGame } from "../../play/local-game.ts";
import type { History } from "../../play/storage/history.ts";
import type { SavedGame } from "../../play/storage/saved-game.ts";
import type { Command } from "../ui/dialogue.ts";
import type { Terminal } from "../ui/terminal.ts";
import { causeOf, readBytes, writeText } from "./disk.ts";

/** The game with this id in the history, or else the record in the file of this name. Failing to open it is an error. */
export async function readGame(history: History, name: string): Promise<SavedGame | MatchRecord> {
  const saved = await history.read(name);
  if (saved?.link && !saved.record)
    throw cannotOpen(
      name,
      `Its server holds it until it is over. To return to it: flotilla join "${saved.link}"`,
    );
  if (saved?.challenge && !saved.record)
    throw cannotOpen(name, "It is a challenge that you have sent. Its link is in: flotilla history --plain");
  try {
    const text = saved ? "" : readText(name);
    if (text !== undefined) return saved ?? unwrap(recordFormat.parse(text));
  } catch (error) {
    throw cannotOpen(name, causeOf(error));
  }
  throw cannotOpen(name, "There is no such file, and no game in the history has that id.");
}

/** Opens what `--open` names. Failing to is an error. */
export async function openNamed<Types extends GameTypes>(
  current: CurrentGame<Types>,
  history: History,
  name: string,
): Promise<LocalGame<Types>> {
  const source = await readGame(history, name);
  const game = await ("id" in source ? current.reopen(source.id) : current.openRecord(source));
  if (!game?.ok) throw cannotOpen(name, game?.reason ?? "It has gone from the history.");
  return game.value;
}

export function cannotOpen(path: string, reason: string): Error {
  return new Error(`Could not open ${path}. ${reason}`);
}

/** `save FILE`, for whichever record is current when it is typed. */
export function saveCommand(terminal: Terminal, current: () => MatchRecord | undefined): Command {
  const run = (path: string): void => {
    const record = current();
    const saved = !record
      ? refuseWith("There is no game to save yet.")
      : path === ""
        ? refuseWith("Name a file, as in: save game.json")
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
  if (!existsSync(dirname(path))) return refuseWith(`Could not save. There is no folder ${dirname(path)}.`);
  try {
    const existing = readText(path) ?? "";
    if (existing.trim() !== "" && !recordFormat.parse(existing).ok) {
      return refuseWith(`${path} holds something other than a saved game. Choose another name.`);
    }
    writeText(path, recordFormat.make(record));
    return accept(path);
  } catch (error) {
    return refuseWith(`Could not save to ${path}. ${causeOf(error)}`);
  }
}

function readText(path: string): string | undefined {
  const bytes = readBytes(path);
  return bytes && unwrap(decodeText(bytes));
}
