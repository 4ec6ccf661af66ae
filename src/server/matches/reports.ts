// All that leaves the server about a match comes from here.
import { otherSeat, type Seat } from "../../core/game.ts";
import { battleship } from "../../games/battleship/rules/game.ts";
import { isSolo } from "../../games/battleship/rules/state.ts";
import { hidingOwnFleet } from "../../games/battleship/rules/view.ts";
import type { MatchReport, SpectatorReport } from "../../online/match-report.ts";
import type { Limits } from "../limits.ts";
import { seedOf } from "../tokens.ts";
import type { MatchState } from "./match-state.ts";

/** What a report needs besides the match's state. */
export interface Circumstances {
  readonly matchToken: string;
  readonly limits: Limits;
  readonly connected: ReadonlySet<number>;
  /** Missing while the clock stands still. */
  readonly msLeft?: number;
}

export function reportForSeat(match: MatchState, seat: Seat, circumstances: Circumstances): MatchReport {
  const { matchToken, limits, connected } = circumstances;
  const { number, startedAt, state, rematchOfferedBy, said } = match.game;
  const opponent = otherSeat(seat);
  const presence = connected.has(opponent) || isSolo(state.setup) ? "connected" : "away";
  const heard = said.filter((one) => one.seat === opponent);
  const latest = heard.at(-1);
  return {
    matchToken,
    game: number,
    startedAt,
    played: match.movesBy(seat).length,
    view: battleship.view(state, seat),
    friend: match.hasGuest ? presence : "awaited",
    rematch: { you: rematchOfferedBy === seat, friend: rematchOfferedBy === opponent },
    revision: match.lasting.revision || undefined,
    isPaused: match.isPaused || undefined,
    names: match.lasting.isRoomGame
      ? undefined
      : {
          you: match.nameOf(seat),
          friend: match.nameOf(opponent),
          changesLeft: match.namesLeft(seat, limits),
        },
    phrases: {
      left: match.phrasesLeft(seat, limits),
      heard: latest && { phrase: latest.phrase, count: heard.length },
    },
    ...clockAndRecord(match, circumstances),
  };
}

export function reportForSpectators(match: MatchState, circumstances: Circumstances): SpectatorReport {
  const view = battleship.view(match.game.state, 0);
  return { view: view.status.over ? view : hidingOwnFleet(view), ...clockAndRecord(match, circumstances) };
}

function clockAndRecord(
  match: MatchState,
  { matchToken, msLeft }: Circumstances,
): Omit<SpectatorReport, "view"> {
  const { number, missed } = match.game;
  const { clock } = match.lasting;
  return {
    clock: clock && { msLeft, missed, ...clock },
    record: match.status.over ? match.recordWith(seedOf(matchToken, number)) : undefined,
  };
}
