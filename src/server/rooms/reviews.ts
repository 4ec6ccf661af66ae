import type { ServerParts } from "../logs/active-log.ts";
import { DamagedLog, EventLog, UnknownLog } from "../logs/event-log.ts";
import { MATCH_RULES } from "../matches/match-state.ts";
import { hashOf } from "../tokens.ts";
import type { ReviewSums } from "./room-events.ts";

/**
 * Each seat's aim and luck in a finished game, worked out off the main thread. A game that cannot be reviewed gives
 * none, so that it holds up no report. Throws if the store is down.
 */
export async function reviewGame(
  server: ServerParts,
  matchToken: string,
  room: string,
): Promise<ReviewSums[]> {
  const giveUp = (error: unknown): ReviewSums[] => {
    server.warnings.warn("A game of a room could not be reviewed.", error);
    return [];
  };
  try {
    const match = await new EventLog(server.store.matches, hashOf(matchToken), MATCH_RULES).catchUp();
    return await server.reviewer.ask("review", match.recordWith(""), room).catch(giveUp);
  } catch (error) {
    if (error instanceof DamagedLog || error instanceof UnknownLog) return giveUp(error);
    throw error;
  }
}
