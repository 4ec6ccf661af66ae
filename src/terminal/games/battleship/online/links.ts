import { accept, type Result } from "../../../../core/result.ts";
import { isRoomLink, parseLink, parseRoomLink } from "../../../../online/link.ts";
import { parseChallengeLink } from "../../../../play/solo/challenge-link.ts";
import type { Context } from "../../../context.ts";
import { USUAL_TIMEOUT } from "../options.ts";
import { joinChallenge } from "../solo/challenge.ts";
import type { JoinOptions } from "./bot-seat.ts";
import { joinMatch } from "./friend.ts";
import { joinRoom } from "./room.ts";

/** What there is to play at a link, or what is wrong with it. */
export function activityAt(
  link: string,
  options: JoinOptions = { timeout: USUAL_TIMEOUT },
): Result<(context: Context) => Promise<void>> {
  if (link.includes("#/challenge")) {
    const challenge = parseChallengeLink(link);
    return challenge.ok ? accept((context) => joinChallenge(context, challenge.value, options)) : challenge;
  }
  if (isRoomLink(link)) {
    const room = parseRoomLink(link);
    return room.ok ? accept((context) => joinRoom(context, room.value, options)) : room;
  }
  const invitation = parseLink(link);
  return invitation.ok ? accept((context) => joinMatch(context, invitation.value, options)) : invitation;
}
