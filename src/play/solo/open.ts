// Opens the games in which nobody fires back: the daily board, and a challenge.

import { COMPUTER } from "../../core/game.ts";
import { Random } from "../../core/random.ts";
import { accept, type Result, refuse, unwrap } from "../../core/result.ts";
import type { Layout } from "../../games/battleship/rules/fleet.ts";
import { type Battleship, battleship } from "../../games/battleship/rules/game.ts";
import { CHALLENGE_IDS, type Challenge, makeChallengeCode } from "../../games/battleship/solo/challenge.ts";
import { dailyLayout } from "../../games/battleship/solo/daily-fleet.ts";
import {
  type BattleshipRecord,
  type Round,
  recordOfRound,
  SOLO_SETUP,
} from "../../games/battleship/solo/round.ts";
import { addDays } from "../daily/dates.ts";
import type { LiveGame } from "../live-game.ts";
import { LocalGame } from "../local-game.ts";
import { asPractice, newDetails, newRecord } from "../new-record.ts";
import type { History } from "../storage/history.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { challengeGames, dailyGames, ID_ENDINGS } from "./attempts.ts";
import { tellDate } from "./words.ts";

/** What a screen may touch of a solo game. `record` holds the fleet, and is for saving to a file. */
export type SoloGame = LiveGame<Battleship> &
  Pick<LocalGame<Battleship>, "saved" | "record" | "followOtherWindow">;

export interface Opened {
  readonly game: SoloGame;
  /** In a challenge, the round that the friend has played. */
  readonly friend?: Round;
}

/** The attempt that counts at a date's board, or a new one, which is kept from its first shot. */
export async function openDaily(history: History, date: string, today: string): Promise<Result<Opened>> {
  const saved = (await dailyGames(history)).get(date);
  if (saved) {
    // A game may run past midnight, but one that was left for days must not mend a streak.
    const isLeftTooLong = saved.outcome === "unfinished" && date < addDays(today, -1);
    return open(history, isLeftTooLong ? { ...saved, daily: { date, isLate: true } } : saved);
  }
  if (date > today)
    return refuse("future-date", "The board of {date} is not open yet. Today is {today}.", {
      date: tellDate(date),
      today: tellDate(today),
    });
  const daily = { date, isLate: date < today || undefined };
  return open(history, { ...begin(history, ID_ENDINGS.daily, dailyLayout(date)), daily });
}

/** The reader's game of a challenge: the attempt that counts, or a new one, or the one that a result holds. */
export async function openChallenge(history: History, challenge: Challenge): Promise<Result<Opened>> {
  const { id, first, second } = challenge;
  const played = await challengeGames(history);
  const invitation = makeChallengeCode({ id, first: { ...first, shots: [] } });
  const reply = second && makeChallengeCode({ id, first, second: { ...second, shots: [] } });
  if (reply && second.shots.length > 0) {
    // A result is for the friend, but the challenger who sent it may open it too.
    const isChallenger = played.has(reply) && !played.has(invitation);
    const [own, friend] = isChallenger ? [second, first] : [first, second];
    return accept({ game: openPractice(history, recordOfRound(own)), friend });
  }
  const code = reply ?? invitation;
  const fresh = { ...begin(history, ID_ENDINGS.challenge, (second ?? first).layout), challenge: code };
  return open(history, played.get(code) ?? fresh, second && first);
}

/** A solo game from the seat that hides the fleet, for setting out a challenge. It leaves no trace. */
export function openHiding(history: History): LiveGame<Battleship> {
  const record = newRecord(battleship, { ...newDetails(), practice: true }, SOLO_SETUP);
  return unwrap(open(history, { ...history.begin(battleship.id), record, seat: COMPUTER })).game;
}

/** A game that leaves no trace, for a bot to play or for a review. */
export function openPractice(history: History, record: BattleshipRecord): SoloGame {
  return unwrap(LocalGame.open(battleship, asPractice(record), history));
}

export function invitationWith(layout: Layout): Challenge {
  return { id: new Random(newDetails().seed).below(CHALLENGE_IDS), first: { layout, shots: [] } };
}

function begin(history: History, idEnding: string, layout: Layout): SavedGame {
  const saved = history.begin(battleship.id);
  const id = saved.id.slice(0, -idEnding.length) + idEnding;
  return { ...saved, id, record: recordOfRound({ layout, shots: [] }) };
}

function open(history: History, saved: SavedGame, friend?: Round): Result<Opened> {
  const game = LocalGame.open(battleship, saved, history);
  return game.ok ? accept({ game: game.value, friend }) : game;
}
