// A challenge on this device. Its links do not say who is reading them, so that is known only from what was played here.

import { COMPUTER } from "../../core/game.ts";
import { Random } from "../../core/random.ts";
import { accept, type Result, refuseWith, unwrap } from "../../core/result.ts";
import { quoted } from "../../core/text.ts";
import { routeIn } from "../../core/typed.ts";
import type { Layout } from "../../games/battleship/rules/fleet.ts";
import { type Battleship, battleship } from "../../games/battleship/rules/game.ts";
import {
  CHALLENGE_IDS,
  CHALLENGE_ROUTE,
  type Challenge,
  challengeIdIn,
  makeChallengeCode,
  parseChallengeCode,
} from "../../games/battleship/solo/challenge.ts";
import { type Round, recordOfRound, SOLO_SETUP } from "../../games/battleship/solo/round.ts";
import { pageIn } from "../../online/shared-link.ts";
import { newDetails } from "../current-game.ts";
import { attemptsBy } from "../daily/attempts.ts";
import type { LiveGame } from "../live-game.ts";
import { LocalGame } from "../local-game.ts";
import type { History } from "../storage/history.ts";
import { hasSameMoves, type SavedGame } from "../storage/saved-game.ts";
import { resultIn } from "./challenge-result.ts";

export interface ChallengeLink {
  /** The address in the link, which a code lacks. It is never fetched: it only goes in front of what is sent back. */
  readonly page?: string;
  readonly challenge: Challenge;
}

/** The challenger sends the invitation and the result, and the friend the reply. */
export type Side = "challenger" | "friend";

/** The reader's attempt, new, under way or finished, and the other side's round if that has been played. */
export interface AttemptStep {
  readonly type: "attempt";
  readonly saved: SavedGame;
  readonly rival?: Round;
  /** The link's, or the result if that is known here. */
  readonly challenge: Challenge;
  /** The side that the reader has just said that they were, of which nothing was played here. */
  readonly claimed?: Side;
}

/** What a link holds for its reader. */
export type ChallengeStep =
  | AttemptStep
  /** It was sent from here, and is for the other side. */
  | { readonly type: "own-link" }
  /** A result, of which this device has played neither side, or both. */
  | { readonly type: "which-side"; readonly shots: Readonly<Record<Side, number>> };

export function routeOfChallenge(challenge: Challenge): string {
  return CHALLENGE_ROUTE + makeChallengeCode(challenge);
}

/** Reads a challenge's link or code. */
export function parseChallengeLink(text: string): Result<ChallengeLink> {
  const route = routeIn(text);
  if (!route.startsWith(CHALLENGE_ROUTE))
    return refuseWith(
      `${quoted(text)} is not a challenge's link, which looks like http://HOST/${CHALLENGE_ROUTE}CODE.`,
    );
  const challenge = parseChallengeCode(route.slice(CHALLENGE_ROUTE.length));
  return challenge.ok ? accept({ page: pageIn(text), challenge: challenge.value }) : challenge;
}

/** A solo game from the seat that hides the fleet, for setting out a challenge. It leaves no trace. */
export function openHiding(history: History): LiveGame<Battleship> {
  const record = { ...newDetails(), practice: true, game: battleship.id, setup: SOLO_SETUP, moves: [] };
  return unwrap(
    LocalGame.open(battleship, { ...history.begin(battleship.id), record, seat: COMPUTER }, history),
  );
}

/** Makes an invitation, and keeps it in the history. */
export function invite(history: History, layout: Layout): Challenge {
  const invitation = { id: new Random(newDetails().seed).below(CHALLENGE_IDS), first: { layout, shots: [] } };
  history.files.write({ ...history.begin(battleship.id), challenge: makeChallengeCode(invitation) });
  return invitation;
}

/** Keeps a later link of a challenge with the game that led to it. */
export function keepAnswer(history: History, saved: SavedGame, challenge: Challenge): SavedGame {
  const answered = { ...(history.files.readAtHand(saved.id) ?? saved), answer: makeChallengeCode(challenge) };
  history.files.write(answered);
  return answered;
}

/** @param side Who the reader says that they are. */
export async function stepAt(history: History, challenge: Challenge, side?: Side): Promise<ChallengeStep> {
  const { id, first, second } = challenge;
  const invitation = { id, first: { ...first, shots: [] } };
  const reply = second && { id, first, second: { ...second, shots: [] } };
  const [invitationCode, replyCode] = [makeChallengeCode(invitation), reply && makeChallengeCode(reply)];

  const here = await gamesOf(history, id);
  const sent = here.find(({ record, challenge: code }) => !record && code === invitationCode);
  const ofFriend = here.find(({ record, challenge: code }) => record && code === invitationCode);
  const ofChallenger = here.find(({ challenge: code }) => code === replyCode);
  const fresh = (round: Round, code?: string): SavedGame => ({
    ...history.begin(battleship.id),
    record: recordOfRound(round),
    challenge: code,
  });
  const isReplier = ofFriend !== undefined && hasSameMoves(ofFriend, fresh(first));

  if (!second) {
    if (!ofFriend && here.length > 0 && !side) return { type: "own-link" };
    return asFriend(ofFriend ?? fresh(first, invitationCode), challenge);
  }
  if (second.shots.length === 0) {
    if (isReplier && !ofChallenger && !side)
      return resultIn(ofFriend) ? asFriend(ofFriend, challenge) : { type: "own-link" };
    // The first reply to be played takes the place of the invitation that was sent.
    const saved = ofChallenger ?? { ...sent, ...fresh(second, replyCode), ...(sent && { id: sent.id }) };
    return { type: "attempt", saved, rival: first, challenge };
  }

  const isSinker = ofChallenger !== undefined && hasSameMoves(ofChallenger, fresh(second));
  // Deleting a result takes back the answer that was given about it.
  const kept = here.filter((saved) => !history.isDeleted(saved.id));
  const wasFriend = isReplier && kept.includes(ofFriend);
  const wasChallenger = kept.some((saved) => saved !== ofFriend);
  const reader = side ?? (wasFriend === wasChallenger ? undefined : wasFriend ? "friend" : "challenger");
  if (!reader)
    return { type: "which-side", shots: { challenger: second.shots.length, friend: first.shots.length } };
  const [own, rival, code, played] =
    reader === "friend"
      ? [first, second, invitationCode, isReplier && ofFriend]
      : [second, first, replyCode, isSinker && ofChallenger];
  const taken = reader === "challenger" && sent ? { id: sent.id } : {};
  const saved = played || { ...fresh(own, code), ...taken, outcome: "won" as const };
  history.restore(saved.id);
  const claimed = played ? undefined : side;
  return { type: "attempt", saved: keepAnswer(history, saved, challenge), rival, challenge, claimed };
}

function asFriend(saved: SavedGame, challenge: Challenge): ChallengeStep {
  const result = resultIn(saved);
  return { type: "attempt", saved, rival: result?.second, challenge: result ?? challenge };
}

/** The invitation that was sent from here, and the attempts that count at the links of one challenge, deleted or not. */
async function gamesOf(history: History, id: number): Promise<SavedGame[]> {
  const isOfChallenge = (code: string): boolean => challengeIdIn(code) === id;
  const summaries = (await history.allSummaries()).filter(
    ({ challenge }) => challenge && isOfChallenge(challenge),
  );
  // Only a game that has a record has a level.
  const attempts = attemptsBy(summaries, ({ challenge, kind }) => `${challenge} ${kind.level}`);
  const games = await Promise.all([...attempts.values()].map((summary) => history.readToPlay(summary.id)));
  return games.filter((saved) => saved !== undefined);
}
