import { listingOf } from "../catalogue/catalogue.ts";
import { accept, type Result, refuseWith } from "../core/result.ts";
import { routeIn } from "../core/typed.ts";
import { REVIEW_ROUTE } from "../games/battleship/formats/share.ts";
import { codeIn } from "../games/solitaire/code.ts";
import { isRoomLink, parseLink, parseRoomLink } from "../online/link.ts";
import { parseChallengeLink } from "../play/battleship/challenge.ts";
import { parseDate } from "../play/daily/calendar.ts";
import { USUAL_DAILY } from "../play/storage/saved-game.ts";
import type { Context } from "./context.ts";
import type { JoinOptions } from "./games/battleship/online/bot-seat.ts";
import { joinMatch } from "./games/battleship/online/friend.ts";
import { joinRoom } from "./games/battleship/online/room.ts";
import { USUAL_TIMEOUT } from "./games/battleship/options.ts";
import { joinChallenge } from "./games/battleship/solo/challenge.ts";
import { LocalPlay } from "./local-play.ts";
import { replay } from "./replay.ts";
import { loadDaily, loadTerminalGame } from "./screen.ts";

const DAILY_ROUTE = "#/daily/";

/** What there is to play at a link or a code, or what is wrong with it. */
export function activityAt(
  link: string,
  options: JoinOptions = { timeout: USUAL_TIMEOUT },
): Result<(context: Context) => Promise<void>> {
  const room = isRoomLink(link) ? parseRoomLink(link) : undefined;
  if (room && !room.ok) return room;
  if (options.rules && (!room || room.value.code))
    return refuseWith("--rules is for a link that ends in #/stranger. Any other link brings its own rules.");
  if (room) return accept((context) => joinRoom(context, room.value, options));
  if (link.includes("#/challenge")) {
    const challenge = parseChallengeLink(link);
    return challenge.ok ? accept((context) => joinChallenge(context, challenge.value, options)) : challenge;
  }
  const route = routeIn(link);
  if (route.startsWith(REVIEW_ROUTE)) return accept((context) => replay(context, link));
  if (route.startsWith(DAILY_ROUTE)) {
    const [first = "", second] = route.slice(DAILY_ROUTE.length).split("/");
    const [game, named] = listingOf(first)?.today ? [first, second] : [USUAL_DAILY, first];
    const date = named === undefined ? accept(undefined) : parseDate(named);
    return date.ok ? accept((context) => openDaily(context, game, date.value)) : date;
  }
  if (codeIn(route) !== undefined) return accept((context) => openPuzzle(context, route));
  const invitation = parseLink(link);
  return invitation.ok ? accept((context) => joinMatch(context, invitation.value, options)) : invitation;
}

async function openDaily(context: Context, game: string, date?: string): Promise<void> {
  const refusal = await (await loadDaily(game)).playDaily(context, { date });
  if (refusal) throw new Error(refusal.reason);
}

async function openPuzzle(context: Context, puzzle: string): Promise<void> {
  const options = { puzzle, hasGameOptions: true };
  await new LocalPlay(context, await loadTerminalGame("solitaire"), options).run();
}
