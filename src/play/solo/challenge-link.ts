import { accept, type Result, refuseWith } from "../../core/result.ts";
import { quoted } from "../../core/text.ts";
import {
  CHALLENGE_ROUTE,
  type Challenge,
  makeChallengeCode,
  parseChallengeCode,
} from "../../games/battleship/solo/challenge.ts";
import { webAddressIn, withoutRoute } from "../../online/link.ts";

export interface ChallengeLink {
  /** The address of the page. It is never fetched: it only goes in front of the code that is sent back. */
  readonly page: string;
  readonly challenge: Challenge;
}

export function makeChallengeLink({ page, challenge }: ChallengeLink): string {
  return page + CHALLENGE_ROUTE + makeChallengeCode(challenge);
}

export function parseChallengeLink(text: string): Result<ChallengeLink> {
  const url = webAddressIn(text);
  if (!url?.hash.startsWith(CHALLENGE_ROUTE))
    return refuseWith(
      `${quoted(text)} is not a challenge's link, which looks like http://HOST/${CHALLENGE_ROUTE}CODE.`,
    );
  const challenge = parseChallengeCode(url.hash.slice(CHALLENGE_ROUTE.length));
  return challenge.ok ? accept({ page: withoutRoute(url), challenge: challenge.value }) : challenge;
}
