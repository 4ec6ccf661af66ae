// Everything that a device keeps, as one file.
import * as v from "valibot";
import { JsonFormat, LARGEST_FILE_BYTES } from "../../core/format.ts";
import { accept, messageOf, type Result, refuseWith } from "../../core/result.ts";
import { boundedList, boundedText } from "../../core/schema.ts";
import { topTenFormat } from "../../games/find/top-ten.ts";
import { placesDocument } from "../battleship/live/places.ts";
import { seatsDocument } from "../battleship/live/seats.ts";
import { readResults } from "../progress/results.ts";
import type { Document } from "./document.ts";
import type { History } from "./history.ts";
import { savedGameSchema } from "./saved-game.ts";
import type { SafeStorage } from "./storage.ts";

/** About 40,000 games of Battleship. */
export const LARGEST_BACKUP_BYTES = 250_000_000;

const backupFormat = new JsonFormat(
  "a backup",
  { format: "flotilla-backup", version: 1 },
  v.object({
    files: boundedList(
      v.object({
        name: v.pipe(v.string(), v.regex(/^[\w.-]{1,100}$/)),
        text: boundedText(LARGEST_FILE_BYTES),
      }),
      1000,
    ),
    games: v.array(savedGameSchema),
  }),
  LARGEST_BACKUP_BYTES,
);

export async function makeBackup(history: History): Promise<string> {
  const { storage } = history;
  // The games bring their own results into the tallies.
  const names = storage.list("").filter((name) => !name.endsWith("-tally.json"));
  const files = names.sort().map((name) => ({ name, text: storage.read(name) ?? "" }));
  return backupFormat.make({ files, games: await history.readAll(await history.ids()) });
}

/** Adds what a backup holds to what is here. Nothing here is replaced, so a second time changes nothing. */
export async function importBackup(
  history: History,
  text: string,
): Promise<Result<{ added: number; games: number }>> {
  const backup = backupFormat.parse(text);
  if (!backup.ok) return backup;
  const { files, games } = backup.value;
  try {
    const added = await history.add(games);
    for (const file of files) importFile(history.storage, file.name, file.text);
    // Now, while the player expects a wait, and not when they next open their progress.
    await readResults(history);
    return accept({ added, games: games.length });
  } catch (error) {
    return refuseWith(messageOf(error));
  }
}

function importFile(storage: SafeStorage, name: string, text: string): void {
  const documents: Document[] = [seatsDocument, placesDocument];
  const document = documents.find((known) => known.name === name);
  if (storage.read(name) === undefined) {
    storage.write(name, text);
  } else if (document) {
    const theirs = storage.parse(name, text, document.format);
    if (theirs) storage.update(document, (ours) => document.merge(ours, theirs));
  } else if (name === "top-ten.json") {
    const [ours, theirs] = [storage.load(name, topTenFormat), storage.parse(name, text, topTenFormat)];
    if (theirs) storage.save(name, topTenFormat, ours?.merge(theirs) ?? theirs);
  }
}
