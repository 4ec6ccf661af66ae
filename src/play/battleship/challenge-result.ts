// How a challenge in the history came out.
import { type Challenge, parseChallengeCode } from "../../games/battleship/solo/challenge.ts";
import type { Verdict } from "../listing.ts";
import type { SavedGame } from "../storage/saved-game.ts";

/** Who needed fewer shots, once both sides have played. */
export function challengeVerdictOf(saved: SavedGame): Verdict | undefined {
  const { record, challenge, outcome } = saved;
  if (!challenge) return undefined;
  if (!record) return "awaited";
  const answered = parseChallengeCode(challenge);
  const rival = answered.ok && answered.value.second ? answered.value.first : resultIn(saved)?.second;
  if (!rival || outcome === "unfinished") return undefined;
  // The record's first move hides the fleet.
  const lead = rival.shots.length - (record.moves.length - 1);
  return lead > 0 ? "won" : lead < 0 ? "lost" : "drawn";
}

export function resultIn({ answer = "" }: SavedGame): Challenge | undefined {
  const challenge = parseChallengeCode(answer);
  return challenge.ok && challenge.value.second?.shots.length ? challenge.value : undefined;
}
