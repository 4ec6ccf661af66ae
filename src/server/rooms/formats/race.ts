import { hasResult } from "../../../online/room.ts";
import { makeSeatToken } from "../../../online/tokens.ts";
import type { Limits } from "../../limits.ts";
import {
  type Attendance,
  type Due,
  type Member,
  NOTHING_DUE,
  type RoomFormat,
  type RoomState,
  type Round,
} from "../room-state.ts";

/** For each square of the board. A fleet takes about half as many shots, and naming a point takes as long as choosing it. */
const MS_A_SQUARE = { tapping: 4000, naming: 7000 };
const LEAST_SHARE_OF_LAST_ROUND = 0.7;

/** Everyone sinks the same hidden fleet at their own pace, round after round. The fewest shots come first. */
export const race: RoomFormat = {
  nextDue(room, waiting, now, limits, attendance) {
    const round = room.rounds.at(-1);
    if (round && !round.isOver) return dueInRound(room, round, waiting, now, attendance);
    const startsAt = nextRoundAt(room, now, limits);
    if (startsAt === undefined || waiting.length === 0 || room.running.length > 0) return NOTHING_DUE;
    if (startsAt > now) return { at: startsAt };
    const ms = lengthOfRound(room, now, limits);
    return { withFleet: (layout) => ({ type: "round", layout, watchToken: makeSeatToken(), ms }) };
  },

  afterResult: ({ wins, losses }, { ending }) => ({
    wins: wins + Number(ending === "sunk"),
    losses: losses + Number(ending === "hits"),
  }),

  // Sunk fleets and hits come before shots, or it would pay to stop firing.
  scoreOf: (one) => [one.wins, Number(hasResult(one)), one.hits, -one.shots, -one.lastWin],
};

/** Undefined while the class has a question, and once too little time is left for most to finish. */
export function nextRoundAt(room: RoomState, now: number, limits: Limits): number | undefined {
  const { rounds, question, finishesAt = 0, closedBy } = room;
  const last = rounds.at(-1);
  if (closedBy || (question && question.stage !== "closed")) return undefined;
  if (!last) return now;
  const startsAt = Math.max(now, last.endsAt + limits.breakSeconds * 1000);
  return finishesAt - startsAt >= last.ms * LEAST_SHARE_OF_LAST_ROUND ? startsAt : undefined;
}

/** The time that is left is shared out evenly, so that the bell cuts no round short. */
function lengthOfRound({ settings, finishesAt = 0 }: RoomState, now: number, limits: Limits): number {
  const breakMs = limits.breakSeconds * 1000;
  const usualMs = settings.rules.size ** 2 * MS_A_SQUARE[settings.asksForNames ? "naming" : "tapping"];
  const rounds = Math.max(1, Math.round((finishesAt - now + breakMs) / (usualMs + breakMs)));
  return Math.floor((finishesAt - now + breakMs) / rounds - breakMs);
}

function dueInRound(
  { games, running, rounds }: RoomState,
  round: Round,
  waiting: readonly Member[],
  now: number,
  { goneAt }: Attendance,
): Due {
  if (now >= round.endsAt) return { event: { type: "end-round" } };
  const late = waiting.filter(({ gameIds }) => games[gameIds.at(-1) ?? -1]?.round !== rounds.length - 1);
  if (late.length > 0) return { event: { type: "enter-round", players: late.map(({ id }) => id) } };
  // Those who have finished do not wait for anyone who has left.
  const allDoneAt = Math.max(0, ...running.flatMap(({ players }) => players.map(goneAt)));
  if (waiting.length === 0) return { at: round.endsAt };
  return allDoneAt <= now ? { event: { type: "end-round" } } : { at: Math.min(round.endsAt, allDoneAt) };
}
