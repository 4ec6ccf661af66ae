// The history's own documents.
import * as v from "valibot";
import { JsonFormat } from "../../core/format.ts";
import { wholeNumber } from "../../core/schema.ts";
import { type Document, keepOurs } from "./document.ts";
import { idSchema, type SavedGame, savedGameSchema } from "./saved-game.ts";
import type { SafeStorage } from "./storage.ts";
import { LARGEST_STORED_BYTES } from "./storage.ts";

/** The game of one kind that was played last. One that has had no move is in no history, so it is held here. */
interface Latest {
  readonly id?: string;
  readonly unplayed?: SavedGame;
}

const latestFormat = new JsonFormat<Latest>(
  "the latest game",
  { format: "flotilla-latest-game", version: 1 },
  v.object({ id: idSchema, unplayed: v.optional(savedGameSchema) }),
);

export function latestDocument(game: string): Document<Latest> {
  return { name: `${game}-latest.json`, format: latestFormat, initial: {}, merge: keepOurs };
}

/** Those of every game and variant that has been played. */
export function latestDocumentsIn(storage: SafeStorage): Document<Latest>[] {
  return storage
    .list("")
    .flatMap((name) => /^.+(?=-latest\.json$)/.exec(name) ?? [])
    .map(latestDocument);
}

const earlierSchema = v.object({
  wins: wholeNumber(0),
  losses: wholeNumber(0),
  counted: v.array(v.string()),
});
const earlierFormat = new JsonFormat(
  "statistics",
  { format: "flotilla-statistics", version: 1 },
  earlierSchema,
);

/** The first release kept only a tally, with the seeds of the last games in it. Nothing changes it any more. */
export function earlierTallyDocument(game: string): Document<v.InferOutput<typeof earlierSchema>> {
  return {
    name: `${game}-statistics.json`,
    format: earlierFormat,
    initial: { wins: 0, losses: 0, counted: [] },
    merge: (ours, theirs) => (theirs.wins + theirs.losses > ours.wins + ours.losses ? theirs : ours),
  };
}

/** When each deleted game was deleted, by its id. The mark outlives the game, so that no backup brings that back. */
export const deletionsDocument: Document<{ readonly games: Readonly<Record<string, string>> }> = {
  name: "deleted.json",
  format: new JsonFormat(
    "the list of deleted games",
    { format: "flotilla-deleted-games", version: 1 },
    v.object({ games: v.record(idSchema, v.pipe(v.string(), v.isoTimestamp())) }),
    LARGEST_STORED_BYTES,
  ),
  initial: { games: {} },
  merge: (ours, theirs) => ({ games: { ...theirs.games, ...ours.games } }),
};
