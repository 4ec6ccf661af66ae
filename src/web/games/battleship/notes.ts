import * as v from "valibot";
import { boundedList, cellSchema, directionSchema } from "../../../core/schema.ts";
import type { Battleship } from "../../../games/battleship/rules/game.ts";
import { MOST_SHIPS } from "../../../games/battleship/rules/rules.ts";
import type { Playback } from "../../app/playback.ts";

/** What is half done on the screen. The game keeps it, so a reload brings it back and a handover drops it. */
const notesSchema = v.object({
  /** How the toolbar's ships lie. */
  direction: v.fallback(directionSchema, "horizontal"),
  /** The squares marked for the next salvo. */
  marked: v.fallback(boundedList(cellSchema, MOST_SHIPS), []),
  isHeatMapOn: v.fallback(v.boolean(), false),
});

type Notes = v.InferOutput<typeof notesSchema>;

export function notesOf({ notes }: Playback<Battleship>): Notes {
  return v.parse(notesSchema, Object(notes));
}

export function changeNotes(playback: Playback<Battleship>, changes: Partial<Notes>): void {
  playback.game.setNotes({ ...notesOf(playback), ...changes });
}
