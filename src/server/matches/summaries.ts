import { mayMove, otherSeat, type Seat } from "../../core/game.ts";
import type { MatchSummary } from "../../online/match-summary.ts";
import { DamagedLog, EventLog, UnknownLog } from "../logs/event-log.ts";
import type { LogTable } from "../store/log-table.ts";
import { hashOf } from "../tokens.ts";
import { MATCH_RULES, type MatchState } from "./match-state.ts";

/** Reads a match without opening it, so no clock starts and nobody is told of a visitor. */
export async function readSummary(
  matches: LogTable,
  { matchToken, seatToken }: { matchToken: string; seatToken: string },
): Promise<MatchSummary | null> {
  try {
    const match = await new EventLog(matches, hashOf(matchToken), MATCH_RULES).catchUp();
    const seat = match.seatOf(hashOf(seatToken));
    return seat === undefined ? null : summaryOf(match, seat);
  } catch (error) {
    // One match that is lost must not hide the others. Joining it tells the cause.
    if (error instanceof UnknownLog || error instanceof DamagedLog) return null;
    throw error;
  }
}

function summaryOf(match: MatchState, seat: Seat): MatchSummary {
  const { number, startedAt, state } = match.game;
  const hitsBy = (side: Seat): number =>
    state.shots.filter(({ by, outcome }) => by === side && outcome !== "miss").length;
  return {
    stage: stageOf(match, seat),
    game: number,
    startedAt,
    rules: state.setup.rules,
    hits: { you: hitsBy(seat), friend: hitsBy(otherSeat(seat)) },
    friendName: match.nameOf(otherSeat(seat)) || undefined,
  };
}

function stageOf({ game, status, hasGuest, outcome }: MatchState, seat: Seat): MatchSummary["stage"] {
  const { rematchOfferedBy, state } = game;
  if (!hasGuest) return "invited";
  if (rematchOfferedBy !== undefined) return rematchOfferedBy === seat ? "you-offer" : "they-offer";
  if (outcome) return outcome.winner === undefined ? "ended" : outcome.winner === seat ? "won" : "lost";
  if (state.ready.includes(false)) return mayMove(status, seat) ? "your-fleet" : "their-fleet";
  return mayMove(status, seat) ? "your-turn" : "their-turn";
}
