import * as v from "valibot";
import type { Game, GameTypes } from "../../core/game.ts";
import { Match } from "../../core/match.ts";
import { type MatchRecord, seatSchema } from "../../core/record.ts";
import type { Listing, Measures } from "../listing.ts";
import { keyOf, outcomeOf, type SavedGame } from "./saved-game.ts";

/** What games must share for their results to be added up. Thousands of games share a few kinds. */
export interface Kind extends Omit<Measures, "score"> {
  /** Missing if the file is too damaged to say. */
  readonly game?: string;
  readonly outcome: SavedGame["outcome"] | "damaged";
  readonly isCounted?: boolean;
}

/** A game in brief: all that the tally, the calendar and the statistics need. */
export interface Summary extends Pick<SavedGame, "id" | "daily" | "challenge"> {
  readonly kind: Kind;
  /** The same for every copy of one game, however far each has gone. */
  readonly key: string;
  /** When it was last saved, in seconds. */
  readonly time: number;
  readonly score?: number;
}

/**
 * @param saved Missing if its file cannot be read.
 * @param isReplayed Whether to play it through the rules too, which takes ten times as long.
 */
export async function summarise(
  catalogue: readonly Listing[],
  id: string,
  saved: SavedGame | undefined,
  isReplayed: boolean,
): Promise<Summary> {
  if (!saved) return { id, kind: { outcome: "damaged" }, key: id, time: 0 };
  const { game, outcome, isCounted, daily, challenge, updated } = saved;
  const time = Math.floor(Date.parse(updated ?? "") / 1000) || 0;
  const known = { id, key: keyOf(saved), time, daily, challenge };
  const entry = await catalogue.find((listing) => listing.id === game)?.load();
  if (!entry || !saved.record) return { ...known, kind: { game, outcome } };
  const record = checkedRecord(entry.game, saved.record);
  const match = record && isReplayed ? Match.replay(entry.game, record) : undefined;
  if (!record || (match && (!match.ok || outcomeOf(match.value.status) !== outcome)))
    return { ...known, kind: { game, outcome: "damaged" } };
  const { score, ...measures } = entry.measure(record, saved);
  return {
    ...known,
    score,
    kind: { game, outcome, isCounted: isCounted && outcome !== "unfinished", ...measures },
  };
}

/** The record, if its setup and its moves have the shapes of this game's. */
export function checkedRecord<Types extends GameTypes>(
  { setupSchema, moveSchema }: Game<Types>,
  record: MatchRecord,
): MatchRecord<Types["setup"], Types["move"]> | undefined {
  const setup = v.safeParse(setupSchema, record.setup);
  const moves = v.safeParse(v.array(v.object({ seat: seatSchema, move: moveSchema })), record.moves);
  return setup.success && moves.success ? { ...record, setup: setup.output, moves: moves.output } : undefined;
}
