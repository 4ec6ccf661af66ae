// Everything that a device keeps, as one file. It may be larger than a tab's memory, so it is handled in pieces.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { JSONParser } from "@streamparser/json";
import * as v from "valibot";
import { JsonFormat, tooLarge } from "../../core/format.ts";
import { t } from "../../core/messages.ts";
import { accept, messageOf, type Result, refuse, refuseWith } from "../../core/result.ts";
import { boundedList, boundedText, conform } from "../../core/schema.ts";
import { GameAdder } from "./adding.ts";
import type { Document } from "./document.ts";
import { deletionsDocument, earlierTallyDocument, latestDocument } from "./documents.ts";
import { parseGame } from "./game-files.ts";
import type { History } from "./history.ts";
import { idSchema, type SavedGame, savedGameSchema } from "./saved-game.ts";
import { LARGEST_STORED_BYTES } from "./storage.ts";

/** About 70,000 games of Battleship. */
export const LARGEST_BACKUP_BYTES = 500_000_000;
const GAMES_A_PIECE = 100;
const BYTES_A_PIECE = 500_000;
/** All that is not a game is held at once. It is no more than a browser's storage holds, quoted. */
const MOST_BYTES_HELD = 2 * LARGEST_STORED_BYTES;
/** How much of an import's time goes on reading the file, and on storing its games. The index takes the rest. */
const SHARES = { reading: 0.4, storing: 0.3 };

const nameSchema = v.pipe(v.string(), v.regex(/^[\w.-]{1,100}$/));
const textSchema = boundedText(LARGEST_STORED_BYTES);
const headSchema = v.object({
  files: boundedList(v.object({ name: nameSchema, text: textSchema }), 1000),
  damaged: v.optional(v.array(v.object({ id: idSchema, text: textSchema }))),
  games: v.array(v.unknown()),
});
/** A backup with its games left out. */
type Head = v.InferOutput<typeof headSchema>;
const headFormat = new JsonFormat(
  "a backup",
  { format: "flotilla-backup", version: 2 },
  headSchema,
  MOST_BYTES_HELD,
);

type OnProgress = (done: number) => void;

/** The whole backup, or why there can be none. */
export async function makeBackup(history: History, onProgress?: OnProgress): Promise<Result<Blob>> {
  const { storage, files } = history;
  const damaged: Head["damaged"] = [];
  const pieces: Blob[] = [];
  try {
    const ids = (await files.ids()).reverse();
    for (let first = 0; first < ids.length; first += GAMES_A_PIECE) {
      onProgress?.(first / ids.length);
      const lines: string[] = [];
      const addGame = async (id: string): Promise<void> => {
        const text = (await files.text(id)) ?? "";
        const saved = parseGame(id, text);
        if (saved.ok) lines.push(`    ${JSON.stringify(saved.value)}`);
        else damaged.push({ id, text });
      };
      await Promise.all(ids.slice(first, first + GAMES_A_PIECE).map(addGame));
      if (lines.length > 0) pieces.push(new Blob([pieces.length > 0 ? ",\n" : "\n", lines.join(",\n")]));
    }
  } catch (error) {
    return refuse("archive-unread", "Your older games could not be read. {cause}", {
      cause: messageOf(error),
    });
  }
  const names = storage.list("").filter((name) => v.is(nameSchema, name));
  const texts = names.sort().map((name) => ({ name, text: storage.read(name) ?? "" }));
  const head = headFormat.make({ files: texts, damaged, games: [] });
  const end = head.lastIndexOf("]");
  const backup = new Blob([head.slice(0, end), ...pieces, head.slice(end)]);
  return backup.size > LARGEST_BACKUP_BYTES ? tooLarge(LARGEST_BACKUP_BYTES) : accept(backup);
}

/**
 * Adds what a backup holds to what is here. Nothing here is lost, and a second time changes nothing.
 * @param documents The front end's own. A file that is no document is taken if there is none of its name.
 */
export async function importBackup(
  history: History,
  file: Blob,
  documents: readonly Document[],
  onProgress: OnProgress = () => {},
): Promise<Result<{ added: number; games: number; damaged: number }>> {
  if (file.size > LARGEST_BACKUP_BYTES) return tooLarge(LARGEST_BACKUP_BYTES);
  const backup = await readBackup(file, (done) => onProgress(done * SHARES.reading)).catch((error: unknown) =>
    refuseWith(t("The browser could not read it. {cause}", { cause: messageOf(error) })),
  );
  if (!backup.ok) return backup;
  const { head, pieces } = backup.value;
  try {
    // It throws if the archive fails, before anything has changed.
    const ids = new Set(await history.files.ids());
    mergeFiles(history, head, documents, ids);
    const adder = await GameAdder.of(history);
    const { deletions } = history;
    const counts = { added: 0, games: 0 };
    for (const [index, piece] of pieces.entries()) {
      onProgress(SHARES.reading + (SHARES.storing * index) / pieces.length);
      const games: SavedGame[] = JSON.parse(await piece.text());
      const added = (await adder.addMany(games)).filter(({ kept }) => !Object.hasOwn(deletions, kept.id));
      counts.games += added.length;
      counts.added += added.filter(({ isNew }) => isNew).length;
    }
    const damaged = head.damaged?.filter(({ id }) => !ids.has(id)) ?? [];
    await history.files.writeMany(new Map(damaged.map(({ id, text }) => [id, text])));
    for (const { id } of history.catalogue)
      await history.readToPlay(history.storage.get(latestDocument(id)).id ?? "");
    const before = SHARES.reading + SHARES.storing;
    const all = await history.summaries({ onProgress: (done) => onProgress(before + done * (1 - before)) });
    const newlyDamaged = all.filter(({ id, kind }) => kind.outcome === "damaged" && !ids.has(id));
    return accept({ ...counts, damaged: newlyDamaged.length });
  } catch (error) {
    return refuse("import-failed", "Not all of it could be stored. {cause}", { cause: messageOf(error) });
  }
}

/** Checks all of a file before any of it is used. The games wait in blobs, which lie outside the tab's memory. */
async function readBackup(
  file: Blob,
  onProgress: OnProgress,
): Promise<Result<{ head: Head; pieces: Blob[] }>> {
  const head: Record<string, unknown> = {};
  const pieces: Blob[] = [];
  let [found, count, bytesHeld]: [unknown[], number, number] = [[], 0, 0];
  let wrongGame: string | undefined;
  const parser = new JSONParser({ paths: ["$.games.*", "$.*"], keepStack: false });
  parser.onValue = ({ key, value, parent, stack }) => {
    if (stack.length === 1) head[String(key)] = value;
    // Each game is taken out of its list, which the parser would otherwise keep whole for the head.
    else if (Array.isArray(parent)) found.push(parent.pop());
  };
  const encoding = getBOMEncoding(new Uint8Array(await file.slice(0, 3).arrayBuffer()));
  const decoder = new TextDecoder(encoding ?? "utf-8", { fatal: true });
  for (let start = 0; start < file.size; start += BYTES_A_PIECE) {
    onProgress(start / file.size);
    const bytes = await file.slice(start, start + BYTES_A_PIECE).arrayBuffer();
    try {
      parser.write(decoder.decode(bytes, { stream: true }));
    } catch (error) {
      if (error instanceof TypeError) return refuse("backup-encoding", "It is not text in UTF-8 or UTF-16.");
      break;
    }
    bytesHeld = found.length > 0 ? 0 : bytesHeld + BYTES_A_PIECE;
    if (bytesHeld > MOST_BYTES_HELD) break;
    const games = found.map((game) => conform(savedGameSchema, game));
    const wrong = games.findIndex((game) => !game.ok);
    const refusal = games[wrong];
    if (refusal?.ok === false)
      wrongGame ??= t("Its game {number} cannot be read. {reason}", {
        number: count + wrong + 1,
        reason: refusal.reason,
      });
    pieces.push(new Blob([JSON.stringify(games.flatMap((game) => (game.ok ? [game.value] : [])))]));
    [found, count] = [[], count + games.length];
  }
  // An unfinished text is refused as any damaged file is.
  const checked = headFormat.parse(parser.isEnded ? JSON.stringify(head) : file.size > 0 ? "{" : "");
  if (!checked.ok) return checked;
  return wrongGame ? { ok: false, reason: wrongGame } : accept({ head: checked.value, pieces });
}

/** @param ids The games that are here. A deletion elsewhere takes none of them away. */
function mergeFiles(
  history: History,
  { files }: Head,
  given: readonly Document[],
  ids: ReadonlySet<string>,
): void {
  const { storage, catalogue } = history;
  const documents: Document[] = [...given, ...catalogue.map(({ id }) => earlierTallyDocument(id))];
  for (const { name, text } of files) {
    const document = documents.find((known) => known.name === name);
    if (name === deletionsDocument.name) {
      const marks = Object.entries(storage.parse(name, text, deletionsDocument.format)?.games ?? {});
      const games = Object.fromEntries(marks.filter(([id]) => !ids.has(id)));
      storage.update(deletionsDocument, (ours) => deletionsDocument.merge(ours, { games }));
    } else if (storage.read(name) === undefined) {
      storage.write(name, text);
    } else if (document) {
      const theirs = storage.parse(name, text, document.format);
      if (theirs !== undefined) storage.update(document, (ours) => document.merge(ours, theirs));
    }
  }
}
